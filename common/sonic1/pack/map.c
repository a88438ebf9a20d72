/* An act's Tiled map: its two layouts, its objects and its start. */
#include <math.h>
#include <strings.h>

#include "base/wordlist.h"
#include "io/source.h"
#include "io/tiled.h"
#include "sonic1/level/kinds.h"
#include "sonic1/pack/packer.h"
#include "sonic1/tables/tables.h"

enum { CHUNK_PX = 256, OBJECT_SIZE = 6, LAST_KIND = 0x7F, LAST_X = INT16_MAX, LAST_Y = 0xFFF };
enum { MOST_REMEMBERED = 189 }; /* the game's room for them, unless the base shows that it has more */
enum { LOOPS = CLASSIC_PLANES, LAYERS };

static const char *const layer_names[LAYERS] = {
	[CLASSIC_FOREGROUND] = "foreground",
	[CLASSIC_BACKGROUND] = "background",
	[LOOPS] = "loops",
};

static size_t index_of(const struct s1_edit *e)
{
	return (size_t)e->before->place.zone * S1_ACTS_IN_ZONE + e->before->place.act;
}

static bool find_layers(const struct tiled_map *map, const struct tiled_cell *cells[LAYERS],
                        struct error *err)
{
	for (const struct tiled_layer *layer = map->layer; layer < map->layer + map->layer_count; layer++) {
		int found = word_index(layer->name, layer_names, LAYERS);
		if (found < 0)
			return error_set(err, "layer \"%.40s\": a layer of chunks must be named %s",
			                 layer->name, wordlist_either(layer_names, LAYERS).text);
		if (cells[found])
			return error_set(err, "two layers are named %s", layer_names[found]);
		cells[found] = layer->cell;
	}
	return true;
}

static bool check_cell(const struct s1_edit *e, struct tiled_cell cell, uint8_t before)
{
	unsigned count = e->p->chunk_count[e->before->place.zone];
	count = count ? count : e->before->chunk_count;
	if (cell.flips)
		return error_set(e->p->err, "the game cannot flip or turn a chunk");
	if (cell.tile >= count && cell.tile != classic_chunk_of(e->before, before))
		return error_set(e->p->err, "has chunk %u, but the zone's last is %u", cell.tile, count - 1);
	return true;
}

/* A layout reaches as far as its layer is painted. */
static bool read_layout(const struct s1_edit *e, const struct tiled_map *map, const struct tiled_cell *cells,
                        enum classic_plane plane)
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
static void mark_loops(const struct s1_edit *e, const struct tiled_map *map, const struct tiled_cell *cells)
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

static bool read_layouts(const struct s1_edit *e, const struct tiled_map *map)
{
	const struct tiled_cell *cells[LAYERS] = { 0 };
	if (!find_layers(map, cells, e->p->err))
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
	return object->name[0] ? object->name : object->class;
}

static bool read_object(const struct tiled_object *from, struct classic_object *object, struct error *err)
{
	const struct tiled_properties *properties = &from->properties;
	struct classic_point point;
	unsigned kind;
	int subtype = 0, spare = 0;
	bool flip_x = false, flip_y = false, remember = false;
	if (!classic_kind_named(s1_kind_names, kind_name_of(from), &kind))
		return error_set(err, "no kind of object is named \"%.40s\"; romextract -k lists them",
		                 kind_name_of(from));
	if (kind > LAST_KIND)
		return error_set(err, "only the game's own code can place a %.40s", kind_name_of(from));
	if (!read_point(from, LAST_X, LAST_Y, &point, err) ||
	    !tiled_integer(properties, "subtype", 0, UINT8_MAX, &subtype, err) ||
	    !tiled_flag(properties, "flip_x", &flip_x, err) ||
	    !tiled_flag(properties, "flip_y", &flip_y, err) ||
	    !tiled_flag(properties, "remember", &remember, err) ||
	    !tiled_integer(properties, "spare", 0, 3, &spare, err))
		return false;
	*object = (struct classic_object){ point.x, point.y, (uint8_t)kind, (uint8_t)subtype,
		                           flip_x,  flip_y,  remember,      (uint8_t)spare };
	return true;
}

