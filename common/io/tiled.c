#include "io/tiled.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/wordlist.h"
#include "io/edits.h"
#include "io/tiled_parts.h"

/* A global id is a tile's number among all the tilesets, under four bits of flips. */
enum { FLIPS_SHIFT = 28, ID_BITS = (1 << FLIPS_SHIFT) - 1 };
enum { MAX_TILESETS = 256, MAX_PROPERTIES = 256 /* of one owner */ };

struct offset {
	double x, y; /* pixels */
};

struct tileset {
	json_int_t first_id;
	json_t *content;
};

/* A layer's cells have the file's size until all layers are known. */
struct shift {
	int x, y; /* tiles */
};

struct reader {
	struct tiled_map *map;
	const struct tiled_form *form;
	struct tiled_files files;
	json_t *root;
	struct tileset tileset[MAX_TILESETS];
	size_t tilesets;
	const struct tileset *ground;
	unsigned width, height; /* as the file has them */
	struct shift shift[TILED_MAX_LAYERS];
	size_t object_room;
	struct error *err;
};

/* `*found` is NULL if there is no such property. */
static bool find_property(const struct tiled_properties *properties, const char *name, const json_t **found,
                          struct error *err)
{
	for (size_t owner = 0; owner < COUNT_OF(properties->owner); owner++) {
		const json_t *list = json_object_get(properties->owner[owner], "properties");
		if (json_array_size(list) > MAX_PROPERTIES)
			return error_set(err, "more than %d properties", MAX_PROPERTIES);
		for (size_t i = json_array_size(list); i-- > 0;) {
			*found = json_array_get(list, i);
			if (strcasecmp(tiled_string(*found, "name"), name) == 0)
				return true;
		}
	}
	*found = NULL;
	return true;
}

bool tiled_has_property(const struct tiled_properties *properties, const char *name)
{
	const json_t *property;
	struct error ignored; /* reading it names the cause */
	return find_property(properties, name, &property, &ignored) && property;
}

bool tiled_integer(const struct tiled_properties *properties, const char *name, int low, int high, int *out,
                   struct error *err)
{
	const json_t *property;
	if (!find_property(properties, name, &property, err))
		return false;
	if (!property)
		return true;
	double value = tiled_number(property, "value");
	if (!json_is_number(json_object_get(property, "value")) || value < low || value > high ||
	    value != floor(value))
		return error_set(err, "%s must be a whole number from %d to %d", name, low, high);
	*out = (int)value;
	return true;
}

bool tiled_flag(const struct tiled_properties *properties, const char *name, bool *out, struct error *err)
{
	const json_t *property;
	if (!find_property(properties, name, &property, err))
		return false;
	if (!property)
		return true;
	const json_t *value = json_object_get(property, "value");
	*out = json_is_true(value);
	return json_is_boolean(value) || error_set(err, "%s must be a property of the type bool", name);
}

bool tiled_choice(const struct tiled_properties *properties, const char *name, const char *const *words,
                  int high, int *out, struct error *err)
{
	const json_t *property;
	if (!find_property(properties, name, &property, err))
		return false;
	if (!json_is_string(json_object_get(property, "value")))
		return tiled_integer(properties, name, 0, high, out, err);
	size_t count = 0;
	while (words[count])
		count++;
	*out = word_index(tiled_string(property, "value"), words, count);
	return *out >= 0 || error_set(err, "%s must be %s", name, wordlist_either(words, count).text);
}

bool tiled_remark_on_stranger(const char *path, const struct tiled_object *object, const char *kind,
                              const char *const *known, size_t count)
{
	const json_t *list = json_object_get(object->properties.owner[0], "properties");
	for (size_t i = 0; i < json_array_size(list); i++) {
		const char *name = tiled_string(json_array_get(list, i), "name");
		if (word_index(name, known, count) >= 0)
			continue;
		edits_remark("%s: object %lld at (%.0f, %.0f): the property \"%.40s\" is not packed, as a %s "
		             "takes "
		             "only %s",
		             path, object->id, object->x, object->y, name, kind,
		             wordlist_either(known, count).text);
		return true;
	}
	return false;
}

bool tiled_blame(const struct tiled_object *object, struct error *err)
{
	return error_prefix(err, "object %lld at (%.0f, %.0f)", object->id, object->x, object->y);
}

