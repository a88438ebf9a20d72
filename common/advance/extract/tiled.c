/* A level as a Tiled map. */
#include <stdlib.h>

#include "advance/extract/icons.h"
#include "advance/extract/mosaic.h"

/* Past every metatile, so that adding some shifts no icon. */
enum { FIRST_METATILE_GID = 1, FIRST_ICON_GID = FIRST_METATILE_GID + ADV_MAX_METATILES };

struct writer {
	const struct adv_level *level;
	int layers, objects; /* the last id given to each */
	struct {
		int width, height;
	} icon[ICON_KINDS];
};

static void add_property(json_t *owner, const char *name, int value)
{
	if (!json_object_get(owner, "properties"))
		json_object_set_new(owner, "properties", json_array());
	json_array_append_new(json_object_get(owner, "properties"),
	                      json_pack("{ss ss si}", "name", name, "type", "int", "value", value));
}

static void add_data(json_t *owner, enum adv_list list, const struct adv_entity *e)
{
	for (unsigned i = 0; i + 3 < adv_list_record_size(list); i++)
		add_property(owner, (const char[]){ 'd', 'a', 't', 'a', (char)('0' + i), 0 },
		             adv_entity_value(e, i));
}

static json_t *metatile_set(const struct adv_level *level)
{
	int rows = ((int)adv_level_planes(level).metatile_count + MOSAIC_TILESET_COLUMNS - 1) /
	           MOSAIC_TILESET_COLUMNS;
	return json_pack("{ss si ss si si si si si si si si}", "name", "metatiles", "firstgid",
	                 FIRST_METATILE_GID, "image", "metatiles.png", "imagewidth",
	                 MOSAIC_TILESET_COLUMNS * ADV_METATILE_PX, "imageheight", rows * ADV_METATILE_PX,
	                 "columns", MOSAIC_TILESET_COLUMNS, "tilecount", rows * MOSAIC_TILESET_COLUMNS,
	                 "tilewidth", ADV_METATILE_PX, "tileheight", ADV_METATILE_PX, "margin", 0, "spacing",
	                 0);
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
			add_data(tile, list, &(struct adv_entity){ 0 });
			json_array_append_new(tiles, tile);
		}
	}
	return json_pack("{ss si ss si si si si si si so}", "name", "objects", "firstgid", FIRST_ICON_GID,
	                 "objectalignment", "center", "columns", 0, "tilecount", ICON_KINDS, "tilewidth",
	                 ADV_METATILE_PX, "tileheight", ADV_METATILE_PX, "margin", 0, "spacing", 0, "tiles",
	                 tiles);
}

static json_t *layer_of(struct writer *w, const char *type, const char *name, json_t *fields)
{
	json_t *layer = json_pack("{si ss ss si si si sb}", "id", ++w->layers, "type", type, "name", name,
	                          "x", 0, "y", 0, "opacity", 1, "visible", true);
	json_object_update_new(layer, fields);
	return layer;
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
	return layer_of(w, "tilelayer", which == ADV_LAYER_BACK ? "back" : "front",
	                json_pack("{si si so}", "width", front->map_width, "height", front->map_height,
	                          "data", data));
}

static json_t *object_of(struct writer *w, const char *name, int x, int y, json_t *fields)
{
	json_t *object = json_pack("{si ss si si si sb}", "id", ++w->objects, "name", name, "x", x, "y", y,
	                           "rotation", 0, "visible", true);
	json_object_update_new(object, fields);
	return object;
}

static json_t *object_layer(struct writer *w, const char *name, json_t *objects)
{
	return layer_of(w, "objectgroup", name,
	                json_pack("{ss so}", "draworder", "index", "objects", objects));
}

static json_t *list_layer(struct writer *w, enum adv_list which)
{
	const struct adv_entities *list = &w->level->list[which];
	json_t *objects = json_array();
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
		int id = (int)icon_number(which, e->kind);
		const char *name = which == ADV_LIST_RINGS ? "" : adv_kind_name(which, e->kind);
		json_t *object = object_of(w, name, e->x, e->y,
		                           json_pack("{si si si}", "gid", FIRST_ICON_GID + id, "width",
		                                     w->icon[id].width, "height", w->icon[id].height));
		if (e->cell_x * 8 >= ADV_REGION_PX)
			add_property(object, "cell_x", e->cell_x);
		if (e->cell_y * 8 >= ADV_REGION_PX)
			add_property(object, "cell_y", e->cell_y);
		add_data(object, which, e);
		json_array_append_new(objects, object);
	}
	return object_layer(w, adv_table_name(adv_list_table(which)), objects);
}

static json_t *all_layers(struct writer *w)
{
	json_t *layers = json_array();
	json_array_append_new(layers, layer_of(w, "imagelayer", "background",
	                                       json_pack("{ss sb sb sb}", "image", "background.png",
	                                                 "repeatx", true, "repeaty", true, "locked", true)));
	json_array_append_new(layers, plane_layer(w, ADV_LAYER_BACK));
	json_array_append_new(layers, plane_layer(w, ADV_LAYER_FRONT));
	for (enum adv_list which = 0; which < ADV_LIST_COUNT; which++)
		json_array_append_new(layers, list_layer(w, which));
	json_t *start = object_of(w, "start", w->level->start_x, w->level->start_y,
	                          json_pack("{sb si si}", "point", true, "width", 0, "height", 0));
	json_array_append_new(layers, object_layer(w, "start", json_pack("[o]", start)));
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
	json_t *map = json_pack("{ss ss ss ss sb si si si si si si so so}", "type", "map", "version", "1.8",
	                        "orientation", "orthogonal", "renderorder", "right-down", "infinite", false,
	                        "width", front->map_width, "height", front->map_height, "tilewidth",
	                        ADV_METATILE_PX, "tileheight", ADV_METATILE_PX, "nextlayerid", w.layers + 1,
	                        "nextobjectid", w.objects + 1, "tilesets", tilesets, "layers", layers);
	const struct adv_entities *grid = &w.level->list[ADV_LIST_INTERACTABLES];
	if (grid->regions_x != adv_regions_across(front->map_width * ADV_METATILE_PX))
		add_property(map, "regions_x", grid->regions_x);
	if (grid->regions_y != adv_regions_across(front->map_height * ADV_METATILE_PX))
		add_property(map, "regions_y", grid->regions_y);
	output_json(&out, map);
}
