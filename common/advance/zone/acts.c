/* The table of acts, made from the zones' ACT rows. */
#include "advance/object/settings.h"

#define TASK(name)
#define OBJECT(number, name)
#define ENEMY(number, name)
#define ACT(number, name) extern const struct adv_act adv_##name##_act;
#include "advance/zone/zones.def"

#undef ACT
#define ACT(number, name) [number] = &adv_##name##_act,
static const struct adv_act *const acts[ADV_ACT_COUNT] = {
#include "advance/zone/zones.def"
};

/* What an act with no row gets. Two such acts have a goal that is not run past, so they get none. */
static const struct adv_object_settings objects = {
	.slide = ADV_WATER_SLIDE,
	.waterfall = ADV_WATERFALL,
	.checkpoint = ADV_CHECKPOINT_POST,
	.zip_line = ADV_STEEL_ZIP_LINE,
	.pipe = ADV_BASE_PIPE,
	.goal = ADV_GOAL_SIGN,
};
static const struct adv_object_settings objects_without_goal = {
	.slide = ADV_WATER_SLIDE,
	.waterfall = ADV_WATERFALL,
	.checkpoint = ADV_CHECKPOINT_POST,
	.zip_line = ADV_STEEL_ZIP_LINE,
	.pipe = ADV_BASE_PIPE,
};
static const struct adv_act bare = { .objects = &objects, .next = ADV_NO_ACT };
static const struct adv_act bare_without_goal = { .objects = &objects_without_goal, .next = ADV_NO_ACT };

const struct adv_act *adv_act_at(unsigned level)
{
	if (acts[level])
		return acts[level];
	return level == ADV_ACT_4_2 || level == ADV_ACT_6_1 ? &bare_without_goal : &bare;
}
