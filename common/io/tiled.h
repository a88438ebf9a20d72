/* Reads a map that Tiled saved as JSON or XML, as Tiled shows it: with its groups flattened, its offsets
 * applied, and its external tilesets and templates read. What the layers and objects mean is the game's
 * business. */
#ifndef IO_TILED_H
#define IO_TILED_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { TILED_MAX_LAYERS = 16 /* of tiles */ };
enum { TILED_FLIP_X = 8, TILED_FLIP_Y = 4, TILED_TURNED = 2 | 1 };

/* What a game asks of its maps. */
struct tiled_form {
	const char *tileset; /* the name of the one that tile layers are painted with, a plural */
	unsigned tiles;      /* how many of its tiles there are, at most 65,535 */
	unsigned tile_px;
	unsigned max_width, max_height; /* in tiles */
	bool first_is_blank;            /* tile 0 is as good as none, so an offset may push it off the map */
};

struct tiled_cell {
	uint16_t tile; /* 0 too where nothing is painted */
	uint8_t flips;
	bool painted;
};

struct tiled_layer {
	const char *name;
	struct tiled_cell *cell; /* the map's width by its height, in rows from the top */
};

/* Whose custom properties count, the strongest first. */
struct tiled_properties {
	const struct json_t *owner[3];
};

/* No string is NULL. */
struct tiled_object {
	long long id;
	const char *layer, *name, *class;
	const char *tile_class, *tileset; /* of its icon */
	int tile;                         /* its icon's number in that tileset, or -1 */
	double x, y, rotation;            /* pixels from the map's top left corner, and degrees */
	uint8_t flips;
	struct tiled_properties properties;
};

struct tiled_map {
	unsigned width, height; /* in tiles; more than the file says if an offset moved tiles past its edge */
	struct tiled_properties properties;
	struct tiled_layer layer[TILED_MAX_LAYERS];
	size_t layer_count;
	struct tiled_object *object; /* in the file's order */
	size_t object_count;
	struct json_t *files; /* which the strings point into */
};

/* Whether the folder has the map `stem`. Its .tmx counts unless there is a .tmj that is not as it was
 * extracted. With neither, `path` is that of the .tmj. */
bool tiled_find(char path[PATH_MAX], const char *folder, const char *stem);

/* A failure's message names the place, and the caller adds `path`. Freeing is safe after a failure. */
bool tiled_load(struct tiled_map *map, const char *path, const struct tiled_form *form, struct error *err);
void tiled_free(struct tiled_map *map);

bool tiled_has_property(const struct tiled_properties *properties, const char *name);
/* Leaves `out` alone if there is no such property. Letter case is ignored. */
bool tiled_integer(const struct tiled_properties *properties, const char *name, int low, int high, int *out,
                   struct error *err);
bool tiled_flag(const struct tiled_properties *properties, const char *name, bool *out, struct error *err);
/* One of `words`, which end with NULL, or a number up to `high`. */
bool tiled_choice(const struct tiled_properties *properties, const char *name, const char *const *words,
                  int high, int *out, struct error *err);

/* Remarks on the first property of the object's own that is none of `known`, and says whether it did. */
bool tiled_remark_on_stranger(const char *path, const struct tiled_object *object, const char *kind,
                              const char *const *known, size_t count);

/* Puts the object's id and position in front of the cause, and returns false. */
bool tiled_blame(const struct tiled_object *object, struct error *err);

#endif
