/* Casino Paradise's settings. */
#include "advance/object/settings.h"
#include "advance/zone/casino_paradise/fireworks.h"
#include "gba/bios.h"

enum { MAP_SIDE = 256 };

/* The skyline moves by what its map has to spare over the whole act. Original: StageBgUpdate_Zone3Acts12. */
static void scroll_skyline(struct game_state *g, const struct game_data *d)
{
	struct adv_scenery *scenery = &g->video.scenery;
	const struct adv_collision *act = &adv_level_of(g, d)->collision;
	scenery->sky.x = (int16_t)gba_div((scenery->x - scenery->loop_x) * (MAP_SIDE - GBA_WIDTH),
	                                  act->width - GBA_WIDTH);
	scenery->sky.y = (int16_t)gba_div(scenery->y * (MAP_SIDE - GBA_HEIGHT), act->height - GBA_HEIGHT);
	adv_fireworks_chance(g);
}

/* Below the bay lie four hedges and a railing, each twice as fast as the one behind it. */
static struct gba_scroll hedges(int line, int camera_x, const struct adv_scenery *scenery)
{
	static const uint8_t tops[] = { 134, 140, 152, 168, 192 };
	struct gba_scroll scroll = { .x = scenery->sky.x, .y = (int16_t)(scenery->sky.y + line) };
	if (line >= GBA_HEIGHT)
		scroll.y = (int16_t)min32(scroll.y, MAP_SIDE - 1);
	if (scenery->stalls)
		return scroll;
	for (size_t i = 0; i < COUNT_OF(tops) && scroll.y >= tops[i]; i++)
		scroll.x = (uint8_t)(scenery->sky.x + (camera_x >> (COUNT_OF(tops) - i)));
	return scroll;
}

static const struct adv_object_settings objects = {
	.checkpoint = ADV_CHECKPOINT_POST,
	.goal = ADV_GOAL_SIGN,
	.spiked_platform = { .is_small = true },
	.ferris_wheel = { .bare = true },
};

/* clang-format off */
#define LIGHTS { { .anim = 816 }, { .anim = 817 }, { .anim = 818 }, { .anim = 824 }, { .anim = 825 }, \
	{ .anim = 827 }, { .anim = 827 }, { .anim = 828 }, { .anim = 843 }, { .anim = 844 }, { .anim = 826 } }
/* clang-format on */

const struct adv_act adv_casino_paradise_1_act = {
	.plays_whole = true,
	.scroll = scroll_skyline,
	.background = hedges,
	.palette_cycles = LIGHTS,
	.objects = &objects,
	.next = ADV_ACT_3_2,
};

const struct adv_act adv_casino_paradise_2_act = {
	.plays_whole = true,
	.scroll = scroll_skyline,
	.background = hedges,
	.palette_cycles = LIGHTS,
	.objects = &objects,
	.next = ADV_ACT_4_1,
};
