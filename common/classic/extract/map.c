/* An act as a Tiled map. */
#include <stdlib.h>

#include "base/fixed.h"
#include "classic/extract/act.h"
#include "classic/level/properties.h"
#include "io/tiled_write.h"
#include "md/console.h"

enum { FIRST_GID = 1, FIRST_ICON_GID = FIRST_GID + UINT8_MAX + 1, RING_PX = 16, MOST_ICON_REACH = 544 };

struct writer {
	const struct act_files *f;
	struct tiled_ids ids;
	unsigned width, height;
	const struct cutout *const *picture;
	json_t *icons; /* the tiles of the tileset "objects", by the names of their files */
};

static json_t *plane_layer(struct writer *w, const char *name, enum classic_plane plane, bool only_loops)
{
	const struct classic_layout *layout = &w->f->level->layout[plane];
	json_t *data = json_array();
	for (size_t y = 0; y < w->height; y++) {
		for (size_t x = 0; x < w->width; x++) {
			uint8_t placed = layout->chunk[y][x];
			bool is_empty = x >= layout->width || y >= layout->height ||
			                (only_loops && !(placed & CLASSIC_LOOP_BIT));
			json_array_append_new(
				data,
				json_integer(is_empty ? 0
			                              : FIRST_GID + classic_chunk_of(w->f->level, placed)));
		}
	}
	return tiled_new_layer(&w->ids, "tilelayer", name,
	                       json_pack("{si si so sb}", "width", w->width, "height", w->height, "data",
	                                 data, "visible", !only_loops));
}

static void add_property(json_t *owner, const struct classic_property *property, uint8_t subtype)
{
	int unit = classic_property_unit(property), value = (subtype & property->mask) / unit;
	int span = property->mask / unit + 1;
	const char *word = classic_property_word(property, value);
	if (classic_property_is_flag(property))
		tiled_add_flag(owner, property->name, value);
	else if (word)
		tiled_add_word(owner, property->name, word);
	else
		tiled_add_int(owner, property->name,
		              property->is_signed && 2 * value >= span ? value - span : value);
}

static void add_subtype(const struct writer *w, json_t *owner, const struct classic_object *o)
{
	const struct classic_property *list = classic_properties_of(
		w->f->level->generation, classic_kind_name(w->f->kind_names, o->kind).text);
	int other = o->subtype;
	for (const struct classic_property *property = list; property->name; property++) {
		if (classic_property_applies(property, o->subtype)) {
			add_property(owner, property, o->subtype);
			other &= ~property->mask;
		}
	}
	if (other)
		tiled_add_int(owner, list->name ? "other_bits" : "subtype", other);
}

static void add_properties(const struct writer *w, json_t *owner, const struct classic_object *o)
{
	add_subtype(w, owner, o);
	if (o->flip_x)
		tiled_add_true(owner, "flip_x");
	if (o->flip_y)
		tiled_add_true(owner, "flip_y");
	if (o->marked)
		tiled_add_true(owner, w->f->level->generation == CLASSIC_SONIC3 ? "any_height" : "remember");
	if (o->spare)
		tiled_add_int(owner, "spare", o->spare);
}

/* An icon has its object's place in its middle. */
static int reach_of(int first, int length)
{
	return min32(max32(-first, first + length), MOST_ICON_REACH);
}

static void write_icon(const struct writer *w, const char *name, const struct cutout *picture, int across,
                       int down)
{
	struct output out;
	struct image icon;
	if (!output_file_name(&out, w->f->x, "%s/%s", w->f->folder, name) ||
	    !extraction_canvas(&icon, w->f->x, 2 * (size_t)across, 2 * (size_t)down))
		return;
	icon.colours = 1;
	cutout_draw(&icon, picture, across, down, md_colour_rgba);
	output_image(&out, &icon);
	free(icon.pixels);
}

/* Objects that differ only in their places share one, which has their properties for any that is placed anew.
 */
static const json_t *icon_of(struct writer *w, const struct classic_object *o, const struct cutout *picture)
{
	struct classic_kind_name kind = classic_kind_name(w->f->kind_names, o->kind);
	char name[NAME_MAX];
	snprintf(name, sizeof name, "icons/%s-%02x%x.png", kind.text, o->subtype,
	         o->flip_x + 2U * o->flip_y + 4U * o->marked + 8U * o->spare);
	if (json_object_get(w->icons, name))
		return json_object_get(w->icons, name);
	int across = reach_of(picture->left, picture->width), down = reach_of(picture->top, picture->height);
	json_t *tile = json_pack("{si ss ss si si}", "id", (int)json_object_size(w->icons), "type", kind.text,
	                         "image", name, "imagewidth", 2 * across, "imageheight", 2 * down);
	add_properties(w, tile, o);
	write_icon(w, name, picture, across, down);
	json_object_set_new(w->icons, name, tile);
	return json_object_get(w->icons, name);
}

static int member_of(const json_t *icon, const char *name)
{
	return (int)json_integer_value(json_object_get(icon, name));
}

