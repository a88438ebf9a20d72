/* An act's Tiled map: its two layouts, its objects, its rings and its start. */
#include <math.h>
#include <strings.h>

#include "base/wordlist.h"
#include "classic/level/kinds.h"
#include "classic/pack/packer.h"
#include "classic/pack/subtype.h"

enum { SONIC1_LAST_KIND = 0x7F, LAST_X = INT16_MAX, LAST_Y = 0xFFF, RING_RADIUS = 8 };
enum { LOOPS = CLASSIC_PLANES, LAYERS };

static const char *const layer_names[LAYERS] = {
	[CLASSIC_FOREGROUND] = "foreground",
	[CLASSIC_BACKGROUND] = "background",
	[LOOPS] = "loops",
};

static bool find_layers(const struct tiled_map *map, size_t known, const struct tiled_cell *cells[LAYERS],
                        struct error *err)
{
	for (const struct tiled_layer *layer = map->layer; layer < map->layer + map->layer_count; layer++) {
		int found = word_index(layer->name, layer_names, known);
		if (found < 0)
			return error_set(err, "layer \"%.40s\": a layer of chunks must be named %s",
			                 layer->name, wordlist_either(layer_names, known).text);
		if (cells[found])
			return error_set(err, "two layers are named %s", layer_names[found]);
		cells[found] = layer->cell;
	}
	return true;
}

static bool check_cell(const struct classic_edit *e, struct tiled_cell cell, uint8_t before)
{
	unsigned count = *e->chunk_count ? *e->chunk_count : e->before->chunk_count;
	if (cell.flips)
		return error_set(e->p->err, "the game cannot flip or turn a chunk");
	if (cell.tile >= count && cell.tile != classic_chunk_of(e->before, before))
		return error_set(e->p->err, "has chunk %u, but the zone's last is %u", cell.tile, count - 1);
	return true;
}

/* A layout reaches as far as its layer is painted. */
static bool read_layout(const struct classic_edit *e, const struct tiled_map *map,
                        const struct tiled_cell *cells, enum classic_plane plane)
{
	const struct classic_layout *before = &e->before->layout[plane];
	struct classic_layout *layout = &e->edited->layout[plane];
	*layout = (struct classic_layout){ .width = 1, .height = 1 };
	for (unsigned i = 0; i < map->width * map->height; i++) {
		unsigned x = i % map->width, y = i / map->width;
		if (!cells[i].painted)
			continue;
		if (!check_cell(e, cells[i], before->chunk[y][x]))
			return error_prefix(e->p->err, "layer %s, cell (%u, %u)", layer_names[plane], x, y);
		bool is_kept = cells[i].tile == classic_chunk_of(e->before, before->chunk[y][x]);
		layout->chunk[y][x] = is_kept ? before->chunk[y][x] : (uint8_t)cells[i].tile;
		layout->width = x < layout->width ? layout->width : x + 1;
		layout->height = y + 1;
	}
	return true;
}

/* With a mark the game would not know the blank chunk, so one that was erased loses its own. */
static void mark_loops(const struct classic_edit *e, const struct tiled_map *map,
                       const struct tiled_cell *cells)
{
	for (unsigned i = 0; i < map->width * map->height; i++) {
		uint8_t *placed =
			&e->edited->layout[CLASSIC_FOREGROUND].chunk[i / map->width][i % map->width];
		if (!cells[i].painted)
			*placed = (uint8_t)classic_chunk_of(e->edited, *placed);
		else if (*placed)
			*placed |= CLASSIC_LOOP_BIT;
	}
}

static bool read_layouts(const struct classic_edit *e, const struct tiled_map *map)
{
	const struct tiled_cell *cells[LAYERS] = { 0 };
	if (!find_layers(map, e->before->generation == CLASSIC_SONIC1 ? LAYERS : CLASSIC_PLANES, cells,
	                 e->p->err))
		return false;
	for (enum classic_plane plane = 0; plane < CLASSIC_PLANES; plane++)
		if (cells[plane] && !read_layout(e, map, cells[plane], plane))
			return false;
	if (cells[LOOPS])
		mark_loops(e, map, cells[LOOPS]);
	return true;
}

static bool read_point(const struct tiled_object *from, int last_x, int last_y, struct classic_point *point,
                       struct error *err)
{
	double x = round(from->x), y = round(from->y);
	if (!(x >= 0 && x <= last_x && y >= 0 && y <= last_y))
		return error_set(err, "it must lie between (0, 0) and (%d, %d)", last_x, last_y);
	*point = (struct classic_point){ (uint16_t)x, (uint16_t)y };
	return true;
}

static const char *kind_name_of(const struct tiled_object *object)
{
	return object->name[0] ? object->name : object->class[0] ? object->class : object->tile_class;
}

static const char *mark_name(enum classic_generation generation)
{
	return generation == CLASSIC_SONIC3 ? "any_height" : "remember";
}

static bool remark_on_stranger(const char *path, const struct tiled_object *object,
                               const struct classic_property *list, enum classic_generation generation)
{
	const char *const usual[] = { "flip_x",  "flip_y",     mark_name(generation),
		                      "subtype", "other_bits", "spare" };
	const char *known[CLASSIC_MAX_PROPERTIES + COUNT_OF(usual)];
	size_t count = 0;
	for (; list->name; list++)
		if (!classic_property_is_former(list) || tiled_has_property(&object->properties, list->name))
			known[count++] = list->name;
	memcpy(known + count, usual, sizeof usual);
	return tiled_remark_on_stranger(path, object, kind_name_of(object), known, count + COUNT_OF(usual));
}

