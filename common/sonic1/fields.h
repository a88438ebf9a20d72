/* The fields of Sonic 1's state dump. See onsoku-dump(5). */
#ifndef SONIC1_FIELDS_H
#define SONIC1_FIELDS_H

#include "game/fields.h"

enum s1_field {
	S1_DUMP_KEYS = DUMP_FRAME + 1,
	S1_DUMP_X,
	S1_DUMP_Y,
	S1_DUMP_VX,
	S1_DUMP_VY,
	S1_DUMP_SPEED,
	S1_DUMP_ANGLE,
	S1_DUMP_FLAGS,
	S1_DUMP_STATE,
	S1_DUMP_ANIM,
	S1_DUMP_CAMX,
	S1_DUMP_CAMY,
	S1_DUMP_RINGS,
	S1_DUMP_LIVES,
	S1_DUMP_SCORE,
	S1_DUMP_TIME,
	S1_DUMP_RNG,
	S1_DUMP_OBJECTS, /* the last of the default columns */
	S1_DUMP_MODE,
	S1_DUMP_LEVEL,
	S1_DUMP_SLOTS,
	S1_DUMP_SONGS,
	S1_DUMP_VBLANKS,
	S1_DUMP_LAG,
	S1_DUMP_SCREEN,
	S1_DUMP_FIELD_COUNT
};

extern const struct dump_field s1_fields[S1_DUMP_FIELD_COUNT];

#endif
