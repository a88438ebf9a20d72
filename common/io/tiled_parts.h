/* What the parts of the Tiled reader share. */
#ifndef IO_TILED_PARTS_H
#define IO_TILED_PARTS_H

#include <jansson.h>
#include <stdint.h>

#include "base/bytes.h"
#include "base/error.h"

/* The files of one map, each read once. */
struct tiled_files {
	json_t *by_name;
	size_t bytes;
};

/* Gives the file `name`, which is relative to the file `beside` unless that is NULL. The result belongs to
 * `files`. A file in XML comes back in the shape that it has in JSON. */
json_t *tiled_file(struct tiled_files *files, const json_t *beside, const char *name, struct error *err);

json_t *tiled_parse_xml(struct slice text, struct error *err);

/* Decodes a tile layer of just `count` tiles into global ids. */
bool tiled_layer_ids(const json_t *layer, uint32_t *id, size_t count, struct error *err);

/* These give "" and 0 for what is missing. */
static inline const char *tiled_string(const json_t *object, const char *key)
{
	const char *text = json_string_value(json_object_get(object, key));
	return text ? text : "";
}

static inline double tiled_number(const json_t *object, const char *key)
{
	return json_number_value(json_object_get(object, key));
}

static inline json_int_t tiled_whole(const json_t *object, const char *key)
{
	return json_integer_value(json_object_get(object, key));
}

#endif
