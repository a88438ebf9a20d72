/* X-Zone's settings. */
#include "advance/object/settings.h"
#include "gba/bios.h"

enum { SKY_TRAVEL_X = 56, SKY_TRAVEL_Y = 24 };

/* The sky is a little larger than the screen, and crosses it once in the whole act.
 * Original: StageBgUpdate_Zone7Act1. */
static void scroll_sky(struct game_state *g, const struct game_data *d)
{
	const struct adv_collision *size = &adv_level_of(g, d)->collision;
	struct adv_scenery *scenery = &g->video.scenery;
	scenery->sky.x =
		(int16_t)gba_div((scenery->x - scenery->loop_x) * SKY_TRAVEL_X, size->width - GBA_WIDTH);
	scenery->sky.y = (int16_t)gba_div(scenery->y * SKY_TRAVEL_Y, size->height - GBA_HEIGHT);
}

static const struct adv_object_settings objects = { .checkpoint = ADV_CHECKPOINT_POST,
	                                            .goal = ADV_GOAL_SIGN };

const struct adv_act adv_x_zone_act = {
	.plays_whole = true,
	.sky = { .columns = (GBA_WIDTH + SKY_TRAVEL_X) / 8,
	         .rows = (GBA_HEIGHT + SKY_TRAVEL_Y) / 8,
	         .mirrored = true },
	.scroll = scroll_sky,
	.windows_in_world = true,
	.objects = &objects,
	.next = ADV_ACT_7_2,
};
