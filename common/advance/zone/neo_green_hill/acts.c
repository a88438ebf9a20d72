/* Neo Green Hill's settings. */
#include "advance/object/settings.h"

enum { ANIM_WATER_CYCLE = 814, ANIM_FALLS_CYCLE = 815, ANIM_SEA_CYCLE = 820 };

/* Three bands of drifting cloud, still islands, then a sea whose lines slide faster the
 * nearer they are. Original: StageBgUpdate_Zone1Acts12. */
static struct gba_scroll sky_and_sea(int line, int camera_x, const struct adv_scenery *scenery)
{
	enum { MIDDLE_CLOUDS = 8, LOW_CLOUDS = 24, ISLANDS = 40, SEA = 88, HORIZON = 86 };
	struct gba_scroll scroll = { .y = (int16_t)line };
	if (scenery->stalls)
		line = min32(line, MIDDLE_CLOUDS);
	if (line < ISLANDS)
		scroll.x = (uint8_t)(scenery->ticks >> (4 + (line >= MIDDLE_CLOUDS) + (line >= LOW_CLOUDS)));
	else if (line < SEA)
		scroll.mirrored = true; /* a cloud is cut at the map's side */
	else
		scroll.x = (uint8_t)((line - HORIZON) * camera_x >> 8);
	return scroll;
}

static const struct adv_object_settings objects = {
	.slide = ADV_WATER_SLIDE,
	.waterfall = ADV_WATERFALL,
	.checkpoint = ADV_CHECKPOINT_POST,
	.goal = ADV_GOAL_SIGN,
};

const struct adv_act adv_neo_green_hill_1_act = {
	.plays_whole = true,
	.background = sky_and_sea,
	.palette_cycles = { { ANIM_WATER_CYCLE, 0 }, { ANIM_FALLS_CYCLE, 0 } },
	.objects = &objects,
	.next = ADV_ACT_1_2,
};

const struct adv_act adv_neo_green_hill_2_act = {
	.plays_whole = true,
	.background = sky_and_sea,
	.palette_cycles = { { ANIM_WATER_CYCLE, 0 },
	                    { ANIM_FALLS_CYCLE, 0 },
	                    { ANIM_SEA_CYCLE, 1 },
	                    { ANIM_SEA_CYCLE, 0 } },
	.boss_arena = 768,
	.objects = &objects,
	.next = ADV_ACT_2_1,
};
