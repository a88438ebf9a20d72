#include "advance/pack/tiled.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "advance/data/names.h"

#define FLIP_BITS 0xF0000000U

enum { MAX_FILE_MIB = 16 /* twice the largest map with every list full */ };
enum { MAX_CELL = 0x7F /* the game takes a byte with its top bit set as a mark */ };

struct reader {
	struct tiled_map *map;
	json_t *root;
	json_t *icons; /* the tilesets' tiles, by their number in the map */
	unsigned metatiles;
	json_int_t first_gid;
	bool has_plane[2], has_start;
	struct error *err;
};

static const char *string_of(const json_t *object, const char *key)
{
	const char *text = json_string_value(json_object_get(object, key));
	return text ? text : "";
}

static double number_of(const json_t *object, const char *key)
{
	return json_number_value(json_object_get(object, key));
}

static json_int_t integer_of(const json_t *object, const char *key)
{
	return json_integer_value(json_object_get(object, key));
}

/* Tiled 1.9 alone calls it "class". */
static const char *class_of(const json_t *object)
{
	return string_of(object, json_object_get(object, "class") ? "class" : "type");
}

/* Leaves `out` alone if there is no such property. */
static bool read_property(struct reader *r, const json_t *owner, const char *name, int low, int high,
                          int *out)
{
	const json_t *properties = json_object_get(owner, "properties");
	for (size_t i = 0; i < json_array_size(properties); i++) {
		const json_t *property = json_array_get(properties, i);
		if (strcasecmp(string_of(property, "name"), name) != 0)
			continue;
		double value = number_of(property, "value");
		if (!json_is_number(json_object_get(property, "value")) || value < low || value > high ||
		    value != floor(value))
			return error_set(r->err, "%s must be a whole number from %d to %d", name, low, high);
		*out = (int)value;
	}
	return true;
}

static bool read_plane(struct reader *r, const json_t *layer, size_t plane)
{
	const json_t *data = json_object_get(layer, "data");
	size_t width = r->map->width;
	if (r->has_plane[plane])
		return error_set(r->err, "there are two of this name");
	r->has_plane[plane] = true;
	if (!json_is_array(data))
		return error_set(r->err, "set the map's Tile Layer Format to CSV");
	if (json_array_size(data) != width * r->map->height)
		return error_set(r->err, "%zu tiles, but the map is %zu x %u", json_array_size(data), width,
		                 r->map->height);
	for (size_t i = 0; i < json_array_size(data); i++) {
		json_int_t gid = json_integer_value(json_array_get(data, i));
		if (gid & FLIP_BITS)
			return error_set(r->err, "tile (%zu, %zu): a metatile can't be flipped or turned",
			                 i % width, i / width);
		if (!json_is_integer(json_array_get(data, i)) ||
		    (gid && (gid < r->first_gid || gid - r->first_gid >= r->metatiles)))
			return error_set(r->err, "tile (%zu, %zu): not one of the %u metatiles", i % width,
			                 i / width, r->metatiles);
		r->map->plane[plane][i] = (uint8_t)(gid ? gid - r->first_gid : 0);
	}
	return true;
}

struct gid_key {
	char text[32];
};

static struct gid_key key_of(double gid)
{
	struct gid_key key;
	snprintf(key.text, sizeof key.text, "%.12g", gid);
	return key;
}

static void read_tileset(struct reader *r, const json_t *tileset)
{
	const json_t *tiles = json_object_get(tileset, "tiles");
	if (strcasecmp(string_of(tileset, "name"), "metatiles") == 0)
		r->first_gid = integer_of(tileset, "firstgid");
	for (size_t i = 0; i < json_array_size(tiles); i++) {
		json_t *tile = json_array_get(tiles, i);
		json_object_set(r->icons, key_of(number_of(tileset, "firstgid") + number_of(tile, "id")).text,
		                tile);
	}
}

static const char *icon_class(const struct reader *r, json_int_t gid)
{
	return gid ? class_of(json_object_get(r->icons, key_of((double)gid).text)) : "";
}

static bool is_kind(const char *name)
{
	enum adv_list list;
	unsigned kind;
	return strcasecmp(name, "start") == 0 || adv_kind_named(name, &list, &kind);
}