/* What is never seen is a point. */
static json_t *object_layer(struct writer *w)
{
	const struct classic_level *level = w->f->level;
	json_t *objects = json_array();
	for (size_t i = 0; i < level->object_count; i++) {
		const struct classic_object *o = &level->objects[i];
		struct classic_kind_name kind = classic_kind_name(w->f->kind_names, o->kind);
		const json_t *icon = w->picture[i]->pixels ? icon_of(w, o, w->picture[i]) : NULL;
		json_t *object = icon ? tiled_new_object(&w->ids, kind.text, o->x, o->y,
		                                         json_pack("{si si si}", "gid",
		                                                   FIRST_ICON_GID + member_of(icon, "id"),
		                                                   "width", member_of(icon, "imagewidth"),
		                                                   "height", member_of(icon, "imageheight")))
		                      : tiled_new_point(&w->ids, kind.text, o->x, o->y);
		add_properties(w, object, o);
		json_array_append_new(objects, object);
	}
	return tiled_new_object_layer(&w->ids, "objects", objects);
}

/* It takes the icons. */
static json_t *icon_set(struct writer *w)
{
	json_t *tiles = json_array(), *tile;
	const char *name;
	json_object_foreach(w->icons, name, tile) json_array_append(tiles, tile);
	json_decref(w->icons);
	return json_pack("{ss si ss si si si si si si so}", "name", "objects", "firstgid", FIRST_ICON_GID,
	                 "objectalignment", "center", "columns", 0, "tilecount", (int)json_array_size(tiles),
	                 "tilewidth", 2 * MOST_ICON_REACH, "tileheight", 2 * MOST_ICON_REACH, "margin", 0,
	                 "spacing", 0, "tiles", tiles);
}

static json_t *view_layer(struct writer *w, const char *name, const char *colour, json_t *objects)
{
	json_t *layer = tiled_new_object_layer(&w->ids, name, objects);
	json_object_update_new(layer, json_pack("{ss sb}", "color", colour, "locked", true));
	return layer;
}

static json_t *ring_layer(struct writer *w)
{
	const struct classic_level *level = w->f->level;
	json_t *rings = json_array();
	for (const struct classic_point *ring = level->rings; ring < level->rings + level->ring_count; ring++)
		json_array_append_new(
			rings, tiled_new_object(&w->ids, "", ring->x - RING_PX / 2, ring->y - RING_PX / 2,
		                                json_pack("{sb si si}", "ellipse", true, "width", RING_PX,
		                                          "height", RING_PX)));
	json_t *layer = view_layer(w, "rings", "#ffdb00", rings);
	if (level->generation != CLASSIC_SONIC1) /* there they are a source */
		json_object_del(layer, "locked");
	return layer;
}

static json_t *box(struct writer *w, const char *name, int x, int y, int width, int height)
{
	return tiled_new_object(&w->ids, name, x, y, json_pack("{si si}", "width", width, "height", height));
}

static json_t *guide_layer(struct writer *w)
{
	const struct classic_level *level = w->f->level;
	struct classic_bounds b = level->bounds;
	json_t *guides = json_pack("[o]", box(w, "bounds", b.left, b.top, b.right - b.left + MD_WIDTH,
	                                      b.bottom - b.top + MD_HEIGHT));
	if (level->has_water)
		json_array_append_new(guides, box(w, "water", 0, level->water_y,
		                                  (int)(w->width * classic_chunk_px(level)), 1));
	return view_layer(w, "guides", "#00b6ff", guides);
}

static unsigned larger(unsigned a, unsigned b)
{
	return a > b ? a : b;
}

void act_write_map(const struct act_files *f, const struct cutout *const *picture)
{
	const struct classic_level *level = f->level;
	const struct classic_layout *layout = level->layout;
	struct writer w = { f, .width = larger(layout[0].width, layout[1].width),
		            .height = larger(layout[0].height, layout[1].height), .picture = picture,
		            .icons = json_object() };
	json_t *layers = json_array();
	json_array_append_new(layers, plane_layer(&w, "background", CLASSIC_BACKGROUND, false));
	json_array_append_new(layers, plane_layer(&w, "foreground", CLASSIC_FOREGROUND, false));
	if (level->generation == CLASSIC_SONIC1)
		json_array_append_new(layers, plane_layer(&w, "loops", CLASSIC_FOREGROUND, true));
	json_array_append_new(layers, guide_layer(&w));
	json_array_append_new(layers, ring_layer(&w));
	json_array_append_new(layers, object_layer(&w));
	json_t *start = json_pack("[o]", tiled_new_point(&w.ids, "start", level->start.x, level->start.y));
	json_array_append_new(layers, tiled_new_object_layer(&w.ids, "start", start));

	int px = (int)classic_chunk_px(level), columns = (int)act_sheet_columns(level);
	json_t *sheet = tiled_new_sheet("chunks", columns,
	                                ((int)act_sheet_chunks(level) + columns - 1) / columns, px);
	json_t *map = tiled_new_map(&w.ids, (int)w.width, (int)w.height, px,
	                            json_pack("[oo]", sheet, icon_set(&w)), layers);
	struct output out;
	if (output_file_name(&out, f->x, "%s/map.tmj", f->folder))
		output_json(&out, map);
	else
		json_decref(map);
}
