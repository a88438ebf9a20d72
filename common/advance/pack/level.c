/* Packs the folders under levels/. */
#include <stdlib.h>
#include <string.h>

#include "advance/pack/cut.h"
#include "advance/pack/map.h"
#include "advance/pack/shapes.h"
#include "gba/runlength.h"
#include "io/sourcetext.h"
#include "io/tiled.h"

enum {
	SHAPE_WORDS = 19,
	MAX_LIST_BYTES = 12 + 5 * (ADV_MAX_REGIONS / 2) * (ADV_MAX_REGIONS / 2) + 7 * ADV_MAX_ENTITIES
};

struct level_draft {
	unsigned number;
	struct adv_level old; /* the base's, or zeros */
	struct draft planes, background;
	struct level_map map;
	struct tile_shapes shapes;
	bool listed[ADV_MAX_TILES];
	uint8_t list[MAX_LIST_BYTES], packed_list[2 * MAX_LIST_BYTES];
};

static size_t tile_count(const struct level_draft *d)
{
	return d->planes.tilemap.tiles_size / ADV_TILE_BYTES;
}

static bool read_shape(struct text *text, void *context)
{
	struct level_draft *d = context;
	int32_t tile;
	int32_t angle;
	int32_t flags;
	if (text->count != SHAPE_WORDS)
		return error_set(text->err,
		                 "%zu numbers, not a tile, an angle, flags, 8 heights and 8 widths",
		                 text->count);
	if (!text_number(text, 0, 0, (int32_t)tile_count(d) - 1, &tile) ||
	    !text_number(text, 1, 0, UINT8_MAX, &angle) || !text_number(text, 2, 0, 3, &flags))
		return false;
	if (d->listed[tile])
		return error_set(text->err, "tile %d is listed twice", tile);
	d->listed[tile] = true;
	d->shapes.angles[tile] = (uint8_t)angle;
	d->shapes.flags[tile / 4] |= (uint8_t)(flags << tile % 4 * 2);
	for (size_t i = 0; i < 8; i++) {
		int32_t height;
		int32_t width;
		if (!text_number(text, 3 + i, -7, 8, &height) || !text_number(text, 11 + i, -7, 8, &width))
			return false;
		d->shapes.heights[8 * (size_t)tile + i] =
			(uint8_t)(adv_nibble_of(height) << 4 | adv_nibble_of(width));
	}
	return true;
}

static bool read_collision(struct level_draft *d, const char *folder, struct error *err)
{
	const struct adv_collision *old = &d->old.collision;
	char path[PATH_MAX];
	if (source_exists(path, folder, "/collision.txt") || !old->heights)
		return text_read(path, read_shape, d, err);
	size_t count = d->old.layer[ADV_LAYER_FRONT].tiles_size / ADV_TILE_BYTES;
	for (size_t tile = 0; tile < count && tile < tile_count(d) && tile < ADV_MAX_TILES; tile++) {
		memcpy(d->shapes.heights + 8 * tile, old->heights + 8 * tile, 8);
		d->shapes.angles[tile] = old->angles[tile];
		d->shapes.flags[tile / 4] |=
			(uint8_t)(adv_collision_flags(old, (unsigned)tile) << tile % 4 * 2);
	}
	return true;
}

static bool check_metatiles(const struct level_draft *d, const char *folder, struct error *err)
{
	const struct adv_tilemap *t = &d->planes.tilemap;
	for (size_t i = 0; t->cells == d->planes.cells && i < adv_tilemap_cell_count(t); i++) {
		unsigned tile = adv_tilemap_cell(t, i) & ADV_CELL_TILE;
		if (tile >= tile_count(d))
			return error_set(
				err,
				"%s/metatiles.txt: metatile %zu, cell (%zu, %zu): tile %u, but there are %zu",
				folder, i / ADV_METATILE_CELLS, i % ADV_METATILE_TILES,
				i % ADV_METATILE_CELLS / ADV_METATILE_TILES, tile, tile_count(d));
	}
	return true;
}

