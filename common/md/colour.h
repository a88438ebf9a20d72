/* The console's colours, 0000BBB0GGG0RRR0, and the words of its planes. */
#ifndef MD_COLOUR_H
#define MD_COLOUR_H

#include "md/bytes.h"

enum { MD_LINE_COLOURS = 16, MD_COLOURS = 64, MD_TILE_BYTES = 32, MD_TILES = 2048 };

enum {
	MD_CELL_TILE = 0x07FF,
	MD_CELL_FLIP_X = 0x0800,
	MD_CELL_FLIP_Y = 0x1000,
	MD_CELL_LINE = 0x6000,
	MD_CELL_LINE_SHIFT = 13,
	MD_CELL_PRIORITY = 0x8000,
};

/* A level from 0 to 7 becomes 0 to 255 with its bits repeated, so that dividing by 32 gives it back. */
static inline void md_colour_rgba(uint8_t rgba[4], uint16_t colour)
{
	for (unsigned i = 0; i < 3; i++) {
		unsigned level = colour >> (1 + 4 * i) & 7;
		rgba[i] = (uint8_t)(level << 5 | level << 2 | level >> 1);
	}
	rgba[3] = UINT8_MAX;
}

/* The same for a colour in a ROM. */
static inline void md_read_colour(uint8_t rgba[4], const uint8_t *colour)
{
	md_colour_rgba(rgba, be16(colour));
}

enum { MD_COLOUR_BITS = 0x0EEE };

/* The colour for red, green and blue from 0 to 255. */
static inline uint16_t md_make_colour(const uint8_t rgb[3])
{
	return (uint16_t)((rgb[2] >> 5) << 9 | (rgb[1] >> 5) << 5 | (rgb[0] >> 5) << 1);
}

#endif
