/* Ice Mountain's settings. */
#include "advance/object/settings.h"

enum { ANIM_GLITTER_CYCLE = 821, ANIM_ICE_CYCLE = 822, ANIM_SLIDE = 562 };
enum { SKY_SPARE_X = 16, SKY_SPARE_Y = 352, FULL = 16 };

/* The sky spans the act, and snow drifts in front of everything. Original: StageBgUpdate_Zone4Acts12. */
static void scroll(struct game_state *g, const struct game_data *d)
{
	const struct adv_collision *size = &adv_level_of(g, d)->collision;
	struct adv_scenery *scenery = &g->video.scenery;
	struct gba_effects *effects = &g->video.effects;
	int x = scenery->x - scenery->loop_x;
	scenery->sky.x = (int16_t)(x * SKY_SPARE_X / max32(size->width - GBA_WIDTH, 1));
	scenery->sky.y = (int16_t)(scenery->y * SKY_SPARE_Y / max32(size->height - GBA_HEIGHT, 1));
	scenery->veil.x = (uint8_t)(x + (x >> 2) + (scenery->ticks >> 2));
	scenery->veil.y = (uint8_t)(scenery->y - scenery->ticks);
	scenery->veil.on = !g->water.filled_screen;

	effects->effect = GBA_EFFECT_MIX;
	effects->upper = 1 << 0;
	effects->lower = GBA_LAYER_ALL;
	effects->upper_weight = effects->lower_weight = FULL;
}

#define ICY_OBJECTS                                                                                          \
	.slide = { .anim = ANIM_SLIDE }, .waterfall = ADV_WATERFALL, .checkpoint = ADV_CHECKPOINT_POST,      \
	.moving_floor = { .is_snow = true }, .zip_line = ADV_ICY_ZIP_LINE

static const struct adv_object_settings first_objects = { ICY_OBJECTS, .goal = ADV_GOAL_SIGN };
/* The second act's only goal is for races. */
static const struct adv_object_settings second_objects = { ICY_OBJECTS };

#define ICE_MOUNTAIN                                                                                         \
	.plays_whole = true, .sky = { .columns = 32, .rows = 64 }, .veil = { .endless = true },              \
	.scroll = scroll, .palette_cycles = { { ANIM_ICE_CYCLE, 0 }, { ANIM_GLITTER_CYCLE, 0 } }

const struct adv_act adv_ice_mountain_1_act = {
	ICE_MOUNTAIN,
	.water_level = 1546,
	.objects = &first_objects,
	.next = ADV_ACT_4_2,
};

const struct adv_act adv_ice_mountain_2_act = {
	ICE_MOUNTAIN,
	.water_level = 1664,
	.objects = &second_objects,
	.next = ADV_ACT_5_1,
};