static bool keep_old_map(struct level_draft *d, const char *folder, struct error *err)
{
	const struct adv_collision *old = &d->old.collision;
	if (old->metatile_count > d->planes.tilemap.metatile_count || old->map_width > LEVEL_MAP_MAX_SIDE ||
	    old->map_height > LEVEL_MAP_MAX_SIDE)
		return error_set(err, "%s: needs a map.tmj, as the base's map does not go with its metatiles",
		                 folder);
	d->map.width = old->map_width;
	d->map.height = old->map_height;
	for (size_t i = 0; i < 2; i++)
		memcpy(d->map.plane[i], old->map[i], (size_t)old->map_width * old->map_height);
	return true;
}

static bool put_terrain(struct packer *p, const struct level_draft *d, struct error *err)
{
	uint8_t *planes =
		packer_table(p, ADV_TABLE_TILEMAPS, (size_t)4 * ADV_LAYER_COUNT * d->number, 8, err);
	uint8_t *entry = packer_table(p, ADV_TABLE_COLLISION, (size_t)4 * d->number, 4, err);
	if (!planes || !entry)
		return false;
	uint8_t header[2][ADV_PLANE_HEADER] = { 0 };
	uint8_t collision[ADV_COLLISION_HEADER] = { 0 };
	packer_old_header(p, entry, collision, sizeof collision);
	for (size_t i = 0; i < 2; i++) {
		packer_old_header(p, planes + 4 * i, header[i], ADV_PLANE_HEADER);
		if (i == ADV_LAYER_FRONT) {
			draft_fill_header(&d->planes, p, header[i]);
		} else { /* it shares the front's tiles, and leaves animating them to it */
			memcpy(header[i], header[ADV_LAYER_FRONT], ADV_TILEMAP_HEADER);
			put_le32(header[i] + 4, 0);
		}
		packer_place(p, header[i] + 28, d->map.plane[i], (size_t)d->map.width * d->map.height);
		put_le16(header[i] + 32, d->map.width);
		put_le16(header[i] + 34, d->map.height);
		packer_place(p, planes + 4 * i, header[i], ADV_PLANE_HEADER);
		memcpy(collision + 12 + 4 * i, header[i] + 28, 4);
	}
	size_t size = p->image.size;
	packer_place(p, collision, d->shapes.heights, 8 * tile_count(d));
	packer_place(p, collision + 4, d->shapes.angles, tile_count(d));
	packer_place(p, collision + 20, d->shapes.flags, (tile_count(d) + 3) / 4);
	if (p->image.size != size) /* a loader may read the shape of any of the 1,024 tiles */
		builder_append(&p->image, NULL, 8 * (ADV_MAX_TILES - tile_count(d)));
	memcpy(collision + 8, header[ADV_LAYER_FRONT] + 24, 4);
	put_le16(collision + 24, d->map.width);
	put_le16(collision + 26, d->map.height);
	put_le16(collision + 28, (uint16_t)(d->map.width * ADV_METATILE_PX));
	put_le16(collision + 30, (uint16_t)(d->map.height * ADV_METATILE_PX));
	packer_place(p, entry, collision, sizeof collision);
	return true;
}

static bool list_is_unchanged(const struct level_draft *d, enum adv_list which)
{
	const struct adv_entities *old = &d->old.list[which];
	if (old->count != d->map.count[which] || old->regions_x != d->map.regions_x ||
	    old->regions_y != d->map.regions_y)
		return false;
	for (size_t i = 0; i < old->count; i++) {
		const struct adv_entity *a = &old->entity[i];
		const struct adv_entity *b = &d->map.entity[which][i];
		if (a->x != b->x || a->y != b->y || a->cell_x != b->cell_x || a->cell_y != b->cell_y ||
		    a->kind != b->kind || memcmp(a->data, b->data, sizeof a->data) != 0)
			return false;
	}
	return true;
}

static size_t encode_list(struct level_draft *d, enum adv_list which)
{
	const struct level_map *map = &d->map;
	size_t len = ADV_LIST_GRID_AT + 4 * (size_t)map->regions_x * map->regions_y;
	memset(d->list, 0, len);
	for (size_t i = 0; i < map->count[which]; i++) {
		const struct adv_entity *e = &map->entity[which][i];
		uint8_t *offset =
			d->list + ADV_LIST_GRID_AT + 4 * ((size_t)e->region_y * map->regions_x + e->region_x);
		if (le32(offset))
			len--; /* the region goes on */
		else
			put_le32(offset, (uint32_t)len - ADV_LIST_OFFSET_BIAS);
		const uint8_t record[] = { e->cell_x,  e->cell_y,  e->kind,   e->data[0],
			                   e->data[1], e->data[2], e->data[3] };
		memcpy(d->list + len, record, adv_list_record_size(which));
		len += adv_list_record_size(which);
		d->list[len++] = ADV_LIST_END_OF_REGION;
	}
	put_le32(d->list, (uint32_t)len << 8);
	put_le32(d->list + 4, map->regions_x);
	put_le32(d->list + 8, map->regions_y);
	return runlength_pack((struct slice){ d->list, len }, d->packed_list);
}

