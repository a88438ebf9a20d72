/* One act of any of the three games, loaded. A layout places chunks, a chunk is a square of blocks, and a
 * block is two by two tiles. The struct holds no pointer and is large, so keep it off the stack. */
#ifndef CLASSIC_LEVEL_LEVEL_H
#define CLASSIC_LEVEL_LEVEL_H

#include "classic/level/source.h"

enum {
	CLASSIC_BLOCK_PX = 16,
	CLASSIC_MAX_BLOCKS = 1024,
	CLASSIC_MAX_CHUNK_CELLS =
		0x8000, /* 128 chunks of 16 by 16 blocks, or 256 of 8 by 8 and as many spare */
	CLASSIC_MAX_COLUMNS = 512,
	CLASSIC_MAX_ROWS = 32,
	CLASSIC_SHAPES = 256,
	CLASSIC_MAX_OBJECTS = 2048,
	CLASSIC_MAX_RINGS = 4096,
	CLASSIC_MAX_PARTS = 48,
	CLASSIC_MAX_ANIMATIONS = 32,
	CLASSIC_MAX_CYCLES = 32,
	CLASSIC_MAX_FRAMES = 64,
};

/* An act by the game's own numbers. */
struct classic_place {
	uint8_t zone, act;
};
enum { CLASSIC_SPECIAL = 0xFF }; /* the zone of the special stages, which are no levels */

enum classic_plane { CLASSIC_FOREGROUND, CLASSIC_BACKGROUND, CLASSIC_PLANES };

/* In Sonic 1 this bit of a layout's byte marks a chunk with a loop in it. */
enum { CLASSIC_LOOP_BIT = 0x80 };

struct classic_layout {
	unsigned width, height;
	uint8_t chunk[CLASSIC_MAX_ROWS][CLASSIC_MAX_COLUMNS]; /* zeros outside its size */
};

enum { CLASSIC_SOLID_TOP = 1, CLASSIC_SOLID_SIDES = 2 /* and from below */ };

/* A word of a chunk, taken apart. */
struct classic_cell {
	uint16_t block;
	bool flip_x, flip_y;
	uint8_t solid[2]; /* on each path */
};

/* The flags are as an object's status byte has them. */
struct classic_object {
	uint16_t x, y;
	uint8_t kind, subtype;
	bool flip_x, flip_y;
	/* Sonic 1 and 2 remember that it was destroyed; Sonic 3 loads it at any height. */
	bool marked;
	uint8_t spare; /* the bits above `y` that are no flag, from the lowest */
};

struct classic_point {
	uint16_t x, y;
};

enum classic_form { CLASSIC_PLAIN, CLASSIC_NEMESIS, CLASSIC_KOSINSKI, CLASSIC_MODULED, CLASSIC_ENIGMA };

enum classic_role {
	CLASSIC_PART_FOREGROUND, /* in Sonic 2 and 3 it holds the background too */
	CLASSIC_PART_BACKGROUND,
	CLASSIC_PART_CHUNKS,
	CLASSIC_PART_BLOCKS,
	CLASSIC_PART_TILES,
	CLASSIC_PART_COLLISION,
	CLASSIC_PART_OBJECTS,
	CLASSIC_PART_RINGS,
};

/* Where a piece of the act lies in the ROM. */
struct classic_part {
	enum classic_role role;
	enum classic_form form;
	size_t at, len;     /* as stored */
	size_t first, size; /* in bytes: where it goes among the others of its role, and its decoded length */
};

/* Tiles that the game replaces while it runs. Every frame lies inside the ROM. */
struct classic_animation {
	unsigned tile, tile_count, frame_count;
	/* 0 if a frame is stored as tiles. Else it is a picture with rows of so many bytes, which fills four
	 * columns of tiles. */
	unsigned row_bytes;
	struct classic_frame {
		uint32_t at;
		uint8_t refreshes; /* for which it shows, less one */
	} frame[CLASSIC_MAX_FRAMES];
};

/* Colours that it replaces. A step is `stride` bytes after the one before; all lie inside the ROM. */
struct classic_cycle {
	size_t at;
	uint8_t first, count, steps, stride, refreshes;
	bool under_water;
};

struct classic_level {
	enum classic_generation generation;
	struct classic_place place;
	struct classic_layout layout[CLASSIC_PLANES];

	/* Words as the game has them; zeros follow those that are loaded. Sonic 1 stores no chunk 0, which is
	 * blank: here it has one, so that a layout's byte is the index in every game. */
	unsigned chunk_side; /* in blocks */
	unsigned chunk_count, block_count, tile_count;
	uint16_t chunks[CLASSIC_MAX_CHUNK_CELLS];
	uint16_t blocks[CLASSIC_MAX_BLOCKS][4]; /* top left, top right, bottom left, bottom right */
	/* The act's own `tile_count` tiles and those of its two load cues, with no animation's. */
	uint8_t vram[MD_TILES * MD_TILE_BYTES];
	uint8_t cue[2]; /* 0 for none */

	uint16_t palette[MD_COLOURS], water_palette[MD_COLOURS]; /* the player's line too */
	bool has_water;
	uint16_t water_y; /* at the start */

	unsigned path_count;
	uint8_t shape_of[2][CLASSIC_MAX_BLOCKS]; /* for each path and block; 0 for none */
	int8_t heights[CLASSIC_SHAPES][CLASSIC_BLOCK_PX], widths[CLASSIC_SHAPES][CLASSIC_BLOCK_PX];
	uint8_t angles[CLASSIC_SHAPES];

	struct classic_point start;
	struct classic_bounds {
		int16_t left, right, top, bottom; /* of the camera's top left corner, at the start */
	} bounds;

	size_t object_count, ring_count;
	struct classic_object objects[CLASSIC_MAX_OBJECTS]; /* in the ROM's order */
	struct classic_point rings[CLASSIC_MAX_RINGS];      /* in Sonic 1, those that its ring objects make */

	size_t part_count, animation_count, cycle_count;
	struct classic_part parts[CLASSIC_MAX_PARTS];
	struct classic_animation animations[CLASSIC_MAX_ANIMATIONS];
	struct classic_cycle cycles[CLASSIC_MAX_CYCLES];
};

/* Each game has one. It overwrites all of `level`. */
typedef bool classic_level_loader(struct classic_level *level, const struct rom *rom,
                                  const struct table_map *tables, struct classic_place place,
                                  struct error *err);

static inline unsigned classic_chunk_px(const struct classic_level *level)
{
	return level->chunk_side * CLASSIC_BLOCK_PX;
}

/* The chunk that a layout's byte shows. */
static inline unsigned classic_chunk_of(const struct classic_level *level, uint8_t placed)
{
	return level->generation == CLASSIC_SONIC1 ? placed & (CLASSIC_LOOP_BIT - 1U) : placed;
}

struct classic_cell classic_cell_of(const struct classic_level *level, uint16_t word);

/* The line that the blocks give a tile most often, as the bits of a cell. */
void classic_choose_lines(uint16_t line_of[MD_TILES], const struct classic_level *level);

/* Copies the tiles of one frame. */
void classic_animation_tiles(uint8_t *tiles, const struct classic_animation *animation, unsigned frame,
                             const struct rom *rom);

/* Shows the first frame of each animation, and the first step of each cycle. */
void classic_level_animate(struct classic_level *level, const struct rom *rom);

#endif
