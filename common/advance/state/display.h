/* The backgrounds of a screen outside the acts. Their memory is not kept, only the writes that filled it, so
 * a snapshot stays small; draw/display.c makes them again. */
#ifndef ADVANCE_STATE_DISPLAY_H
#define ADVANCE_STATE_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

#include "gba/screen.h"

enum { ADV_PLANES = 4, ADV_MAX_WRITES = 64, ADV_MAX_LATE_WRITES = 12 };
enum { ADV_BG_MEMORY = 0x10000, ADV_TILE_BANK = 0x4000, ADV_MAP_BLOCK = 0x800, ADV_MAP_SIDE = 32 };

struct adv_plane {
	uint8_t bank, block; /* where its tiles and its map begin */
	uint8_t priority;
	bool deep;       /* 256 colours */
	bool wide, tall; /* two blocks of map */
	bool scaled;     /* a byte for each cell, and drawn through the display's `zoom` */
	int16_t x, y;
};

enum adv_write_kind {
	ADV_WRITE_COPY,  /* rows of the ROM's bytes */
	ADV_WRITE_FILL,  /* `from` is the halfword */
	ADV_WRITE_FRAME, /* the cells that show a sprite's frame; `from` is its animation << 16 | frame */
	ADV_WRITE_COUNT, /* `from` is the first cell, the next is one more, and the one below `from_step` more
	                  */
	ADV_WRITE_FLIPPED, /* a copy of cells, plus ADV_FLIP_X and ADV_FLIP_Y */
};

struct adv_write {
	uint32_t from;
	uint16_t to, length; /* bytes of background memory, and of one row */
	uint16_t from_step, to_step;
	uint8_t rows, kind;
	uint16_t first_tile; /* of a frame */
};

enum adv_lines_use { ADV_LINES_UNUSED, ADV_LINES_SCROLL, ADV_LINES_BEAMS };

struct adv_display {
	struct adv_plane plane[ADV_PLANES];
	uint8_t layers; /* enum gba_layer: those that are on */
	struct {
		int16_t step; /* 8.8 pixels of the picture to one of the screen */
		int32_t x, y; /* 24.8: the point of the picture at the screen's top left */
	} zoom;

	/* For this frame alone: the scroll of one plane on each line, or the sides of both windows. */
	uint8_t lines_use, lines_plane;
	int16_t lines[GBA_HEIGHT][2];

	/* Maps are cleared when the frame ends, where the planes then have them, and the late writes follow.
	 */
	uint8_t rows_to_clear[ADV_PLANES];
	uint8_t write_count, late_count;
	struct adv_write write[ADV_MAX_WRITES], late[ADV_MAX_LATE_WRITES];
};

#endif
