/* The fields of Sonic Advance's state dump. See onsoku-dump(5). */
#ifndef ADVANCE_FIELDS_H
#define ADVANCE_FIELDS_H

#include "advance/scenes.h"
#include "game/fields.h"

enum adv_field {
	DUMP_KEYS = DUMP_FRAME + 1,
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
	DUMP_X2, /* these seven are the follower's, all 0 without one */
	DUMP_Y2,
	DUMP_VX2,
	DUMP_VY2,
	DUMP_SPEED2,
	DUMP_FLAGS2,
	DUMP_STATE2,
	DUMP_ACT,
	DUMP_SCENE,
	DUMP_FIELD_COUNT
};

extern const struct dump_field adv_fields[DUMP_FIELD_COUNT];

/* Outside the acts, marks the fields of the players, the camera, the clock and the act as absent. */
void adv_fields_set_scene(struct dump_row *row, enum adv_scene scene);

#endif
