/* A state dump: one row of fields for each frame. See onsoku-dump(5). */
#ifndef IO_DUMP_H
#define IO_DUMP_H

#include <stdint.h>

enum dump_field {
	DUMP_FRAME,
	DUMP_KEYS,
	DUMP_X,
	DUMP_Y,
	DUMP_VX,
	DUMP_VY,
	DUMP_SPEED,
	DUMP_ANGLE,
	DUMP_FLAGS,
	DUMP_STATE,
	DUMP_ANIM,
	DUMP_VARIANT,
	DUMP_LAYER,
	DUMP_CAMX,
	DUMP_CAMY,
	DUMP_RINGS,
	DUMP_LIVES,
	DUMP_SCORE,
	DUMP_TIME,
	DUMP_RNG,
	DUMP_TASKS, /* the last of the default columns */
	DUMP_SCREEN,
	DUMP_SONGS,
	DUMP_LAG,
	DUMP_TORN,
	DUMP_X2, /* from here on the follower's, all 0 without one */
	DUMP_Y2,
	DUMP_VX2,
	DUMP_VY2,
	DUMP_SPEED2,
	DUMP_FLAGS2,
	DUMP_STATE2,
	DUMP_FIELD_COUNT
};

enum { DUMP_MAX_SONGS = 16 };

struct dump_row {
	int32_t value[DUMP_FIELD_COUNT]; /* for DUMP_SONGS, how many of `songs` are set */
	uint16_t songs[DUMP_MAX_SONGS];
};

#endif
