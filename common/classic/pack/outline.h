/* Cuts a frame's paint into the console's sprites. */
#ifndef CLASSIC_PACK_OUTLINE_H
#define CLASSIC_PACK_OUTLINE_H

#include "classic/sprites/frames.h"

/* A piece's place is a signed byte in Sonic 1, and its height is one in every game. */
enum { OUTLINE_REACH = 128, OUTLINE_SIDE = 2 * OUTLINE_REACH };

/* The object's position is in the middle. */
struct outline_paint {
	uint8_t pixel[OUTLINE_SIDE][OUTLINE_SIDE];
};

struct outline {
	struct piece piece[MAX_PIECES]; /* their words count tiles from 0 */
	uint8_t tile[MAX_PIECES * 4 * 4][MD_TILE_BYTES];
	unsigned pieces, tiles; /* these count on past the arrays */
};

/* Covers the paint with rows of pieces that are `height` tiles high, 1 or 2. Those that are equal or each
 * other's mirror image share their tiles. */
void outline_cut(struct outline *outline, const struct outline_paint *paint, unsigned height);
/* The same, but it starts with pieces where `old` has them, and erases the paint that those take. */
void outline_cut_around(struct outline *outline, struct outline_paint *paint, unsigned height,
                        const struct frame *old);

#endif
