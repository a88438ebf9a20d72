/* Angel Island's settings. */
#include "advance/object/settings.h"
#include "advance/zone/angel_island/sandfall.h"

enum { ANIM_SAND_CYCLE = 823, ANIM_SAND_SPLASH = 552, ANIM_SAND_SPRAY = 568 };

static const struct adv_object_settings objects = {
	.slide = { .anim = ANIM_SAND_SPRAY, .song = ADV_SONG_SAND },
	.waterfall = { .anim = ANIM_SAND_SPLASH, .step = adv_sandfall_step },
	.checkpoint = ADV_CHECKPOINT_POST,
	.goal = ADV_GOAL_SIGN,
	.bowl = { .is_stone = true },
};

const struct adv_act adv_angel_island_1_act = {
	.palette_cycles = { { ANIM_SAND_CYCLE, 0 } },
	.objects = &objects,
	.next = ADV_ACT_5_2,
};

const struct adv_act adv_angel_island_2_act = {
	.palette_cycles = { { ANIM_SAND_CYCLE, 0 } },
	.objects = &objects,
	.next = ADV_ACT_6_1,
};
