/* A part of an act that is shown with other art than the act starts with, or with only a part of the
 * background's layout behind it. Such a layout also holds what the act's events show, side by side. */
#ifndef CLASSIC_LEVEL_SCENE_H
#define CLASSIC_LEVEL_SCENE_H

#include "classic/level/level.h"

struct classic_area {
	uint16_t left, top, width, height; /* in chunks */
};

#define CLASSIC_EVERYWHERE                                                                                   \
	{                                                                                                    \
		0, 0, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS                                                  \
	}

/* The first of an act's scenes that holds a chunk is that chunk's. */
struct classic_scene {
	struct classic_place place;
	struct classic_area area[CLASSIC_PLANES];
	/* What a map shows behind the foreground's area: this part of the background, from the area's top. It
	 * repeats sideways, and downward from the row `repeat` of its own. */
	struct classic_area backdrop;
	uint8_t repeat;
	uint16_t shift; /* of the backdrop to the right, in pixels; less than its width */
	/* Loads its art and colours over those of a copy of the act; NULL if it has the act's. */
	bool (*load)(struct classic_level *level, const struct classic_source *source, struct error *err);
	bool is_dry;    /* it is stored below the water's surface, and shown above */
	bool is_unseen; /* the camera never comes there, so the pictures leave it empty */
	bool is_margin; /* it is no part of the course, so a map is black there, or ends before it */
	/* The backdrop is drawn only once, with a plain colour above it, and below it too if `repeat` is 0.
	 */
	bool has_horizon;
	uint16_t top; /* where such a backdrop begins, in pixels; if 0, it is level with the act's start */
	bool is_tint; /* `load` changes only colours, and the backdrop takes those too */
	/* Where the layout keeps the chunks that an event copies over the foreground's area, such as the
	 * inside of a building. A map shows those. The column is 0 if there are none. */
	struct {
		uint16_t column, row;
	} copied_from;
};

/* For the part of a layout that only keeps such chunks, which a map leaves empty. */
#define CLASSIC_NOTHING_COPIED .copied_from = { CLASSIC_MAX_COLUMNS, 0 }

/* An act whose whole background is behind all of it, and the fields that say how. */
#define CLASSIC_BACKDROP(zone, act, ...)                                                                     \
	{                                                                                                    \
		{ zone, act }, { CLASSIC_EVERYWHERE }, .backdrop = CLASSIC_EVERYWHERE, __VA_ARGS__           \
	}

#endif
