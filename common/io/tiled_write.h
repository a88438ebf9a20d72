/* The pieces of a Tiled map in JSON. Each function takes the references that it is given. */
#ifndef IO_TILED_WRITE_H
#define IO_TILED_WRITE_H

#include <jansson.h>
#include <stdbool.h>

/* The last id given to each; it starts as zeros. */
struct tiled_ids {
	int layers, objects;
};

void tiled_add_int(json_t *owner, const char *name, int value);
void tiled_add_flag(json_t *owner, const char *name, bool value);
void tiled_add_word(json_t *owner, const char *name, const char *value);
void tiled_add_true(json_t *owner, const char *name);

/* `fields` are added to the usual ones, or replace them. */
json_t *tiled_new_layer(struct tiled_ids *ids, const char *type, const char *name, json_t *fields);
json_t *tiled_new_object(struct tiled_ids *ids, const char *name, int x, int y, json_t *fields);
json_t *tiled_new_point(struct tiled_ids *ids, const char *name, int x, int y);
json_t *tiled_new_object_layer(struct tiled_ids *ids, const char *name, json_t *objects);

/* A tileset with the first gid, from the picture NAME.png. */
json_t *tiled_new_sheet(const char *name, int columns, int rows, int tile_px);
json_t *tiled_new_map(const struct tiled_ids *ids, int width, int height, int tile_px, json_t *tilesets,
                      json_t *layers);

#endif