/* Tiled 1.9 alone calls it "class". */
static const char *class_of(const json_t *object)
{
	return tiled_string(object, tiled_string(object, "class")[0] ? "class" : "type");
}

/* Tilesets */

static const char index_key[] = "tiles by id";

struct id_key {
	char text[24];
};

static struct id_key key_of(json_int_t id)
{
	struct id_key key;
	snprintf(key.text, sizeof key.text, "%lld", (long long)id);
	return key;
}

/* `entry` is the tileset itself, or names its file. */
static bool open_tileset(struct reader *r, const json_t *file, json_t *entry, struct tileset *out)
{
	const char *source = tiled_string(entry, "source");
	out->first_id = tiled_whole(entry, "firstgid");
	out->content = source[0] ? tiled_file(&r->files, file, source, r->err) : entry;
	if (source[0] && !out->content)
		return error_prefix(r->err, "tileset %.200s", source);
	if (json_object_get(out->content, index_key))
		return true;
	json_t *index = json_object();
	const json_t *tiles = json_object_get(out->content, "tiles");
	for (size_t i = 0; i < json_array_size(tiles); i++) {
		json_t *tile = json_array_get(tiles, i);
		json_object_set(index, key_of(tiled_whole(tile, "id")).text, tile);
	}
	json_object_set_new(out->content, index_key, index);
	return true;
}

static bool read_tilesets(struct reader *r)
{
	const json_t *list = json_object_get(r->root, "tilesets");
	if (json_array_size(list) > MAX_TILESETS)
		return error_set(r->err, "more than %d tilesets", MAX_TILESETS);
	for (; r->tilesets < json_array_size(list); r->tilesets++) {
		struct tileset *set = &r->tileset[r->tilesets];
		if (!open_tileset(r, r->root, json_array_get(list, r->tilesets), set))
			return false;
		if (strcasecmp(tiled_string(set->content, "name"), r->form->tileset) != 0)
			continue;
		if (set->first_id < 1)
			return error_set(
				r->err,
				"tileset %s: its firstgid must be a whole number from 1, in digits alone",
				r->form->tileset);
		r->ground = set;
	}
	return r->ground || error_set(r->err, "no tileset is named \"%s\"", r->form->tileset);
}

/* The one that starts last at or before the id, or NULL. */
static const struct tileset *tileset_of(const struct tileset *sets, size_t count, uint32_t id)
{
	const struct tileset *best = NULL;
	for (const struct tileset *set = sets; set < sets + count; set++)
		if (set->first_id >= 1 && set->first_id <= id && (!best || set->first_id > best->first_id))
			best = set;
	return best;
}

static struct offset plus_drawing_offset(struct offset at, const struct tileset *set)
{
	const json_t *offset = json_object_get(set->content, "tileoffset");
	return (struct offset){ at.x + tiled_number(offset, "x"), at.y + tiled_number(offset, "y") };
}

/* Objects */

/* An object's own tile comes from the map's tilesets, and its template's from the template's one. */
static bool read_icon(struct reader *r, struct tiled_object *object, const json_t *own,
                      const json_t *template)
{
	uint32_t id = (uint32_t)tiled_whole(own, "gid");
	const struct tileset *set = tileset_of(r->tileset, r->tilesets, id & ID_BITS);
	struct tileset of_template;
	if (!id && template) {
		if (!open_tileset(r, template, json_object_get(template, "tileset"), &of_template))
			return false;
		id = (uint32_t)tiled_whole(json_object_get(template, "object"), "gid");
		set = tileset_of(&of_template, 1, id & ID_BITS);
	}
	object->flips = (uint8_t)(id >> FLIPS_SHIFT);
	if (!set)
		return true;
	object->tile = (int)((id & ID_BITS) - set->first_id);
	object->tileset = tiled_string(set->content, "name");
	const json_t *tile =
		json_object_get(json_object_get(set->content, index_key), key_of(object->tile).text);
	object->tile_class = class_of(tile);
	object->properties.owner[2] = tile;
	struct offset at = plus_drawing_offset((struct offset){ object->x, object->y }, set);
	object->x = at.x;
	object->y = at.y;
	return true;
}

