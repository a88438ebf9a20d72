/* The distinct tiles of a picture. A tile is its pixels and its collision, and may be used flipped. */
#ifndef SAMPLE_TILESET_H
#define SAMPLE_TILESET_H

#include <stdio.h>

#include "advance/data/tilemap.h"
#include "terrain.h"

struct tile {
	uint8_t pixel[TILE][TILE];
	uint8_t solid[TILE]; /* a bit for each pixel of a row, from the left */
	uint8_t angle, is_ledge;
};

enum { TILE_SLOTS = 16 * ADV_MAX_TILES };

struct tileset {
	struct tile
		tile[2 * ADV_MAX_TILES]; /* with room for later frames, and to say by how much it is over */
	int count;
	struct {
		struct tile tile;
		uint16_t cell;
		bool used;
	} slot[TILE_SLOTS]; /* a hash table of every tile, flipped each way */
};

/* Tile (x, y) of a plane, which may be only a picture. Colours from several banks are matched in one. */
struct tile tile_cut(const struct plane *plane, int x, int y);

/* The cell that shows a tile, which is added if it is new. */
uint16_t tileset_cell(struct tileset *set, const struct tile *tile);

void tileset_save(const struct tileset *set, const char *path);
void tileset_write_collision(const struct tileset *set, FILE *out);

#endif
