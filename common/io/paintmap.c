#include "io/paintmap.h"

#include <strings.h>

#include "base/bytes.h"
#include "base/wordlist.h"
#include "io/edits.h"
#include "io/tiled_write.h"

enum { FLIPS_SHIFT = 28, FIRST_GID = 1, LARGEST_SIDE = 1024, BOTH_PATHS = 3 };

static const char *const paint_layers[] = { "paint", "paint-1", "paint-2" };

/* With no cells it is empty. */
static json_t *new_layer(struct tiled_ids *ids, const struct paintmap_form *form, const char *name,
                         const struct tiled_cell *cells)
{
	json_t *data = json_array(), *nothing = json_integer(0);
	for (size_t i = 0; i < (size_t)form->width * form->height; i++) {
		if (cells && cells[i].painted)
			json_array_append_new(data, json_integer((json_int_t)cells[i].flips << FLIPS_SHIFT |
			                                         (FIRST_GID + cells[i].tile)));
		else
			json_array_append(data, nothing);
	}
	json_decref(nothing);
	return tiled_new_layer(ids, "tilelayer", name,
	                       json_pack("{si si so sb sf}", "width", form->width, "height", form->height,
	                                 "data", data, "locked", cells != NULL, "opacity",
	                                 cells ? 0.5 : 1.0));
}

json_t *paintmap_new(const struct paintmap_form *form, const char *picture, const struct tiled_cell *current)
{
	struct tiled_ids ids = { 0 };
	json_t *layers = json_array();
	json_array_append_new(layers,
	                      tiled_new_layer(&ids, "imagelayer", "picture",
	                                      json_pack("{ss sb}", "image", picture, "locked", true)));
	json_array_append_new(layers, new_layer(&ids, form, "current", current));
	if (form->has_two_paths) {
		json_t *second =
			new_layer(&ids, form, "current-2", current + (size_t)form->width * form->height);
		json_object_set_new(second, "visible", json_false());
		json_array_append_new(layers, second);
	}
	for (size_t i = 0; i < (form->has_two_paths ? COUNT_OF(paint_layers) : 1); i++)
		json_array_append_new(layers, new_layer(&ids, form, paint_layers[i], NULL));
	json_t *shapes = tiled_new_sheet(
		"shapes", (int)form->shape_columns,
		(int)((form->shapes + form->shape_columns - 1) / form->shape_columns), (int)form->cell_px);
	return tiled_new_map(&ids, (int)form->width, (int)form->height, (int)form->cell_px,
	                     json_pack("[o]", shapes), layers);
}

static bool read_layer(const struct tiled_map *map, const struct tiled_layer *layer, paintmap_painter *paint,
                       void *context, struct error *err)
{
	if (strcasecmp(layer->name, "current") == 0 || strcasecmp(layer->name, "current-2") == 0)
		return true;
	int named = word_index(layer->name, paint_layers, COUNT_OF(paint_layers));
	unsigned paths = named > 0 ? (unsigned)named : BOTH_PATHS;
	for (unsigned i = 0; i < map->width * map->height; i++) {
		struct tiled_cell cell = layer->cell[i];
		unsigned x = i % map->width, y = i / map->width;
		if (cell.painted &&
		    !(cell.flips & TILED_TURNED ? error_set(err, "a shape can be flipped, but not turned")
		                                : paint(context, x, y, cell, paths, err)))
			return error_prefix(err, "layer \"%.40s\", cell (%u, %u)", layer->name, x, y);
	}
	return true;
}

bool paintmap_read(const char *folder, const struct paintmap_form *form, paintmap_painter *paint,
                   void *context, struct error *err)
{
	const struct tiled_form tiled = { "shapes",     form->shapes, form->cell_px,
		                          LARGEST_SIDE, LARGEST_SIDE, false };
	char path[PATH_MAX];
	if (!tiled_find(path, folder, "collision") || edits_is_untouched(path))
		return true;
	struct tiled_map map;
	bool ok = tiled_load(&map, path, &tiled, err);
	for (size_t i = 0; ok && i < map.layer_count; i++)
		ok = read_layer(&map, &map.layer[i], paint, context, err);
	tiled_free(&map);
	return ok || error_prefix(err, "%s", path);
}
