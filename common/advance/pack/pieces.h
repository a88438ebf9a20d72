/* Cuts a frame into the console's sprites. */
#ifndef ADVANCE_PACK_PIECES_H
#define ADVANCE_PACK_PIECES_H

#include "advance/data/art.h"
#include "io/tilesheet.h"

enum { PIECES_MAX_X = 511, PIECES_MAX_Y = 255 };

/* In pixels of a picture; the right and bottom edges are outside. */
struct pieces_area {
	int left, top, right, bottom;
};

/* Widened to take in that pixel. */
struct pieces_area pieces_area_with(struct pieces_area area, int x, int y);

/* Covers all of the frame with the largest that fit. */
bool pieces_fill(struct adv_cel *cel, struct error *err);

/* Whether every painted pixel of `area` is in a piece of the cel, whose top left corner is at x, y. */
bool pieces_hold_paint(const struct adv_cel *cel, int x, int y, const struct tile_sheet *picture,
                       struct pieces_area area);

/* Gives the cel a new rectangle and pieces for the paint in `area`, and moves x, y to its new corner. A frame
 * of one piece stays so if that fits in `room` tiles. Otherwise blank tiles are left out, and pieces that are
 * equal or each other's mirror image share their tiles. */
bool pieces_fit(struct adv_cel *cel, int32_t *x, int32_t *y, const struct tile_sheet *picture,
                struct pieces_area area, unsigned room, struct error *err);

#endif