static bool read_objects(const struct s1_edit *e, const struct tiled_map *map)
{
	static const char *const views[] = { "rings", "guides" }; /* they only show what other data makes */
	struct classic_level *level = e->edited;
	struct error *err = e->p->err;
	bool has_start = false;
	level->object_count = 0;
	for (const struct tiled_object *o = map->object; o < map->object + map->object_count; o++) {
		bool ok;
		if (word_index(o->layer, views, COUNT_OF(views)) >= 0)
			continue;
		if (strcasecmp(kind_name_of(o), "start") == 0) {
			ok = has_start ? error_set(err, "an act has only one start")
			               : read_point(o, UINT16_MAX, UINT16_MAX, &level->start, err);
			has_start = true;
		} else if (level->object_count == CLASSIC_MAX_OBJECTS) {
			ok = error_set(err, "an act may have %d objects at most", CLASSIC_MAX_OBJECTS);
		} else {
			ok = read_object(o, &level->objects[level->object_count++], err);
		}
		if (!ok)
			return tiled_blame(o, err);
	}
	return true;
}

static bool note_layout(const struct s1_edit *e, enum classic_plane plane)
{
	const struct classic_layout *layout = &e->edited->layout[plane];
	if (memcmp(layout, &e->before->layout[plane], sizeof *layout) == 0)
		return true;
	uint8_t bytes[2 + S1_LAYOUT_COLUMNS * S1_LAYOUT_ROWS] = { layout->width - 1, layout->height - 1 };
	for (size_t y = 0; y < layout->height; y++)
		memcpy(bytes + 2 + y * layout->width, layout->chunk[y], layout->width);
	return s1_change_list(e->p, &e->p->layouts, S1_LAYOUT_WORDS * index_of(e) + plane,
	                      (struct slice){ bytes, 2 + (size_t)layout->width * layout->height });
}

static struct slice stored_objects(uint8_t *out, const struct classic_level *level)
{
	uint8_t *entry = out;
	for (const struct classic_object *o = level->objects; o < level->objects + level->object_count; o++) {
		put_be16(entry, o->x);
		put_be16(entry + 2, (uint16_t)(o->flip_y << 15 | o->flip_x << 14 | o->spare << 12 | o->y));
		entry[4] = (uint8_t)(o->marked << 7 | o->kind);
		entry[5] = o->subtype;
		entry += OBJECT_SIZE;
	}
	put_be16(entry, UINT16_MAX);
	put_be32(entry + 2, 0);
	return (struct slice){ out, (size_t)(entry - out) + OBJECT_SIZE };
}

/* The game walks the list as the camera moves, so it goes from left to right. Equals keep their order. */
static void sort_objects(struct classic_level *level)
{
	for (size_t i = 1; i < level->object_count; i++) {
		struct classic_object object = level->objects[i];
		size_t to = i;
		for (; to > 0 && level->objects[to - 1].x > object.x; to--)
			level->objects[to] = level->objects[to - 1];
		level->objects[to] = object;
	}
}

static size_t count_remembered(const struct classic_level *level)
{
	size_t count = 0;
	for (size_t i = 0; i < level->object_count; i++)
		count += level->objects[i].marked;
	return count;
}

static bool note_objects(const struct s1_edit *e)
{
	struct slice before = stored_objects(e->p->scratch[0], e->before);
	struct slice edited = stored_objects(e->p->scratch[1], e->edited);
	if (before.len == edited.len && memcmp(before.bytes, edited.bytes, edited.len) == 0)
		return true;
	size_t remembered = count_remembered(e->edited);
	if (remembered > MOST_REMEMBERED && remembered > count_remembered(e->before))
		return error_set(e->p->err,
		                 "%zu objects have the property remember; the game can remember %d",
		                 remembered, MOST_REMEMBERED);
	sort_objects(e->edited);
	return s1_change_list(e->p, &e->p->objects, S1_OBJECT_WORDS * index_of(e),
	                      stored_objects(e->p->scratch[1], e->edited));
}

static void write_start(const struct s1_edit *e)
{
	uint8_t *entry = e->p->image.bytes + e->p->base.tables->row[S1_TABLE_STARTS].at + 4 * index_of(e);
	put_be16(entry, e->edited->start.x);
	put_be16(entry + 2, e->edited->start.y);
}

bool s1_pack_map(const struct s1_edit *e)
{
	static const struct tiled_form form = { "chunks",          CLASSIC_LOOP_BIT, CHUNK_PX,
		                                S1_LAYOUT_COLUMNS, S1_LAYOUT_ROWS,   .first_is_blank = true };
	char path[PATH_MAX];
	if (!source_exists(path, e->dir, "/map.tmj"))
		return true;
	struct tiled_map map;
	bool ok = tiled_load(&map, path, &form, e->p->err) && read_layouts(e, &map) &&
	          read_objects(e, &map) && note_layout(e, CLASSIC_FOREGROUND) &&
	          note_layout(e, CLASSIC_BACKGROUND) && note_objects(e);
	tiled_free(&map);
	if (ok)
		write_start(e);
	return ok || error_prefix(e->p->err, "%s", path);
}