/* `*path` becomes NULL once there has been a remark on the map. */
static bool read_object(const struct classic_edit *e, const struct tiled_object *from,
                        struct classic_object *object, const char **path)
{
	enum classic_generation generation = e->before->generation;
	struct error *err = e->p->err;
	const struct tiled_properties *properties = &from->properties;
	struct classic_point point;
	unsigned kind;
	uint8_t subtype;
	int spare = 0;
	bool flip_x = false, flip_y = false, remember = false;
	const char *const *names = e->p->game->assets->kind_names(&e->p->base, e->before->place);
	if (!classic_kind_named(names, kind_name_of(from), &kind))
		return error_set(err, "no kind of object is named \"%.40s\"; romextract -k lists them",
		                 kind_name_of(from));
	if (generation == CLASSIC_SONIC1 && kind > SONIC1_LAST_KIND)
		return error_set(err, "only the game's own code can place a %.40s", kind_name_of(from));
	if (from->rotation != 0)
		return error_set(err, "an object can be flipped, but not turned");
	const struct classic_property *list =
		classic_properties_of(generation, classic_kind_name(names, kind).text);
	if (!read_point(from, LAST_X, LAST_Y, &point, err) ||
	    !classic_read_subtype(from, list, &subtype, err) ||
	    !tiled_flag(properties, "flip_x", &flip_x, err) ||
	    !tiled_flag(properties, "flip_y", &flip_y, err) ||
	    !tiled_flag(properties, mark_name(generation), &remember, err) ||
	    !tiled_integer(properties, "spare", 0, generation == CLASSIC_SONIC1 ? 3 : 1, &spare, err))
		return false;
	if (*path && remark_on_stranger(*path, from, list, generation))
		*path = NULL;
	flip_x ^= (from->flips & TILED_FLIP_X) != 0;
	flip_y ^= (from->flips & TILED_FLIP_Y) != 0;
	*object = (struct classic_object){ point.x, point.y, (uint8_t)kind, subtype,
		                           flip_x,  flip_y,  remember,      (uint8_t)spare };
	return true;
}

/* Tiled gives the top left corner of its circle. */
static bool read_ring(const struct classic_edit *e, struct tiled_object ring)
{
	struct classic_level *level = e->edited;
	ring.x += RING_RADIUS;
	ring.y += RING_RADIUS;
	if (level->ring_count == CLASSIC_MAX_RINGS)
		return error_set(e->p->err, "an act may have %u rings at most", e->p->game->most_rings);
	return read_point(&ring, LAST_X, LAST_Y, &level->rings[level->ring_count++], e->p->err);
}

static bool read_objects(const struct classic_edit *e, const struct tiled_map *map, const char *path)
{
	struct classic_level *level = e->edited;
	struct error *err = e->p->err;
	bool has_start = false;
	level->object_count = level->ring_count = 0;
	for (const struct tiled_object *o = map->object; o < map->object + map->object_count; o++) {
		bool ok;
		if (strcasecmp(o->layer, "guides") ==
		    0) /* it only shows what other data makes, as do Sonic 1's rings */
			continue;
		if (strcasecmp(o->layer, "rings") == 0) {
			ok = !e->p->game->rings_table || read_ring(e, *o);
		} else if (strcasecmp(kind_name_of(o), "start") == 0) {
			ok = has_start ? error_set(err, "an act has only one start")
			               : read_point(o, UINT16_MAX, UINT16_MAX, &level->start, err);
			has_start = true;
		} else if (level->object_count == CLASSIC_MAX_OBJECTS) {
			ok = error_set(err, "an act may have %d objects at most", CLASSIC_MAX_OBJECTS);
		} else {
			ok = read_object(e, o, &level->objects[level->object_count++], &path);
		}
		if (!ok)
			return tiled_blame(o, err);
	}
	return true;
}

static void write_start(const struct classic_edit *e)
{
	uint8_t *entry = e->p->image.bytes + e->p->base.tables->row[CLASSIC_TABLE_STARTS].at +
	                 4 * classic_act_index(e->p, e->before->place);
	put_be16(entry, e->edited->start.x);
	put_be16(entry + 2, e->edited->start.y);
}

bool classic_pack_map(const struct classic_edit *e)
{
	const struct tiled_form form = { "chunks",
		                         e->before->generation == CLASSIC_SONIC1 ? CLASSIC_LOOP_BIT
		                                                                 : UINT8_MAX + 1,
		                         classic_chunk_px(e->before),
		                         e->p->game->columns,
		                         e->p->game->rows,
		                         .first_is_blank = true };
	char path[PATH_MAX];
	if (!tiled_find(path, e->dir, "map"))
		return true;
	struct tiled_map map;
	bool ok = tiled_load(&map, path, &form, e->p->err) && read_layouts(e, &map) &&
	          read_objects(e, &map, path) && classic_note_layouts(e) && classic_note_objects(e) &&
	          classic_note_rings(e);
	tiled_free(&map);
	if (ok)
		write_start(e);
	return ok || error_prefix(e->p->err, "%s", path);
}
