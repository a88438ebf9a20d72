/* Secret Base's settings. */
#include "advance/object/settings.h"
#include "advance/zone/secret_base/spotlights.h"

enum { MAP_SIDE = 256, STALL_LINE = 16 };

/* A girder that hangs in front of the wall: some lines of the background's map, scrolled by themselves. */
struct girder {
	int16_t map_bottom, height;
	int16_t sixths; /* of the camera's speed */
	int16_t x, y;
};

/* A wall whose pattern repeats every 64 lines, behind four girders.
 * Original: StageBgUpdate_Zone2_Interior. */
static struct gba_scroll wall_or_girder(int line, int camera_x, const struct adv_scenery *scenery)
{
	enum { WALL_HEIGHT = 64 };
	static const struct girder girders[] = {
		{ 104, 24, 4, 96, 288 }, { 80, 16, 3, 64, 128 }, { 80, 16, 3, 32, 64 }, { 80, 16, 3, 0, 0 }
	};
	for (const struct girder *it = girders; it < girders + COUNT_OF(girders); it++) {
		int bottom = (uint8_t) - (scenery->y * it->sixths / 6 + it->y);
		if (line < bottom && line >= bottom - it->height)
			return (struct gba_scroll){ .x = (uint8_t)(camera_x * it->sixths / 6 + it->x),
				                    .y = (int16_t)(it->map_bottom + line - bottom) };
	}
	return (struct gba_scroll){ .x = (uint8_t)(camera_x >> 2),
		                    .y = (int16_t)((line + (scenery->y >> 2)) & (WALL_HEIGHT - 1)) };
}

/* Once the lines stall, the rest of the picture runs on down the map, past the wall and the girders. */
static struct gba_scroll factory(int line, int camera_x, const struct adv_scenery *scenery)
{
	int last_set = scenery->stalls ? min32(line, STALL_LINE) : line;
	struct gba_scroll scroll = wall_or_girder(last_set, camera_x, scenery);
	scroll.y = (int16_t)(scroll.y + line - last_set);
	return scroll;
}

/* The first act begins outdoors, under a night sky. Original: StageBgUpdate_Zone2Act1. */
static struct gba_scroll sky_then_factory(int line, int camera_x, const struct adv_scenery *scenery)
{
	enum { DOOR = 1488, SLOWNESS = 78, SKY_TOP = 2 * MAP_SIDE - GBA_HEIGHT };
	if (scenery->just_loaded)
		return (struct gba_scroll){ .y = (int16_t)line };
	if (camera_x >= DOOR)
		return factory(line, camera_x, scenery);
	return (struct gba_scroll){ .x = (int16_t)(camera_x / SLOWNESS),
		                    .y = (int16_t)(SKY_TOP + clamp32(line, 0, GBA_HEIGHT - 1)) };
}

static const struct adv_object_settings objects = {
	.checkpoint = ADV_CHECKPOINT_POST,
	.goal = ADV_GOAL_SIGN,
	.trampoline = { .is_steel = true },
	.marble_pipe = { .centres = true },
	.zip_line = ADV_STEEL_ZIP_LINE,
	.pipe = ADV_BASE_PIPE,
};

const struct adv_act adv_secret_base_1_act = {
	.plays_whole = true,
	.sky = { .columns = 32, .rows = 64, .endless = true },
	.background = sky_then_factory,
	.line_effects = adv_spotlights_shape,
	.start_events = adv_spotlights_start,
	.palette_cycles = { { .anim = 819 }, { .anim = 845 }, { .anim = 849 } },
	.objects = &objects,
	.next = ADV_ACT_2_2,
};

const struct adv_act adv_secret_base_2_act = {
	.plays_whole = true,
	.sky = { .endless = true },
	.background = factory,
	.palette_cycles = { { .anim = 819 }, { .anim = 845 }, { .anim = 849 } },
	.objects = &objects,
	.next = ADV_ACT_3_1,
};