/* A name that is no kind is just a label. */
static const char *kind_of(struct reader *r, const json_t *object)
{
	const char *name = string_of(object, "name");
	const char *said[] = { class_of(object), icon_class(r, integer_of(object, "gid") & ~FLIP_BITS),
		               is_kind(name) ? name : "" };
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

static bool file_under_region(struct reader *r, const json_t *object, const char *property, int32_t px,
                              uint16_t *region, uint8_t *cell)
{
	int stored = 0;
	if (!read_property(r, object, property, 0, MAX_CELL, &stored))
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

static bool read_entity(struct reader *r, const json_t *object, const char *name, double x, double y)
{
	struct tiled_map *map = r->map;
	enum adv_list list;
	unsigned kind;
	adv_kind_named(name, &list, &kind);
	if (map->count[list] == ADV_MAX_ENTITIES)
		return error_set(r->err, "more than %d %s", ADV_MAX_ENTITIES,
		                 adv_table_name(adv_list_table(list)));
	struct adv_entity e = {
		.x = snap(x, map->width * ADV_METATILE_PX),
		.y = snap(y, map->height * ADV_METATILE_PX),
		.index = (uint16_t)map->count[list],
		.kind = (uint8_t)kind,
	};
	for (unsigned i = 0; i + 3 < adv_list_record_size(list); i++) {
		char property[] = { 'd', 'a', 't', 'a', (char)('0' + i), 0 };
		int value = 0;
		if (!read_property(r, object, property, INT8_MIN, UINT8_MAX, &value))
			return false;
		e.data[i] = (uint8_t)value;
	}
	if (!file_under_region(r, object, "cell_x", e.x, &e.region_x, &e.cell_x) ||
	    !file_under_region(r, object, "cell_y", e.y, &e.region_y, &e.cell_y))
		return false;
	if (e.region_x >= map->regions_x)
		map->regions_x = e.region_x + 1U;
	if (e.region_y >= map->regions_y)
		map->regions_y = e.region_y + 1U;
	map->entity[list][map->count[list]++] = e;
	return true;
}

static bool read_object(struct reader *r, const json_t *object, double x, double y)
{
	const char *kind = kind_of(r, object);
	if (!kind)
		return false;
	if (!json_is_number(json_object_get(object, "x")) || !json_is_number(json_object_get(object, "y")))
		return error_set(r->err, "it has no position");
	if (integer_of(object, "gid") & FLIP_BITS || number_of(object, "rotation") != 0)
		return error_set(r->err, "a %s can't be flipped or turned; choose another kind", kind);
	int width = r->map->width * ADV_METATILE_PX;
	int height = r->map->height * ADV_METATILE_PX;
	if (x < 0 || y < 0 || x >= width || y >= height)
		return error_set(r->err, "the %s is off the map, which is %d x %d pixels", kind, width,
		                 height);
	if (strcasecmp(kind, "start") != 0)
		return read_entity(r, object, kind, x, y);
	if (r->has_start)
		return error_set(r->err, "a second start");
	r->has_start = true;
	r->map->start_x = (int16_t)lround(x);
	r->map->start_y = (int16_t)lround(y);
	return true;
}

static bool read_objects(struct reader *r, const json_t *objects, double left, double top)
{
	for (size_t i = 0; i < json_array_size(objects); i++) {
		const json_t *object = json_array_get(objects, i);
		double x = left + number_of(object, "x");
		double y = top + number_of(object, "y");
		json_int_t id = integer_of(object, "id");
		if (!read_object(r, object, x, y))
			return error_prefix(r->err, "object %lld at (%.0f, %.0f)",
			                    id ? id : (json_int_t)i + 1, x, y);
	}
	return true;
}

/* Groups nest no deeper than the JSON parser allows. */
static bool read_layers(struct reader *r, const json_t *owner, double left,
                        double top) /* NOLINT(misc-no-recursion) */
{
	const json_t *layers = json_object_get(owner, "layers");
	for (size_t i = 0; i < json_array_size(layers); i++) {
		const json_t *layer = json_array_get(layers, i);
		const char *name = string_of(layer, "name");
		double x = left + number_of(layer, "offsetx");
		double y = top + number_of(layer, "offsety");
		if (!read_layers(r, layer, x, y) || !read_objects(r, json_object_get(layer, "objects"), x, y))
			return false;
		if (strcmp(string_of(layer, "type"), "tilelayer") != 0)
			continue;
		bool back = strcasecmp(name, "back") == 0;
		if (!back && strcasecmp(name, "front") != 0)
			return error_set(r->err,
			                 "layer \"%.40s\": a tile layer must be \"front\" or \"back\"", name);
		if (!read_plane(r, layer, back))
			return error_prefix(r->err, "layer \"%s\"", name);
	}
	return true;
}

static bool read_size(struct reader *r)
{
	json_int_t width = integer_of(r->root, "width");
	json_int_t height = integer_of(r->root, "height");
	if (json_is_true(json_object_get(r->root, "infinite")))
		return error_set(r->err, "the map must not be infinite");
	if (width < 1 || height < 1 || width > TILED_MAX_SIDE || height > TILED_MAX_SIDE)
		return error_set(r->err, "the map is %lld x %lld tiles, but a side must be 1 to %d", width,
		                 height, TILED_MAX_SIDE);
	int across = adv_regions_across((int)width * ADV_METATILE_PX);
	int down = adv_regions_across((int)height * ADV_METATILE_PX);
	if (!read_property(r, r->root, "regions_x", 1, ADV_MAX_REGIONS / 2, &across) ||
	    !read_property(r, r->root, "regions_y", 1, ADV_MAX_REGIONS / 2, &down))
		return false;
	r->map->width = (uint16_t)width;
	r->map->height = (uint16_t)height;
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
	const json_t *tilesets = json_object_get(r->root, "tilesets");
	for (size_t i = 0; i < json_array_size(tilesets); i++)
		read_tileset(r, json_array_get(tilesets, i));
	if (r->first_gid < 1)
		return error_set(r->err, "no embedded tileset is named \"metatiles\"");
	if (!read_size(r) || !read_layers(r, r->root, 0, 0))
		return false;
	if (!r->has_plane[0] || !r->has_plane[1])
		return error_set(r->err, "no tile layer is named \"%s\"", r->has_plane[0] ? "back" : "front");
	if (!r->has_start)
		return error_set(r->err, "no object is the start");
	for (size_t i = 0; i < ADV_LIST_COUNT; i++)
		qsort(r->map->entity[i], r->map->count[i], sizeof(struct adv_entity), compare_entities);
	return true;
}

static json_t *parse(const char *path, struct error *err)
{
	FILE *in = fopen(path, "rb");
	if (!in) {
		error_from_errno(err);
		return NULL;
	}
	struct stat status;
	if (fstat(fileno(in), &status) != 0 || !S_ISREG(status.st_mode) ||
	    status.st_size > MAX_FILE_MIB << 20) {
		error_set(err, "not a file of at most %d MiB", MAX_FILE_MIB);
		(void)fclose(in);
		return NULL;
	}
	uint8_t mark[3];
	if (fread(mark, 1, sizeof mark, in) != sizeof mark || memcmp(mark, "\xEF\xBB\xBF", sizeof mark) != 0)
		(void)fseek(in, 0, SEEK_SET);
	json_error_t cause;
	json_t *root = json_loadf(in, 0, &cause);
	(void)fclose(in);
	if (!root && (!cause.text[0] || json_error_code(&cause) == json_error_out_of_memory))
		error_set(err, "out of memory");
	else if (!root)
		error_set(err, "line %d: %s", cause.line, cause.text);
	return root;
}

bool tiled_read(struct tiled_map *map, const char *path, unsigned metatiles, struct error *err)
{
	struct reader r = { .map = map,
		            .root = parse(path, err),
		            .icons = json_object(),
		            .metatiles = metatiles,
		            .err = err };
	memset(map->count, 0, sizeof map->count);
	bool ok = r.root && read_map(&r);
	json_decref(r.icons);
	json_decref(r.root);
	return ok || error_prefix(err, "%s", path);
}
