/* The collision shapes of a level's tiles, and the painting of them on its metatiles. */
#ifndef ADVANCE_PACK_SHAPES_H
#define ADVANCE_PACK_SHAPES_H

#include "advance/pack/tilemap.h"

struct tile_shapes {
	uint8_t heights[8 * ADV_MAX_TILES], angles[ADV_MAX_TILES], flags[ADV_MAX_TILES / 4];
};

struct tile_shape {
	uint8_t heights[8], angle, flags;
};

struct tile_shape shapes_get(const struct tile_shapes *s, size_t tile);
void shapes_set(struct tile_shapes *s, size_t tile, struct tile_shape shape);

/* Reads the folder's collision.tmj. A shape belongs to a tile, so a painted cell gets a copy of its tile. */
bool shapes_paint(struct tile_shapes *shapes, struct draft *planes, const char *folder, struct error *err);

#endif
