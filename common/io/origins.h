/* Where each pixel of a sheet of sprites is stored. While a packer has an extraction followed, whatever draws
 * a sprite's tile also notes it here, and the finished sheets go to the packer in place of files. At any
 * other time these do nothing. A followed extraction has one thread. */
#ifndef IO_ORIGINS_H
#define IO_ORIGINS_H

#include "base/codec.h"
#include "io/tilesheet.h"

/* Zeros for a pixel that no known tile covers, and that lies in no frame's cell. */
struct origin {
	uint32_t nibble;            /* twice the byte's place in its store, plus 1 for the byte's high half */
	uint16_t store, bank, cell; /* these count from 1 */
	int16_t x, y;               /* in the cell's frame */
	uint8_t value;
};

struct origin_frame {
	uint32_t set; /* the place in the ROM of what the game knows it by */
	uint32_t number;
};

struct origin_map {
	struct origin *origin; /* NULL if nothing is followed */
	size_t width, height;
};

/* Tiles that lie in one piece: the ROM itself, which is the first, or what a stream in it decodes to. */
struct origin_store {
	const uint8_t *bytes; /* only until the extraction ends */
	size_t len, at;
	codec_decoder *decoder;
};

struct origin_bank {
	uint16_t colour[SHEET_BANK];
	unsigned row; /* the game's own name for it */
};

enum { ORIGINS_MAX_STORES = 2048, ORIGINS_MAX_BANKS = 2048, ORIGINS_MAX_CELLS = UINT16_MAX };

struct old_sheet;

/* The packer fills in all before `store`, and the first of those. */
struct origins {
	void *context;
	bool (*wants)(void *context, const char *name);
	/* For the name that was last wanted. */
	void (*take)(void *context, const struct image *picture, const struct origin_map *map);
	struct old_sheet *sought; /* those that may be among the sprites under another name or layout */
	size_t sought_count;
	bool high_half_first; /* of a tile's bytes */
	struct origin_store store[ORIGINS_MAX_STORES];
	struct origin_bank bank[ORIGINS_MAX_BANKS];
	struct origin_frame frame[ORIGINS_MAX_CELLS]; /* of each cell */
	size_t store_count, bank_count, cell_count;
	struct origin_map picture;
};

/* NULL stops it. */
void origins_follow(struct origins *origins);
bool origins_are_followed(void);

/* Returns how many sheets are sought; see io/oldsheet.h. A sprite that is one is handed over by its name. */
size_t origins_sought(const struct old_sheet **sheets);

/* A stream that is decoded again keeps its number. */
void origins_add_store(struct origin_store store);

/* For the extraction's outputs: whether the packer wants this file, the map of the picture that is about to
 * be drawn for it, and the picture. The second is NULL if nothing is followed. */
bool origins_want(const char *name);
struct origin_map *origins_of_picture(size_t width, size_t height);
void origins_hand_over(const struct image *picture);

/* A rectangle of a map that shows one frame, and where that frame has its pixel 0, 0. */
struct origin_cell {
	int left, top, width, height;
	struct sheet_spot zero;
};

/* Before the frame's tiles are drawn. `set` lies in the ROM. */
void origins_begin_frame(const struct origin_map *map, struct origin_cell cell, const uint8_t *set,
                         size_t frame, const uint16_t colours[SHEET_BANK]);

/* Tiles of 4 bits a pixel are drawn from the back to the front. `map` may be NULL. */
void origins_draw_tile(const struct origin_map *map, struct sheet_spot spot, const uint8_t *tile,
                       const uint16_t colours[SHEET_BANK], unsigned row);

/* A pixel belongs to the tile that shows there, or if none does, to the front one. */
static inline void origin_cover(struct origin *behind, struct origin front)
{
	if (front.value || (front.store && !behind->value))
		*behind = front;
}

#endif
