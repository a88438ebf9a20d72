#include "advance/fields.h"

#include "advance/data/level.h"
#include "advance/data/names.h"

static const char *act_name(unsigned level)
{
	return level < ADV_LEVEL_COUNT ? adv_level_act(level) : NULL;
}

static const char *scene_name(unsigned scene)
{
	static const char *const names[ADV_SCENE_COUNT] = {
		"act",     "demo",   "language", "logo",   "intro",   "title", "menu",    "select", "course",
		"options", "player", "sound",    "attack", "records", "lobby", "special", "ending", "credits"
	};
	return scene < ADV_SCENE_COUNT ? names[scene] : NULL;
}

const struct dump_field adv_fields[DUMP_FIELD_COUNT] = {
	[DUMP_FRAME] = { .name = "frame" },
	[DUMP_KEYS] = { .name = "keys", .hex_digits = 3 },
	[DUMP_X] = { .name = "x", .optional = true },
	[DUMP_Y] = { .name = "y", .optional = true },
	[DUMP_VX] = { .name = "vx", .optional = true },
	[DUMP_VY] = { .name = "vy", .optional = true },
	[DUMP_SPEED] = { .name = "speed", .optional = true },
	[DUMP_ANGLE] = { .name = "angle", .optional = true },
	[DUMP_FLAGS] = { .name = "flags", .hex_digits = 8, .optional = true },
	[DUMP_STATE] = { .name = "state", .optional = true },
	[DUMP_ANIM] = { .name = "anim", .optional = true },
	[DUMP_VARIANT] = { .name = "variant", .optional = true },
	[DUMP_LAYER] = { .name = "layer", .optional = true },
	[DUMP_CAMX] = { .name = "camx", .optional = true },
	[DUMP_CAMY] = { .name = "camy", .optional = true },
	[DUMP_RINGS] = { .name = "rings" },
	[DUMP_LIVES] = { .name = "lives" },
	[DUMP_SCORE] = { .name = "score" },
	[DUMP_TIME] = { .name = "time", .optional = true },
	[DUMP_RNG] = { .name = "rng", .hex_digits = 8 },
	[DUMP_TASKS] = { .name = "tasks" },
	[DUMP_SCREEN] = { .name = "screen", .hex_digits = 8, .role = DUMP_ROLE_SCREEN },
	[DUMP_SONGS] = { .name = "songs", .role = DUMP_ROLE_SONGS },
	[DUMP_LAG] = { .name = "lag", .role = DUMP_ROLE_EMULATOR },
	[DUMP_TORN] = { .name = "torn", .role = DUMP_ROLE_TORN },
	[DUMP_X2] = { .name = "x2", .optional = true },
	[DUMP_Y2] = { .name = "y2", .optional = true },
	[DUMP_VX2] = { .name = "vx2", .optional = true },
	[DUMP_VY2] = { .name = "vy2", .optional = true },
	[DUMP_SPEED2] = { .name = "speed2", .optional = true },
	[DUMP_FLAGS2] = { .name = "flags2", .hex_digits = 8, .optional = true },
	[DUMP_STATE2] = { .name = "state2", .optional = true },
	[DUMP_ACT] = { .name = "act", .word = act_name },
	[DUMP_SCENE] = { .name = "scene", .word = scene_name },
};

void adv_fields_set_scene(struct dump_row *row, enum adv_scene scene)
{
	row->value[DUMP_SCENE] = (int32_t)scene;
	if (scene <= ADV_SCENE_DEMO)
		return;
	row->value[DUMP_ACT] = -1;
	for (int field = 0; field < DUMP_FIELD_COUNT; field++)
		if (adv_fields[field].optional)
			row->value[field] = DUMP_ABSENT;
}
