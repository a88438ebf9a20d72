#include "advance/pack/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "advance/data/names.h"
#include "advance/data/properties.h"
#include "io/tiled.h"

enum { MAX_CELL = 0x7F /* the game takes a byte with its top bit set as a mark */ };

struct reader {
	struct level_map *map;
	struct tiled_map file;
	const char *path;
	bool has_plane[2], has_start, has_remarked;
	struct error *err;
};

static bool read_plane(struct reader *r, const struct tiled_layer *layer)
{
	size_t width = r->map->width;
	bool back = strcasecmp(layer->name, "back") == 0;
	if (!back && strcasecmp(layer->name, "front") != 0)
		return error_set(r->err, "a tile layer must be \"front\" or \"back\"");
	if (r->has_plane[back])
		return error_set(r->err, "there are two of this name");
	r->has_plane[back] = true;
	for (size_t i = 0; i < width * r->map->height; i++) {
		if (layer->cell[i].flips)
			return error_set(r->err, "tile (%zu, %zu): a metatile can't be flipped or turned",
			                 i % width, i / width);
		r->map->plane[back][i] = (uint8_t)layer->cell[i].tile;
	}
	return true;
}

static bool is_kind(const char *name)
{
	enum adv_list list;
	unsigned kind;
	return strcasecmp(name, "start") == 0 || adv_kind_named(name, &list, &kind);
}

/* A name that is no kind is just a label. */
static const char *kind_of(struct reader *r, const struct tiled_object *object)
{
	const char *name = object->name;
	const char *said[] = { object->class, object->tile_class, is_kind(name) ? name : "" };
	const char *kind = NULL;
	for (size_t i = 0; i < COUNT_OF(said); i++) {
		if (kind && said[i][0] && strcasecmp(kind, said[i]) != 0) {
			error_set(r->err, "its class, icon and name disagree: \"%.40s\" or \"%.40s\"?", kind,
			          said[i]);
			return NULL;
		}
		if (said[i][0])
			kind = said[i];
	}
	if (kind && is_kind(kind))
		return kind;
	error_set(r->err, "unknown kind \"%.40s\"; romextract -k lists them", kind ? kind : name);
	return NULL;
}

static bool file_under_region(struct reader *r, const struct tiled_object *object, const char *property,
                              int32_t px, uint16_t *region, uint8_t *cell)
{
	int stored = 0;
	if (!tiled_integer(&object->properties, property, 0, MAX_CELL, &stored, r->err))
		return false;
	if (stored * 8 > px || (px - stored * 8) % ADV_REGION_PX)
		stored = px % ADV_REGION_PX / 8;
	*cell = (uint8_t)stored;
	*region = (uint16_t)((px - stored * 8) / ADV_REGION_PX);
	return true;
}

/* To the nearest 8 pixels that are on the map. */
static int32_t snap(double px, int32_t size)
{
	int32_t snapped = (int32_t)lround(px / 8) * 8;
	return snapped < size ? snapped : size - 8;
}

static bool read_named(const struct tiled_properties *own, const char *name, bool is_flag, int *value,
                       struct error *err)
{
	bool flag = *value;
	if (!is_flag)
		return tiled_integer(own, name, INT8_MIN, UINT8_MAX, value, err);
	if (!tiled_flag(own, name, &flag, err))
		return false;
	*value = flag == (*value != 0) ? *value : flag;
	return true;
}

/* The object's own property counts before its template's and its icon's, under either name. Where one owner
 * has both, the raw one was added by hand. */
static bool read_setting(struct reader *r, const struct tiled_object *object, struct adv_property named,
                         unsigned byte, uint8_t *setting)
{
	int value = 0;
	for (size_t i = COUNT_OF(object->properties.owner); i-- > 0;) {
		const struct tiled_properties own = { { object->properties.owner[i] } };
		if ((named.former && !read_named(&own, named.former, named.is_flag, &value, r->err)) ||
		    (named.name[0] && !read_named(&own, named.name, named.is_flag, &value, r->err)))
			return false;
		if (!tiled_integer(&own, adv_raw_property(byte).name, INT8_MIN, UINT8_MAX, &value, r->err))
			return false;
	}
	*setting = (uint8_t)value;
	return true;
}

static bool remark_on_stranger(const struct reader *r, const struct tiled_object *object, enum adv_list list,
                               unsigned kind)
{
	enum { BYTES = 4 };
	struct adv_property property[2 * BYTES];
	const char *known[COUNT_OF(property) + BYTES + 2];
	size_t count = 0;
	for (unsigned i = 0; i < COUNT_OF(property); i++) {
		property[i] = i < BYTES ? adv_property_of(list, kind, i) : adv_raw_property(i - BYTES);
		if (property[i].name[0] && i % BYTES + 3 < adv_list_record_size(list))
			known[count++] = property[i].name;
		if (property[i].former && tiled_has_property(&object->properties, property[i].former))
			known[count++] = property[i].former;
	}
	known[count++] = "cell_x";
	known[count++] = "cell_y";
	return tiled_remark_on_stranger(r->path, object, adv_kind_name(list, kind), known, count);
}

