/* Mappings, which build a frame from the console's sprites, and dynamic load cues, which say what tiles a
 * frame loads. onsoku-md-sprites(5) has the layouts. */
#ifndef CLASSIC_SPRITES_FRAMES_H
#define CLASSIC_SPRITES_FRAMES_H

#include "classic/tables.h"
#include "md/colour.h"

enum { MAX_FRAMES = 256, MAX_PIECES = 80, MAX_FRAME_TILES = 512 };

/* A set of frames has a bit for each. The highest stands for those from there up, and for unknown ones. */
enum { OTHER_FRAMES = 63 };

static inline uint64_t frame_bit(size_t frame)
{
	return (uint64_t)1 << (frame < OTHER_FRAMES ? frame : OTHER_FRAMES);
}

struct piece {
	int16_t x, y;          /* of its top left corner, from the object's position */
	uint8_t width, height; /* in tiles, which run down each column */
	uint16_t word;         /* the game adds it to the object's art word */
};

struct frame {
	struct piece piece[MAX_PIECES]; /* the first is in front */
	size_t pieces;
};

/* Nothing records how many entries a table of 16-bit offsets has: it ends where the first thing that it
 * points at begins, or after `most`. */
size_t offsets_count(const struct rom *rom, size_t table, size_t most);
/* The place that an entry points at. The caller checks that it lies in the ROM. */
size_t offsets_target(const struct rom *rom, size_t table, size_t index);

/* False if what is there cannot be a frame. */
bool frame_read(struct frame *frame, const struct rom *rom, enum classic_generation generation,
                size_t mappings, size_t index);

enum cue_form {
	CUES_PLAYER,
	CUES_OBJECT, /* Sonic 3's badniks */
	CUES_RUNS,   /* there is no list: `cues` is how many tiles each frame has, after those of the last */
};

struct dynamic_cues {
	uint32_t cues, tiles;
	enum cue_form form;
	unsigned skipped; /* tiles from the art word's to where these go */
};

/* Points `tile` at each tile that a frame loads. The count is 0 if it keeps those of the frame before, or if
 * the cue is damaged. */
size_t frame_dynamic_tiles(const uint8_t *tile[MAX_FRAME_TILES], const struct rom *rom,
                           enum classic_generation generation, const struct dynamic_cues *dynamic,
                           size_t index);

#endif
