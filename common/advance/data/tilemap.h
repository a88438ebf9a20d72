/* A picture made of tiles: a level's plane or background, or a menu's. */
#ifndef ADVANCE_DATA_TILEMAP_H
#define ADVANCE_DATA_TILEMAP_H

#include "advance/tables/tables.h"

enum {
	ADV_METATILE_TILES = 12, /* along a side */
	ADV_METATILE_PX = 96,
	ADV_METATILE_CELLS = 144,
	ADV_TILE_BYTES = 32, /* at 4 bits a pixel */
	ADV_MAX_TILES = 1024,
	ADV_MAX_METATILES = 256,
	ADV_MAX_LEVEL_PX = 32767, /* positions are 16 bits in the original */
	ADV_TILEMAP_HEADER = 28,
	ADV_PLANE_HEADER = 36,
};

/* A cell is the console's screen entry. In collision data the bank is unused. */
enum { ADV_CELL_TILE = 0x3FF, ADV_CELL_FLIP_X = 0x400, ADV_CELL_FLIP_Y = 0x800, ADV_CELL_BANK_SHIFT = 12 };

/* The pointers lead into the ROM; halfwords are little-endian. A cell may name a tile past `tiles_size`. */
struct adv_tilemap {
	size_t at;              /* the header's file offset */
	uint16_t width, height; /* in tiles: of the picture, or of one metatile in a plane */
	const uint8_t *tiles;
	uint32_t tiles_size; /* bytes */
	/* The first `anim_size` bytes of the tiles take turns with `anim_frames` - 1 blocks that follow the
	 * tiles, each for `anim_delay` frames. */
	uint16_t anim_size;
	uint8_t anim_frames, anim_delay;
	const uint8_t *palette;
	uint16_t first_colour, colour_count; /* where it goes among the 256; the sum is at most 256 */
	const uint8_t *cells;                /* width x height, times `metatile_count` in a plane */
	bool deep;                           /* the tiles have 8 bits a pixel */
	bool byte_cells;                     /* a cell is just a tile's number; never in a level */

	/* Planes only. */
	const uint8_t *map;             /* metatile numbers, a byte each, row by row */
	uint16_t map_width, map_height; /* at least 1 */
	uint32_t metatile_count;        /* the highest number in `map`, plus one */
};

/* Entry `number` of the tilemap table. Nothing needs freeing. */
bool adv_tilemap_load(struct adv_tilemap *tilemap, const struct rom *rom, const struct table_map *tables,
                      unsigned number, struct error *err);

/* A tilemap with nothing in it, in the format that the game's code expects of that entry. */
struct adv_tilemap adv_tilemap_empty(unsigned number);

/* The bytes of all tiles, later frames included, and the number of cells. */
size_t adv_tilemap_tile_bytes(const struct adv_tilemap *tilemap);
size_t adv_tilemap_cell_count(const struct adv_tilemap *tilemap);

/* The console's palette with this tilemap's colours in it, and black elsewhere. */
void adv_tilemap_colours(const struct adv_tilemap *tilemap, uint16_t colour[256]);

/* The bank of the first cell that uses each tile; later frames take that of the first. */
enum { ADV_MAX_STORED_TILES = 4096 };
void adv_tilemap_banks(const struct adv_tilemap *tilemap, uint8_t bank[ADV_MAX_STORED_TILES]);

/* The first two of each level's three tilemaps are made of metatiles. */
bool adv_tilemap_is_plane(unsigned number);

/* The highest of `count` bytes, plus one. */
uint32_t adv_metatiles_used(const uint8_t *map, size_t count);

static inline uint16_t adv_tilemap_cell(const struct adv_tilemap *tilemap, size_t index)
{
	return tilemap->byte_cells ? tilemap->cells[index] : le16(tilemap->cells + 2 * index);
}

/* The cell at tile (tx, ty) of a map that is `map_width` metatiles wide. The tile must be inside it. */
static inline uint16_t adv_map_cell(const uint8_t *map, unsigned map_width, const uint8_t *metatiles,
                                    unsigned tx, unsigned ty)
{
	size_t metatile = map[(size_t)(ty / ADV_METATILE_TILES) * map_width + tx / ADV_METATILE_TILES];
	unsigned within = ty % ADV_METATILE_TILES * ADV_METATILE_TILES + tx % ADV_METATILE_TILES;
	return le16(metatiles + 2 * (metatile * ADV_METATILE_CELLS + within));
}

/* What the first `anim_size` bytes of the tiles hold in animation frame `frame`. */
static inline const uint8_t *adv_tilemap_frame(const struct adv_tilemap *tilemap, unsigned frame)
{
	return frame ? tilemap->tiles + tilemap->tiles_size + (size_t)(frame - 1) * tilemap->anim_size
	             : tilemap->tiles;
}

#endif