static bool read_object(struct reader *r, struct tiled_object *object, const json_t *own)
{
	if (!json_is_number(json_object_get(own, "x")) || !json_is_number(json_object_get(own, "y")))
		return error_set(r->err, "it has no position");
	const char *name = tiled_string(own, "template");
	const json_t *template = name[0] ? tiled_file(&r->files, r->root, name, r->err) : NULL;
	const json_t *model = json_object_get(template, "object");
	if (template && !model)
		error_write(r->err, "it holds no object");
	if (name[0] && !model)
		return error_prefix(r->err, "template %.200s", name);
	object->name = tiled_string(tiled_string(own, "name")[0] ? own : model, "name");
	object->class = class_of(class_of(own)[0] ? own : model);
	object->rotation = tiled_number(json_object_get(own, "rotation") ? own : model, "rotation");
	object->properties = (struct tiled_properties){ { own, model } };
	return read_icon(r, object, own, template);
}

static bool make_room_for_object(struct reader *r)
{
	struct tiled_object *more =
		array_make_room(r->map->object, r->map->object_count, &r->object_room, sizeof *more);
	if (!more)
		return error_from_errno(r->err);
	r->map->object = more;
	return true;
}

static bool read_objects(struct reader *r, const json_t *layer, struct offset at)
{
	const json_t *objects = json_object_get(layer, "objects");
	for (size_t i = 0; i < json_array_size(objects); i++) {
		if (!make_room_for_object(r))
			return false;
		const json_t *own = json_array_get(objects, i);
		struct tiled_object *object = &r->map->object[r->map->object_count++];
		*object = (struct tiled_object){
			.id = tiled_whole(own, "id") ? tiled_whole(own, "id") : (long long)i + 1,
			.layer = tiled_string(layer, "name"),
			.tile_class = "",
			.tileset = "",
			.tile = -1,
			.x = at.x + tiled_number(own, "x"),
			.y = at.y + tiled_number(own, "y"),
		};
		if (!read_object(r, object, own))
			return tiled_blame(object, r->err);
	}
	return true;
}

/* Tile layers */

static bool read_shift(struct reader *r, const json_t *layer, struct offset at, struct shift *shift)
{
	at = plus_drawing_offset(at, r->ground);
	double x = at.x / r->form->tile_px + tiled_number(layer, "x");
	double y = at.y / r->form->tile_px + tiled_number(layer, "y");
	if (x != floor(x) || y != floor(y))
		return error_set(r->err,
		                 "its offset, with those of its groups, is (%g, %g), but tiles move in steps "
		                 "of %u pixels",
		                 at.x, at.y, r->form->tile_px);
	if (fabs(x) > r->form->max_width || fabs(y) > r->form->max_height)
		return error_set(r->err, "its offset puts it off the map");
	*shift = (struct shift){ (int)x, (int)y };
	return true;
}

static bool is_blank(const struct reader *r, struct tiled_cell cell)
{
	return !cell.painted || (r->form->first_is_blank && !cell.tile);
}

/* Widens the map to hold the cell, which goes to `x`, `y`. */
static bool read_cell(struct reader *r, uint32_t id, int x, int y, struct tiled_cell *cell)
{
	const struct tiled_form *form = r->form;
	if (!(id & ID_BITS))
		return true;
	json_int_t tile = (id & ID_BITS) - r->ground->first_id;
	if (tileset_of(r->tileset, r->tilesets, id & ID_BITS) != r->ground || tile >= form->tiles)
		return error_set(r->err, "not one of the %u %s", form->tiles, form->tileset);
	*cell = (struct tiled_cell){ (uint16_t)tile, (uint8_t)(id >> FLIPS_SHIFT), true };
	if (is_blank(r, *cell))
		return true;
	if ((unsigned)x >= form->max_width || (unsigned)y >= form->max_height)
		return error_set(r->err, "the layer's offset puts it off the map, at (%d, %d)", x, y);
	if ((unsigned)x >= r->map->width)
		r->map->width = (unsigned)x + 1;
	if ((unsigned)y >= r->map->height)
		r->map->height = (unsigned)y + 1;
	return true;
}

