/* A sensor: how far a point is from the terrain in one direction. */
#ifndef CLASSIC_PHYSICS_SENSOR_H
#define CLASSIC_PHYSICS_SENSOR_H

#include <stdbool.h>
#include <stdint.h>

enum {
	TERRAIN_ROWS = 8,
	TERRAIN_COLUMNS = 128, /* the foreground has the first half of each row, the background the second */
	TERRAIN_BACKGROUND = 64,
	TERRAIN_CHUNKS = 128,
	TERRAIN_CHUNK_BLOCKS = 16 * 16,
	TERRAIN_BLOCKS = 2048,
	TERRAIN_SHAPES = 256,
	TERRAIN_HAS_BACK = 0x80, /* in a layout: the chunk is a loop, with another behind it */
};

/* A block as a chunk places it. */
enum {
	CELL_BLOCK = 0x7FF,
	CELL_FLIP_X = 1 << 11,
	CELL_FLIP_Y = 1 << 12,
	CELL_SOLID_TOP = 1 << 13,
	CELL_SOLID_SIDES = 1 << 14,
};

struct classic_terrain {
	uint8_t layout[(TERRAIN_ROWS + 1) * TERRAIN_COLUMNS];  /* a spare row, for reads off the last one */
	uint16_t chunks[TERRAIN_CHUNKS][TERRAIN_CHUNK_BLOCKS]; /* the first is empty */
	uint8_t back_chunk[TERRAIN_CHUNKS];
	uint8_t shape_of[TERRAIN_BLOCKS];
	uint8_t angles[TERRAIN_SHAPES];
	int8_t heights[TERRAIN_SHAPES][16], widths[TERRAIN_SHAPES][16];
};

/* In the order of the ground's angle, a quarter turn each. */
enum classic_way { WAY_DOWN, WAY_LEFT, WAY_UP, WAY_RIGHT };

struct classic_sensor {
	int x, y;
	enum classic_way way;
	unsigned solidity; /* CELL_SOLID_TOP or CELL_SOLID_SIDES */
	bool behind;       /* on the far side of a loop */
};

/* The layout's entry for a pixel. `half` is 0 or TERRAIN_BACKGROUND. */
static inline unsigned classic_chunk_at(const struct classic_terrain *t, unsigned half, int x, int y)
{
	return t->layout[(y >> 8 & (TERRAIN_ROWS - 1)) * TERRAIN_COLUMNS + (x >> 8 & (TERRAIN_COLUMNS - 1)) +
	                 half];
}

static inline unsigned classic_cell_at(const struct classic_terrain *t, unsigned half, int x, int y,
                                       bool behind)
{
	unsigned entry = classic_chunk_at(t, half, x, y), chunk = entry % TERRAIN_CHUNKS;
	if (behind && entry & TERRAIN_HAS_BACK)
		chunk = t->back_chunk[chunk];
	return t->chunks[chunk][(y & 0xF0) | (x >> 4 & 0xF)];
}

/* The distance in pixels, negative inside the terrain. `angle` keeps its value if no solid block is met. */
int classic_sense(const struct classic_terrain *t, struct classic_sensor sensor, uint8_t *angle);
/* The last block that it looks at. */
unsigned classic_sensed_cell(const struct classic_terrain *t, struct classic_sensor sensor);

#endif
