/* A level as a Tiled map. */
#include <stdlib.h>

#include "advance/data/properties.h"
#include "advance/extract/icons.h"
#include "advance/extract/mosaic.h"
#include "io/tiled_write.h"

/* Past every metatile, so that adding some shifts no icon. */
enum { FIRST_METATILE_GID = 1, FIRST_ICON_GID = FIRST_METATILE_GID + ADV_MAX_METATILES };

struct writer {
	const struct adv_level *level;
	struct tiled_ids ids;
	struct {
		int width, height;
	} icon[ICON_KINDS];
};

/* A byte with no name is given only where it is not 0, as is a flag's that is neither 0 nor 1. */
static void add_data(json_t *owner, enum adv_list list, const struct adv_entity *e)
{
	for (unsigned i = 0; i + 3 < adv_list_record_size(list); i++) {
		struct adv_property property = adv_property_of(list, e->kind, i);
		if (property.is_flag && e->data[i] <= 1)
			tiled_add_flag(owner, property.name, e->data[i]);
		else if (property.name[0] && !property.is_flag)
			tiled_add_int(owner, property.name, adv_entity_value(e, i));
		else if (e->data[i])
			tiled_add_int(owner, adv_raw_property(i).name, adv_entity_value(e, i));
	}
}

static json_t *metatile_set(const struct adv_level *level)
{
	int rows = ((int)adv_level_planes(level).metatile_count + MOSAIC_TILESET_COLUMNS - 1) /
	           MOSAIC_TILESET_COLUMNS;
	return tiled_new_sheet("metatiles", MOSAIC_TILESET_COLUMNS, rows, ADV_METATILE_PX);
}

static json_t *icon_set(struct writer *w, struct extractor *x)
{
	json_t *tiles = json_array();
	for (enum adv_list list = 0; list < ADV_LIST_COUNT; list++) {
		for (unsigned kind = 0; kind < adv_list_kinds(list); kind++) {
			struct image icon;
			if (!icon_draw(&icon, x, list, kind, 0))
				continue;
			free(icon.pixels);
			int id = (int)icon_number(list, kind);
			const char *name = adv_kind_name(list, kind);
			w->icon[id].width = (int)icon.width;
			w->icon[id].height = (int)icon.height;
			json_t *tile = json_pack("{si ss ss++ si si}", "id", id, "type", name, "image",
			                         "../../icons/", name, ".png", "imagewidth",
			                         w->icon[id].width, "imageheight", w->icon[id].height);
			add_data(tile, list, &(struct adv_entity){ .kind = (uint8_t)kind });
			json_array_append_new(tiles, tile);
		}
	}
	return json_pack("{ss si ss si si si si si si so}", "name", "objects", "firstgid", FIRST_ICON_GID,
	                 "objectalignment", "center", "columns", 0, "tilecount", ICON_KINDS, "tilewidth",
	                 ADV_METATILE_PX, "tileheight", ADV_METATILE_PX, "margin", 0, "spacing", 0, "tiles",
	                 tiles);
}

/* A plane that is smaller than the front one, as no real level's is, gets empty places. */
static json_t *plane_layer(struct writer *w, enum adv_layer which)
{
	const struct adv_tilemap *front = &w->level->layer[ADV_LAYER_FRONT];
	const struct adv_tilemap *plane = &w->level->layer[which];
	json_t *data = json_array();
	for (size_t y = 0; y < front->map_height; y++) {
		for (size_t x = 0; x < front->map_width; x++) {
			bool inside = x < plane->map_width && y < plane->map_height;
			json_array_append_new(
				data, json_integer(inside ? FIRST_METATILE_GID +
			                                            plane->map[y * plane->map_width + x]
			                                  : 0));
		}
	}
	return tiled_new_layer(&w->ids, "tilelayer", which == ADV_LAYER_BACK ? "back" : "front",
	                       json_pack("{si si so}", "width", front->map_width, "height", front->map_height,
	                                 "data", data));
}

static json_t *list_layer(struct writer *w, enum adv_list which)
{
	const struct adv_entities *list = &w->level->list[which];
	json_t *objects = json_array();
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
		int id = (int)icon_number(which, e->kind);
		const char *name = which == ADV_LIST_RINGS ? "" : adv_kind_name(which, e->kind);
		json_t *object = tiled_new_object(&w->ids, name, e->x, e->y,
		                                  json_pack("{si si si}", "gid", FIRST_ICON_GID + id, "width",
		                                            w->icon[id].width, "height", w->icon[id].height));
		if (e->cell_x * 8 >= ADV_REGION_PX)
			tiled_add_int(object, "cell_x", e->cell_x);
		if (e->cell_y * 8 >= ADV_REGION_PX)
			tiled_add_int(object, "cell_y", e->cell_y);
		add_data(object, which, e);
		json_array_append_new(objects, object);
	}
	return tiled_new_object_layer(&w->ids, adv_table_name(adv_list_table(which)), objects);
}

static json_t *all_layers(struct writer *w)
{
	json_t *layers = json_array();
	json_array_append_new(layers,
	                      tiled_new_layer(&w->ids, "imagelayer", "background",
	                                      json_pack("{ss sb sb sb}", "image", "background.png", "repeatx",
	                                                true, "repeaty", true, "locked", true)));
	json_array_append_new(layers, plane_layer(w, ADV_LAYER_BACK));
	json_array_append_new(layers, plane_layer(w, ADV_LAYER_FRONT));
	for (enum adv_list which = 0; which < ADV_LIST_COUNT; which++)
		json_array_append_new(layers, list_layer(w, which));
	json_t *start = tiled_new_point(&w->ids, "start", w->level->start_x, w->level->start_y);
	json_array_append_new(layers, tiled_new_object_layer(&w->ids, "start", json_pack("[o]", start)));
	return layers;
}

void extract_level_map(struct extractor *x, unsigned number)
{
	struct output out;
	if (!output_file_name(&out, &x->files, "%s/map.tmj", x->folder[number]))
		return;
	struct writer w = { .level = &x->level[number] };
	const struct adv_tilemap *front = &w.level->layer[ADV_LAYER_FRONT];
	json_t *tilesets = json_pack("[oo]", metatile_set(w.level), icon_set(&w, x));
	json_t *layers = all_layers(&w);
	json_t *map =
		tiled_new_map(&w.ids, front->map_width, front->map_height, ADV_METATILE_PX, tilesets, layers);
	const struct adv_entities *grid = &w.level->list[ADV_LIST_INTERACTABLES];
	if (grid->regions_x != adv_regions_across(front->map_width * ADV_METATILE_PX))
		tiled_add_int(map, "regions_x", grid->regions_x);
	if (grid->regions_y != adv_regions_across(front->map_height * ADV_METATILE_PX))
		tiled_add_int(map, "regions_y", grid->regions_y);
	output_json(&out, map);
}