static bool read_entity(struct reader *r, const struct tiled_object *object, const char *name)
{
	struct level_map *map = r->map;
	enum adv_list list;
	unsigned kind;
	adv_kind_named(name, &list, &kind);
	if (map->count[list] == ADV_MAX_ENTITIES)
		return error_set(r->err, "more than %d %s", ADV_MAX_ENTITIES,
		                 adv_table_name(adv_list_table(list)));
	struct adv_entity e = {
		.x = snap(object->x, map->width * ADV_METATILE_PX),
		.y = snap(object->y, map->height * ADV_METATILE_PX),
		.index = (uint16_t)map->count[list],
		.kind = (uint8_t)kind,
	};
	for (unsigned i = 0; i + 3 < adv_list_record_size(list); i++)
		if (!read_setting(r, object, adv_property_of(list, kind, i), i, &e.data[i]))
			return false;
	if (!file_under_region(r, object, "cell_x", e.x, &e.region_x, &e.cell_x) ||
	    !file_under_region(r, object, "cell_y", e.y, &e.region_y, &e.cell_y))
		return false;
	if (!r->has_remarked)
		r->has_remarked = remark_on_stranger(r, object, list, kind);
	if (e.region_x >= map->regions_x)
		map->regions_x = e.region_x + 1U;
	if (e.region_y >= map->regions_y)
		map->regions_y = e.region_y + 1U;
	map->entity[list][map->count[list]++] = e;
	return true;
}

static bool read_object(struct reader *r, const struct tiled_object *object)
{
	const char *kind = kind_of(r, object);
	if (!kind)
		return false;
	if (object->flips || object->rotation != 0)
		return error_set(r->err, "a %s can't be flipped or turned; choose another kind", kind);
	int width = r->map->width * ADV_METATILE_PX;
	int height = r->map->height * ADV_METATILE_PX;
	if (!(object->x >= 0 && object->y >= 0 && object->x < width && object->y < height))
		return error_set(r->err, "the %s is off the map, which is %d x %d pixels", kind, width,
		                 height);
	if (strcasecmp(kind, "start") != 0)
		return read_entity(r, object, kind);
	if (r->has_start)
		return error_set(r->err, "a second start");
	r->has_start = true;
	r->map->start_x = (int16_t)lround(object->x);
	r->map->start_y = (int16_t)lround(object->y);
	return true;
}

static bool read_size(struct reader *r)
{
	const struct tiled_map *file = &r->file;
	int across = adv_regions_across((int)file->width * ADV_METATILE_PX);
	int down = adv_regions_across((int)file->height * ADV_METATILE_PX);
	if (!tiled_integer(&file->properties, "regions_x", 1, ADV_MAX_REGIONS / 2, &across, r->err) ||
	    !tiled_integer(&file->properties, "regions_y", 1, ADV_MAX_REGIONS / 2, &down, r->err))
		return false;
	r->map->width = (uint16_t)file->width;
	r->map->height = (uint16_t)file->height;
	r->map->regions_x = (uint16_t)across;
	r->map->regions_y = (uint16_t)down;
	return true;
}

static int compare_entities(const void *first, const void *second)
{
	const struct adv_entity *a = first;
	const struct adv_entity *b = second;
	if (a->region_y != b->region_y)
		return a->region_y - b->region_y;
	return a->region_x != b->region_x ? a->region_x - b->region_x : a->index - b->index;
}

static bool read_map(struct reader *r)
{
	if (!read_size(r))
		return false;
	for (size_t i = 0; i < r->file.layer_count; i++)
		if (!read_plane(r, &r->file.layer[i]))
			return error_prefix(r->err, "layer \"%.40s\"", r->file.layer[i].name);
	for (size_t i = 0; i < r->file.object_count; i++)
		if (!read_object(r, &r->file.object[i]))
			return tiled_blame(&r->file.object[i], r->err);
	if (!r->has_plane[0] || !r->has_plane[1])
		return error_set(r->err, "no tile layer is named \"%s\"", r->has_plane[0] ? "back" : "front");
	if (!r->has_start)
		return error_set(r->err, "no object is the start");
	for (size_t i = 0; i < ADV_LIST_COUNT; i++)
		qsort(r->map->entity[i], r->map->count[i], sizeof(struct adv_entity), compare_entities);
	return true;
}

bool level_map_read(struct level_map *map, const char *path, unsigned metatiles, struct error *err)
{
	const struct tiled_form form = {
		.tileset = "metatiles",
		.tiles = metatiles,
		.tile_px = ADV_METATILE_PX,
		.max_width = LEVEL_MAP_MAX_SIDE,
		.max_height = LEVEL_MAP_MAX_SIDE,
		.first_is_blank = true,
	};
	struct reader r = { .map = map, .path = path, .err = err };
	memset(map->count, 0, sizeof map->count);
	bool ok = tiled_load(&r.file, path, &form, err) && read_map(&r);
	tiled_free(&r.file);
	return ok || error_prefix(err, "%s", path);
}
