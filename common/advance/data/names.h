/* Readable names, in lower case with hyphens. They are part of file names, so they must not change. */
#ifndef ADVANCE_DATA_NAMES_H
#define ADVANCE_DATA_NAMES_H

#include "advance/data/entities.h"
#include "game/game.h"

extern const struct game_act adv_level_names[];

/* "1-1" to "7-2", and "8-1" to "8-4" for the multiplayer levels. */
const char *adv_level_act(unsigned level);
/* "neo-green-hill-1" */
const char *adv_level_name(unsigned level);

/* "ring", "interactable", "itembox" or "enemy" */
const char *adv_list_name(enum adv_list list);
/* Unique over all four lists; "unknown" past a list's last kind. */
const char *adv_kind_name(enum adv_list list, unsigned kind);
/* Prints them all, as a table. */
void adv_list_objects(FILE *out);
/* Ignores letter case. */
bool adv_kind_named(const char *name, enum adv_list *list, unsigned *kind);

/* The USA release lacks two of Europe's language menus. */
enum { ADV_USA_ANIMS = 906, ADV_EUROPE_ANIMS = 908 };

/* These start with the number: "004-sonic-walk", "71-snow", "05-ring-counter". */
struct adv_name {
	char text[48];
};
/* `anim_count` tells the releases apart, whose last numbers differ. */
struct adv_name adv_anim_name(unsigned anim, size_t anim_count);
/* What a folder of an earlier release calls it. */
struct adv_name adv_anim_former_name(unsigned anim, size_t anim_count);
struct adv_name adv_tilemap_name(unsigned tilemap);
struct adv_name adv_ui_name(unsigned graphic);

/* The animations of each character: from `first` to before `end`. */
enum { ADV_CAST_COUNT = 4 };
extern const struct adv_cast {
	const char *name;
	unsigned first, end;
} adv_cast[ADV_CAST_COUNT];

#endif
