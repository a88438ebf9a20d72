/* A picture of each kind of object, as it first appears. */
#ifndef ADVANCE_EXTRACT_ICONS_H
#define ADVANCE_EXTRACT_ICONS_H

#include "advance/extract/canvas.h"

enum { ICON_KINDS = 1 + ADV_INTERACTABLE_KINDS + ADV_ITEMBOX_KINDS + ADV_ENEMY_KINDS };

/* Numbers the kinds of all four lists in a row. */
unsigned icon_number(enum adv_list list, unsigned kind);

/* The object's position is the middle of the picture. A kind that is unseen, or whose art the ROM lacks, gets
 * a small cross. False after a failure; else free its pixels. */
bool icon_draw(struct image *icon, struct extractor *x, enum adv_list list, unsigned kind, unsigned level);

/* The first frame of an animation's variant; empty if the ROM lacks it. */
struct cutout icon_cut_variant(struct extractor *x, uint16_t anim, uint8_t variant);

/* The kind's main sprite, with a box's icon on it, as the first zone has it; empty for a kind that is unseen.
 */
struct cutout icon_cutout(struct extractor *x, enum adv_list list, unsigned kind);

#endif
