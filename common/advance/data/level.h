/* One level, checked once so that a step can use it as it is. */
#ifndef ADVANCE_DATA_LEVEL_H
#define ADVANCE_DATA_LEVEL_H

#include "advance/data/entities.h"
#include "advance/data/tilemap.h"

enum { ADV_ACT_COUNT = 14, ADV_LEVEL_COUNT = 18 /* the last four are for multiplayer */ };
enum { ADV_COLLISION_HEADER = 32 };

/* In the order of a level's three entries in the tilemap table. */
enum adv_layer { ADV_LAYER_FRONT, ADV_LAYER_BACK, ADV_LAYER_BACKGROUND, ADV_LAYER_COUNT };

/* The pointers lead into the ROM. `heights`, `angles` and `flags` can be read for all 1,024 tiles. */
struct adv_collision {
	size_t at; /* the header's file offset */
	/* 8 bytes a tile. Byte i has column i in its high half and row i in its low half, each signed: 0 is
	 * empty, -8 full, 1 to 7 solid from that pixel on, and -1 to -7 solid for that many from the start.
	 */
	const uint8_t *heights;
	const uint8_t *angles; /* a byte a tile */
	const uint8_t *flags;  /* two bits a tile, from the low end; the lower bit marks a one-way ledge */
	const uint8_t *metatiles;
	const uint8_t *map[2]; /* front and back; a byte for each metatile */
	uint32_t metatile_count;
	uint16_t map_width, map_height; /* metatiles */
	uint16_t width, height;         /* pixels: at least 1, and no more than the map covers */
};

struct adv_level {
	struct adv_tilemap layer[ADV_LAYER_COUNT];
	struct adv_tilemap veil; /* snow or clouds; empty in an act without, or if the ROM lacks it */
	struct adv_collision collision;
	int16_t start_x, start_y;
	struct adv_entities list[ADV_LIST_COUNT];
};

/* `rom` must outlive the level. A failure's message starts with the level's name, and leaves it zeroed. */
bool adv_level_load(struct adv_level *level, const struct rom *rom, const struct table_map *tables,
                    unsigned number, struct error *err);
void adv_level_free(struct adv_level *level);

/* The front plane, with as many of the metatiles that both planes share as either uses. */
struct adv_tilemap adv_level_planes(const struct adv_level *level);

/* Whether the ROM leaves the level out (its collision pointer is null), as a small cartridge may. */
bool adv_level_is_blank(const struct rom *rom, const struct table_map *tables, unsigned number);

/* The cell under pixel (x, y), which must be inside `width` and `height`. */
static inline uint16_t adv_collision_cell(const struct adv_collision *c, unsigned layer, unsigned x,
                                          unsigned y)
{
	return adv_map_cell(c->map[layer], c->map_width, c->metatiles, x / 8, y / 8);
}

static inline unsigned adv_collision_flags(const struct adv_collision *c, unsigned tile)
{
	return c->flags[tile / 4] >> (tile % 4 * 2) & 3;
}

/* One half of a byte of `heights` as a count of solid pixels: from the far end, or if negative from the near.
 */
static inline int adv_extent_of(unsigned nibble)
{
	return nibble > 8 ? (int)nibble - 16 : nibble % 8 ? 8 - (int)nibble : (int)nibble;
}

static inline unsigned adv_nibble_of(int extent)
{
	return (unsigned)(extent > 0 && extent < 8 ? 8 - extent : extent) & 15;
}

#endif
