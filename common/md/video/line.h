/* The Mega Drive's picture, a line at a time: two planes and the sprites, each with two priorities. */
#ifndef MD_VIDEO_LINE_H
#define MD_VIDEO_LINE_H

#include <stdbool.h>

#include "md/colour.h"

enum { MD_MAX_LINE = 1024, MD_LINE_MARGIN = 32, MD_SPRITES = 80, MD_LINE_SPRITES = 20 };

/* A pixel of a layer: its colour's number, with this bit for priority. 0 where the layer is clear. */
enum { MD_PIXEL_PRIORITY = 0x40 };

/* Video memory, as the number in `bank` of the tile in each slot. */
struct md_tiles {
	const uint16_t *slots;
	const uint8_t (*bank)[MD_TILE_BYTES];
};

struct md_sprite {
	int16_t x, y;          /* in the picture */
	uint8_t columns, rows; /* of tiles */
	uint16_t cell;
};

/* A layer's pixels start MD_LINE_MARGIN into it, so that tiles need no clipping. */
struct md_layer {
	uint8_t pixels[MD_LINE_MARGIN + MD_MAX_LINE + MD_LINE_MARGIN];
};

/* Writes the 8 pixels of one row of a cell. */
void md_draw_cell_row(uint8_t *to, const struct md_tiles *tiles, unsigned cell, unsigned row);

/* Sprites are in order from the front. With `limited`, a line has at most 20 of them and 320 of their pixels,
 * whether or not those are in the picture. */
void md_draw_sprites(struct md_layer *layer, int width, int y, const struct md_tiles *tiles,
                     const struct md_sprite *sprites, size_t count, bool limited);

/* `colours` has an entry for each pixel of a layer, in which 0 is the backdrop. */
void md_merge_layers(uint32_t *to, int width, const struct md_layer *back, const struct md_layer *front,
                     const struct md_layer *sprites, const uint32_t colours[2 * MD_COLOURS]);

#endif
