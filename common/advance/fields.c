#include "advance/fields.h"

#include "advance/data/level.h"
#include "advance/data/names.h"

static const char *act_name(unsigned level)
{
	return level < ADV_LEVEL_COUNT ? adv_level_act(level) : NULL;
}

const struct dump_field adv_fields[DUMP_FIELD_COUNT] = {
	[DUMP_FRAME] = { .name = "frame" },
	[DUMP_KEYS] = { .name = "keys", .hex_digits = 3 },
	[DUMP_X] = { .name = "x" },
	[DUMP_Y] = { .name = "y" },
	[DUMP_VX] = { .name = "vx" },
	[DUMP_VY] = { .name = "vy" },
	[DUMP_SPEED] = { .name = "speed" },
	[DUMP_ANGLE] = { .name = "angle" },
	[DUMP_FLAGS] = { .name = "flags", .hex_digits = 8 },
	[DUMP_STATE] = { .name = "state" },
	[DUMP_ANIM] = { .name = "anim" },
	[DUMP_VARIANT] = { .name = "variant" },
	[DUMP_LAYER] = { .name = "layer" },
	[DUMP_CAMX] = { .name = "camx" },
	[DUMP_CAMY] = { .name = "camy" },
	[DUMP_RINGS] = { .name = "rings" },
	[DUMP_LIVES] = { .name = "lives" },
	[DUMP_SCORE] = { .name = "score" },
	[DUMP_TIME] = { .name = "time" },
	[DUMP_RNG] = { .name = "rng", .hex_digits = 8 },
	[DUMP_TASKS] = { .name = "tasks" },
	[DUMP_SCREEN] = { .name = "screen", .hex_digits = 8, .role = DUMP_ROLE_SCREEN },
	[DUMP_SONGS] = { .name = "songs", .role = DUMP_ROLE_SONGS },
	[DUMP_LAG] = { .name = "lag", .role = DUMP_ROLE_EMULATOR },
	[DUMP_TORN] = { .name = "torn", .role = DUMP_ROLE_TORN },
	[DUMP_X2] = { .name = "x2" },
	[DUMP_Y2] = { .name = "y2" },
	[DUMP_VX2] = { .name = "vx2" },
	[DUMP_VY2] = { .name = "vy2" },
	[DUMP_SPEED2] = { .name = "speed2" },
	[DUMP_FLAGS2] = { .name = "flags2", .hex_digits = 8 },
	[DUMP_STATE2] = { .name = "state2" },
	[DUMP_ACT] = { .name = "act", .word = act_name },
};
