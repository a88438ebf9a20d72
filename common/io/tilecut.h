/* Gives each painted cell of a picture a tile, so that cells which are equal, or each other's mirror image,
 * share one. */
#ifndef IO_TILECUT_H
#define IO_TILECUT_H

#include "io/tilesheet.h"

enum { CUT_FLIP_X = 1, CUT_FLIP_Y = 2, CUT_TAG_BYTES = 12 };

struct cut_tile {
	uint8_t pixel[SHEET_TILE_PIXELS];
	uint8_t tag[CUT_TAG_BYTES]; /* what else must be equal, such as a shape */
};

enum cut_state {
	CUT_ABSENT, /* past the last tile */
	CUT_KEPT,   /* it may be shared */
	CUT_LOCKED, /* it may not even be shared, as it is animated */
	CUT_FREED,  /* only cells that were painted had it */
	CUT_SPARE,  /* nothing has it, so it is replaced once there is no other room */
};

struct cut_slot {
	struct cut_tile tile;
	enum cut_state state;
	bool is_new; /* a result */
};

struct cut_cell {
	struct cut_tile tile;
	bool may_flip;
	size_t place;   /* the caller's own */
	int x, y;       /* in the file */
	size_t number;  /* of the tile that it had, which it keeps if it can; then of the one that it gets */
	unsigned flips; /* a result */
};

struct cut_cells {
	struct cut_cell *cell;
	size_t count, room;
};

/* Where a tile with these flips has the pixel that it shows as number `pixel`, and the other way round. */
static inline unsigned cut_flipped(unsigned pixel, unsigned flips)
{
	return pixel ^ (flips & CUT_FLIP_X ? 7 : 0) ^ (flips & CUT_FLIP_Y ? 7 * 8 : 0);
}

/* A picture in rows of squares, such as blocks. It may hold `most`. */
struct cut_squares {
	const char *things;
	unsigned side, columns, most;
};

/* Raises `*count` to take in the last square that has paint. */
bool cut_count_squares(const struct tile_sheet *sheet, struct cut_squares squares, unsigned *count,
                       struct error *err);

/* A cell of zeros at the end, or NULL. Free `cell` when all is done. */
struct cut_cell *cut_cells_add(struct cut_cells *cells, struct error *err);

/* There is room for `room` slots. Past that, the message has the count of `things`, the limit and the first
 * cell that found none. */
bool tiles_cut(struct cut_slot *slot, size_t room, const struct cut_cells *cells, const char *things,
               struct error *err);

#endif
