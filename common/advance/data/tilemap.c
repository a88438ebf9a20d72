#include "advance/data/tilemap.h"

#include <string.h>

#include "advance/data/level.h"
#include "advance/data/reach.h"

enum {
	MAX_PICTURE_TILES = 512,
	MAX_TILES_SIZE = 0x10000,
	MAX_MAP_SIDE = ADV_MAX_LEVEL_PX / ADV_METATILE_PX + 1
};

struct adv_tilemap adv_tilemap_empty(unsigned number)
{
	enum { TITLE_LOGO_JAPANESE = 73, TITLE_LOGO = 74, TITLE_BACKGROUND = 75 };
	uint16_t side = adv_tilemap_is_plane(number) ? ADV_METATILE_TILES : 0;
	return (struct adv_tilemap){
		.width = side,
		.height = side,
		.deep = number >= TITLE_LOGO_JAPANESE && number <= TITLE_BACKGROUND,
		.byte_cells = number == TITLE_LOGO_JAPANESE || number == TITLE_LOGO,
	};
}

size_t adv_tilemap_tile_bytes(const struct adv_tilemap *tilemap)
{
	size_t later_frames = tilemap->anim_frames ? tilemap->anim_frames - 1U : 0;
	return tilemap->tiles_size + later_frames * tilemap->anim_size;
}

size_t adv_tilemap_cell_count(const struct adv_tilemap *tilemap)
{
	return (size_t)tilemap->width * tilemap->height *
	       (tilemap->metatile_count ? tilemap->metatile_count : 1);
}

void adv_tilemap_colours(const struct adv_tilemap *tilemap, uint16_t colour[256])
{
	memset(colour, 0, 256 * sizeof *colour);
	for (size_t i = 0; i < tilemap->colour_count; i++)
		colour[tilemap->first_colour + i] = le16(tilemap->palette + 2 * i);
}

void adv_tilemap_banks(const struct adv_tilemap *tilemap, uint8_t bank[ADV_MAX_STORED_TILES])
{
	memset(bank, 0, ADV_MAX_STORED_TILES);
	for (size_t i = adv_tilemap_cell_count(tilemap); i-- > 0;) {
		uint16_t cell = adv_tilemap_cell(tilemap, i);
		bank[cell & ADV_CELL_TILE] = (uint8_t)(cell >> ADV_CELL_BANK_SHIFT);
	}
	size_t still = tilemap->tiles_size / ADV_TILE_BYTES;
	size_t moving = tilemap->anim_size / ADV_TILE_BYTES;
	for (size_t i = still; moving && i < ADV_MAX_STORED_TILES; i++)
		bank[i] = bank[(i - still) % moving];
}

bool adv_tilemap_is_plane(unsigned number)
{
	return number < ADV_LEVEL_COUNT * ADV_LAYER_COUNT && number % ADV_LAYER_COUNT != ADV_LAYER_BACKGROUND;
}

uint32_t adv_metatiles_used(const uint8_t *map, size_t count)
{
	uint8_t highest = 0;
	for (size_t i = 0; i < count; i++)
		if (map[i] > highest)
			highest = map[i];
	return highest + 1U;
}

static bool load_tiles(struct adv_tilemap *t, const struct rom *rom, struct error *err)
{
	const uint8_t *header = rom->bytes + t->at;
	t->anim_size = le16(header + 4);
	t->anim_frames = header[6];
	t->anim_delay = header[7];
	t->tiles_size = le32(header + 12);
	if (t->tiles_size > MAX_TILES_SIZE)
		return error_set(err, "%u bytes of tiles are more than video memory holds", t->tiles_size);
	if (t->anim_frames && t->anim_size > t->tiles_size)
		return error_set(err, "%u of its %u bytes of tiles are animated", t->anim_size,
		                 t->tiles_size);
	if (adv_tilemap_tile_bytes(t) > (size_t)ADV_MAX_STORED_TILES * ADV_TILE_BYTES)
		return error_set(err, "its animation takes more than %d tiles", ADV_MAX_STORED_TILES);
	return adv_reach(rom, "tiles", t->at + 8, adv_tilemap_tile_bytes(t), &t->tiles, err);
}

static bool load_palette(struct adv_tilemap *t, const struct rom *rom, struct error *err)
{
	const uint8_t *header = rom->bytes + t->at;
	t->palette = header;
	if (!le32(header + 16)) /* a level's background uses the colours of its planes */
		return true;
	t->first_colour = le16(header + 20);
	t->colour_count = le16(header + 22);
	if (t->first_colour + t->colour_count > 256)
		return error_set(err, "%u colours from number %u do not fit the palette", t->colour_count,
		                 t->first_colour);
	return adv_reach(rom, "palette", t->at + 16, 2 * (size_t)t->colour_count, &t->palette, err);
}

static bool load_plane(struct adv_tilemap *t, const struct rom *rom, struct error *err)
{
	if (t->width != ADV_METATILE_TILES || t->height != ADV_METATILE_TILES)
		return error_set(err, "its metatiles are %u x %u tiles, not 12 x 12", t->width, t->height);
	t->map_width = le16(rom->bytes + t->at + 32);
	t->map_height = le16(rom->bytes + t->at + 34);
	if (!t->map_width || !t->map_height || t->map_width > MAX_MAP_SIDE || t->map_height > MAX_MAP_SIDE)
		return error_set(err, "a map of %u x %u metatiles is out of range", t->map_width,
		                 t->map_height);
	size_t count = (size_t)t->map_width * t->map_height;
	if (!adv_reach(rom, "map", t->at + 28, count, &t->map, err))
		return false;
	t->metatile_count = adv_metatiles_used(t->map, count);
	return adv_reach(rom, "metatiles", t->at + 24, (size_t)t->metatile_count * 2 * ADV_METATILE_CELLS,
	                 &t->cells, err);
}

static bool load_picture(struct adv_tilemap *t, const struct rom *rom, struct error *err)
{
	if (!t->width || !t->height || t->width > MAX_PICTURE_TILES || t->height > MAX_PICTURE_TILES)
		return error_set(err, "a picture of %u x %u tiles is out of range", t->width, t->height);
	return adv_reach(rom, "cells", t->at + 24, adv_tilemap_cell_count(t) * (t->byte_cells ? 1 : 2),
	                 &t->cells, err);
}

bool adv_tilemap_load(struct adv_tilemap *tilemap, const struct rom *rom, const struct table_map *tables,
                      unsigned number, struct error *err)
{
	bool plane = adv_tilemap_is_plane(number);
	*tilemap = adv_tilemap_empty(number);
	if (adv_reach_entry(rom, tables, ADV_TABLE_TILEMAPS, number,
	                    plane ? ADV_PLANE_HEADER : ADV_TILEMAP_HEADER, &tilemap->at, err)) {
		tilemap->width = le16(rom->bytes + tilemap->at);
		tilemap->height = le16(rom->bytes + tilemap->at + 2);
		if (load_tiles(tilemap, rom, err) && load_palette(tilemap, rom, err) &&
		    (plane ? load_plane(tilemap, rom, err) : load_picture(tilemap, rom, err)))
			return true;
	}
	return error_prefix(err, "tilemap %u", number);
}