static bool read_tile_layer(struct reader *r, const json_t *layer, struct offset at)
{
	if (r->map->layer_count == TILED_MAX_LAYERS)
		return error_set(r->err, "more than %d tile layers", TILED_MAX_LAYERS);
	size_t count = (size_t)r->width * r->height;
	struct shift *shift = &r->shift[r->map->layer_count];
	struct tiled_cell *cell = calloc(count, sizeof *cell);
	r->map->layer[r->map->layer_count++] = (struct tiled_layer){ tiled_string(layer, "name"), cell };
	uint32_t *id = calloc(count, sizeof *id);
	bool ok = (cell && id) || error_from_errno(r->err);
	ok = ok && read_shift(r, layer, at, shift) && tiled_layer_ids(layer, id, count, r->err);
	for (size_t i = 0; ok && i < count; i++) {
		int x = (int)(i % r->width);
		int y = (int)(i / r->width);
		ok = read_cell(r, id[i], x + shift->x, y + shift->y, &cell[i]) ||
		     error_prefix(r->err, "tile (%d, %d)", x, y);
	}
	free(id);
	return ok;
}

static bool shift_layer(struct reader *r, struct tiled_layer *layer, struct shift shift)
{
	const struct tiled_map *map = r->map;
	struct tiled_cell *moved = calloc((size_t)map->width * map->height, sizeof *moved);
	if (!moved)
		return error_from_errno(r->err);
	for (size_t i = 0; i < (size_t)r->width * r->height; i++) {
		unsigned x = (unsigned)((int)(i % r->width) + shift.x);
		unsigned y = (unsigned)((int)(i / r->width) + shift.y);
		if (x < map->width && y < map->height)
			moved[(size_t)y * map->width + x] = layer->cell[i];
	}
	free(layer->cell);
	layer->cell = moved;
	return true;
}

/* The map */

/* Groups nest no deeper than the parsers allow. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool read_layers(struct reader *r, const json_t *group, struct offset group_at)
{
	const json_t *layers = json_object_get(group, "layers");
	for (size_t i = 0; i < json_array_size(layers); i++) {
		const json_t *layer = json_array_get(layers, i);
		struct offset at = { group_at.x + tiled_number(layer, "offsetx"),
			             group_at.y + tiled_number(layer, "offsety") };
		if (!read_layers(r, layer, at) || !read_objects(r, layer, at))
			return false;
		if (strcmp(tiled_string(layer, "type"), "tilelayer") == 0 && !read_tile_layer(r, layer, at))
			return error_prefix(r->err, "layer \"%.40s\"", tiled_string(layer, "name"));
	}
	return true;
}

static bool read_grid(struct reader *r)
{
	static const char *const tile_sides[] = { "tilewidth", "tileheight" };
	const struct tiled_form *form = r->form;
	const char *orientation = tiled_string(r->root, "orientation");
	json_int_t width = tiled_whole(r->root, "width");
	json_int_t height = tiled_whole(r->root, "height");
	if (json_is_true(json_object_get(r->root, "infinite")) || tiled_whole(r->root, "infinite"))
		return error_set(r->err, "the map must not be infinite");
	if (orientation[0] && strcmp(orientation, "orthogonal") != 0)
		return error_set(r->err, "the map's orientation must be orthogonal");
	for (size_t i = 0; i < COUNT_OF(tile_sides); i++)
		if (json_object_get(r->root, tile_sides[i]) &&
		    tiled_number(r->root, tile_sides[i]) != form->tile_px)
			return error_set(r->err, "the map's tiles must be %u x %u pixels", form->tile_px,
			                 form->tile_px);
	if (width < 1 || height < 1 || width > form->max_width || height > form->max_height)
		return error_set(r->err, "the map is %lld x %lld tiles, but must be from 1 x 1 to %u x %u",
		                 width, height, form->max_width, form->max_height);
	r->map->width = r->width = (unsigned)width;
	r->map->height = r->height = (unsigned)height;
	return true;
}

bool tiled_load(struct tiled_map *map, const char *path, const struct tiled_form *form, struct error *err)
{
	*map = (struct tiled_map){ .files = json_object() };
	struct reader r = { .map = map, .form = form, .files.by_name = map->files, .err = err };
	map->properties.owner[0] = r.root = tiled_file(&r.files, NULL, path, err);
	bool ok =
		r.root && read_tilesets(&r) && read_grid(&r) && read_layers(&r, r.root, (struct offset){ 0 });
	for (size_t i = 0; ok && i < map->layer_count; i++)
		ok = shift_layer(&r, &map->layer[i], r.shift[i]);
	return ok;
}

void tiled_free(struct tiled_map *map)
{
	for (size_t i = 0; i < map->layer_count; i++)
		free(map->layer[i].cell);
	free(map->object);
	json_decref(map->files);
	*map = (struct tiled_map){ 0 };
}
