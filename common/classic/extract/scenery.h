/* An act's chunks, drawn with the art and colours of each of its scenes. */
#ifndef CLASSIC_EXTRACT_SCENERY_H
#define CLASSIC_EXTRACT_SCENERY_H

#include "classic/extract/act.h"

enum { SCENERY_MAX_SCENES = 16, SCENERY_MAX_CHUNK_PX = 256 };

struct scenery {
	const struct classic_level *level;
	/* The last is the act as it is loaded, with all of its background behind it. */
	struct setting {
		struct classic_scene scene;
		struct image chunks; /* as from act_draw_chunks; no pixels if they are the last one's */
		uint16_t palette[MD_COLOURS];
		uint8_t above[SCENERY_MAX_CHUNK_PX],
			below[SCENERY_MAX_CHUNK_PX]; /* a backdrop with a horizon */
	} setting[SCENERY_MAX_SCENES];
	size_t count;
};

/* A scene whose art is not found has the act's. False after a failure; close it either way. */
bool scenery_open(struct scenery *scenery, const struct act_files *f);
void scenery_close(struct scenery *scenery);

/* One row of a chunk's pixels, and the number of the setting that has their colours. */
struct scenery_row {
	const uint8_t *pixels;
	size_t setting;
};

/* `y` is in pixels. A place outside the layout has chunk 0. */
struct scenery_row scenery_plane(const struct scenery *scenery, enum classic_plane plane, size_t column,
                                 size_t y);
/* The foreground on a map, which shows what events copy into it. */
struct scenery_row scenery_front(const struct scenery *scenery, size_t column, size_t y);
/* The scene that holds this place of the foreground; both are in pixels. */
const struct setting *scenery_setting(const struct scenery *scenery, size_t x, size_t y);
/* How many columns of chunks a map has: those of the foreground, less a margin on the right. */
size_t scenery_columns(const struct scenery *scenery);
/* Likewise its rows, less a margin at the bottom. */
size_t scenery_rows(const struct scenery *scenery);
/* What a map shows behind that place of the foreground. The pixels may be in `room`. */
struct scenery_row scenery_backdrop(const struct scenery *scenery, size_t column, size_t y,
                                    uint8_t room[SCENERY_MAX_CHUNK_PX]);

#endif
