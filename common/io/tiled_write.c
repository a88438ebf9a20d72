#include "io/tiled_write.h"

static void add_property(json_t *owner, const char *name, const char *type, json_t *value)
{
	if (!json_object_get(owner, "properties"))
		json_object_set_new(owner, "properties", json_array());
	json_array_append_new(json_object_get(owner, "properties"),
	                      json_pack("{ss ss so}", "name", name, "type", type, "value", value));
}

void tiled_add_int(json_t *owner, const char *name, int value)
{
	add_property(owner, name, "int", json_integer(value));
}

void tiled_add_flag(json_t *owner, const char *name, bool value)
{
	add_property(owner, name, "bool", json_boolean(value));
}

void tiled_add_word(json_t *owner, const char *name, const char *value)
{
	add_property(owner, name, "string", json_string(value));
}

void tiled_add_true(json_t *owner, const char *name)
{
	tiled_add_flag(owner, name, true);
}

json_t *tiled_new_layer(struct tiled_ids *ids, const char *type, const char *name, json_t *fields)
{
	json_t *layer = json_pack("{si ss ss si si si sb}", "id", ++ids->layers, "type", type, "name", name,
	                          "x", 0, "y", 0, "opacity", 1, "visible", true);
	json_object_update_new(layer, fields);
	return layer;
}

json_t *tiled_new_object(struct tiled_ids *ids, const char *name, int x, int y, json_t *fields)
{
	json_t *object = json_pack("{si ss si si si sb}", "id", ++ids->objects, "name", name, "x", x, "y", y,
	                           "rotation", 0, "visible", true);
	json_object_update_new(object, fields);
	return object;
}

json_t *tiled_new_point(struct tiled_ids *ids, const char *name, int x, int y)
{
	return tiled_new_object(ids, name, x, y,
	                        json_pack("{sb si si}", "point", true, "width", 0, "height", 0));
}

json_t *tiled_new_object_layer(struct tiled_ids *ids, const char *name, json_t *objects)
{
	return tiled_new_layer(ids, "objectgroup", name,
	                       json_pack("{ss so}", "draworder", "index", "objects", objects));
}

json_t *tiled_new_sheet(const char *name, int columns, int rows, int tile_px)
{
	return json_pack("{ss si ss+ si si si si si si si si}", "name", name, "firstgid", 1, "image", name,
	                 ".png", "imagewidth", columns * tile_px, "imageheight", rows * tile_px, "columns",
	                 columns, "tilecount", rows * columns, "tilewidth", tile_px, "tileheight", tile_px,
	                 "margin", 0, "spacing", 0);
}

json_t *tiled_new_map(const struct tiled_ids *ids, int width, int height, int tile_px, json_t *tilesets,
                      json_t *layers)
{
	return json_pack("{ss ss ss ss sb si si si si si si so so}", "type", "map", "version", "1.8",
	                 "orientation", "orthogonal", "renderorder", "right-down", "infinite", false, "width",
	                 width, "height", height, "tilewidth", tile_px, "tileheight", tile_px, "nextlayerid",
	                 ids->layers + 1, "nextobjectid", ids->objects + 1, "tilesets", tilesets, "layers",
	                 layers);
}
