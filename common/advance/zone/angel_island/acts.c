/* Angel Island's settings. */
#include "advance/object/settings.h"
#include "advance/zone/angel_island/sandfall.h"

enum { ANIM_SAND_CYCLE = 823, ANIM_SAND_SPLASH = 552, ANIM_SAND_SPRAY = 568 };
enum { CLOUD_PRIORITY = 3, CLOUD_FRAMES_A_PIXEL = 4, CLOUD_WEIGHT = 12, SKY_WEIGHT = 16 };

/* The sky stands still, and clouds that lighten it drift to the right. Original: StageBgUpdate_Zone5Acts12.
 */
static void drift_clouds(struct game_state *g, const struct game_data *d)
{
	(void)d;
	struct adv_scroll *clouds = &g->video.scenery.veil;
	clouds->on = true;
	clouds->x = (uint8_t) - (g->stage.ticks / CLOUD_FRAMES_A_PIXEL);

	struct gba_effects *effects = &g->video.effects;
	effects->effect = GBA_EFFECT_MIX;
	effects->upper = 1 << 0;
	effects->lower = GBA_LAYER_ALL;
	effects->upper_weight = CLOUD_WEIGHT;
	effects->lower_weight = SKY_WEIGHT;
}

static const struct adv_object_settings objects = {
	.slide = { .anim = ANIM_SAND_SPRAY, .song = ADV_SONG_SAND },
	.waterfall = { .anim = ANIM_SAND_SPLASH, .step = adv_sandfall_step },
	.checkpoint = ADV_CHECKPOINT_POST,
	.goal = ADV_GOAL_SIGN,
	.bowl = { .is_stone = true },
};

const struct adv_act adv_angel_island_1_act = {
	.plays_whole = true,
	.veil = { .priority = CLOUD_PRIORITY },
	.scroll = drift_clouds,
	.palette_cycles = { { ANIM_SAND_CYCLE, 0 } },
	.objects = &objects,
	.next = ADV_ACT_5_2,
};

const struct adv_act adv_angel_island_2_act = {
	.plays_whole = true,
	.veil = { .priority = CLOUD_PRIORITY },
	.scroll = drift_clouds,
	.palette_cycles = { { ANIM_SAND_CYCLE, 0 } },
	.objects = &objects,
	.next = ADV_ACT_6_1,
};
