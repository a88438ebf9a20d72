/* Reads a level's Tiled map. */
#ifndef ADVANCE_PACK_MAP_H
#define ADVANCE_PACK_MAP_H

#include "advance/data/level.h"

enum { LEVEL_MAP_MAX_SIDE = ADV_MAX_LEVEL_PX / ADV_METATILE_PX };

struct level_map {
	uint16_t width, height; /* metatiles */
	uint8_t plane[2][LEVEL_MAP_MAX_SIDE * LEVEL_MAP_MAX_SIDE];
	int16_t start_x, start_y;
	uint16_t regions_x, regions_y;
	/* Sorted by region, and within one in the file's order. `id` is not set. */
	struct adv_entity entity[ADV_LIST_COUNT][ADV_MAX_ENTITIES];
	size_t count[ADV_LIST_COUNT];
};

/* A failure's message names the file and the place. */
bool level_map_read(struct level_map *map, const char *path, unsigned metatiles, struct error *err);

#endif