static bool put_objects(struct packer *p, struct level_draft *d, struct error *err)
{
	for (enum adv_list which = 0; which < ADV_LIST_COUNT; which++) {
		uint8_t *entry = packer_table(p, adv_list_table(which), (size_t)4 * d->number, 4, err);
		if (!entry)
			return false;
		if (!list_is_unchanged(d, which))
			packer_place(p, entry, d->packed_list, encode_list(d, which));
	}
	uint8_t *start = packer_table(p, ADV_TABLE_STARTS, (size_t)4 * d->number, 4, err);
	if (!start)
		return false;
	put_le16(start, (uint16_t)d->map.start_x);
	put_le16(start + 2, (uint16_t)d->map.start_y);
	return true;
}

/* In some acts, a third layer's tiles follow the background's 512 in video memory. */
static bool cut_pictures(struct level_draft *d, const char *folder, struct error *err)
{
	enum { BACKGROUND_ROOM = 512 };
	const struct draft_picture planes = { "/metatiles.png", &d->planes, &d->shapes, ADV_MAX_TILES };
	const struct draft_picture background = { "/background.png", &d->planes, NULL, BACKGROUND_ROOM };
	if (!draft_cut(&d->planes, folder, &planes, err) ||
	    !draft_cut(&d->background, folder, &background, err))
		return false;
	draft_recolour(&d->planes);
	return true;
}

static bool pack_draft(struct packer *p, struct level_draft *d, const char *folder, struct error *err)
{
	const struct draft_files planes = { "/metatiles.txt", "/tiles.png", "/palette.gpl", NULL };
	const struct draft_files background = { "/background.txt", "/background-tiles.png", NULL,
		                                &d->planes };
	draft_start(&d->planes, p, d->number * ADV_LAYER_COUNT + ADV_LAYER_FRONT);
	draft_start(&d->background, p, d->number * ADV_LAYER_COUNT + ADV_LAYER_BACKGROUND);
	if (d->old.collision.heights)
		d->planes.base = d->planes.tilemap = adv_level_planes(&d->old);
	if (!draft_read(&d->planes, folder, &planes, err) || !check_metatiles(d, folder, err) ||
	    !draft_read(&d->background, folder, &background, err))
		return false;
	if (tile_count(d) > ADV_MAX_TILES)
		return error_set(err, "%s: too many tiles: %zu, where %d fit", folder, tile_count(d),
		                 ADV_MAX_TILES);
	char path[PATH_MAX];
	bool misnamed = source_exists_misnamed(path, folder, "/map.json");
	bool has_map = tiled_find(path, folder, "map");
	if (!has_map && misnamed)
		return error_set(err, "%s: save the map from Tiled as map.tmj or map.tmx", folder);
	has_map |= !d->old.collision.heights;
	return read_collision(d, folder, err) && shapes_paint(&d->shapes, &d->planes, folder, err) &&
	       cut_pictures(d, folder, err) &&
	       (has_map ? level_map_read(&d->map, path, d->planes.tilemap.metatile_count, err)
	                : keep_old_map(d, folder, err)) &&
	       put_terrain(p, d, err) && draft_put_picture(&d->background, p, err) &&
	       (!has_map || put_objects(p, d, err));
}

static bool pack_level(struct packer *p, unsigned number, const char *folder, struct error *err)
{
	struct level_draft *d = calloc(1, sizeof *d);
	if (!d)
		return error_from_errno(err);
	struct error unused;
	d->number = number;
	if (p->base)
		(void)adv_level_load(&d->old, p->base, &p->tables, number, &unused);
	bool ok = pack_draft(p, d, folder, err);
	adv_level_free(&d->old);
	free(d);
	return ok;
}

bool pack_levels(struct packer *p, struct error *err)
{
	return packer_each(p, "/levels", NULL, ADV_LEVEL_COUNT, pack_level, err);
}
