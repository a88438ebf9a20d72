/* The settings of Egg Rocket and of Cosmic Angel, its second act. */
#include "advance/engine/sprite.h"
#include "advance/object/settings.h"
#include "advance/stage/hitbox.h"
#include "advance/zone/egg_rocket/rocket.h"

enum { STATION_COLUMNS = 64, STATION_ROWS = 32, FREE_MINUTES = 3 };

/* The goal is the top of the act, where the leader is thrown out of the rocket. */
static bool reaches_top(const struct adv_task *t, const struct adv_player *p)
{
	struct adv_rect point = { t->place.x, t->place.y, t->place.x, t->place.y };
	return adv_goal_run_past(t, p) && adv_rects_touch(adv_player_hitbox(p, ADV_HITBOX_BODY), point);
}

/* The propeller loads no colours. Until a platform or a belt does, a run that begins in this act shows it in
 * those that the character select left. */
static void start_rocket(struct game_state *g, const struct game_data *d)
{
	enum { MENU_ANIM = 730 };
	adv_rocket_resume(g);
	if (g->frame != 0)
		return;
	struct adv_sprite loader;
	adv_sprite_init_at(&loader, 0, MENU_ANIM, 0, 0);
	loader.keeps_tiles = true;
	adv_sprite_step(g, d, &loader);
}

/* The station's wall moves by 272 and 72 pixels over the whole act. Original: StageBgUpdate_Zone6Act2. */
static void scroll_station(struct game_state *g, const struct game_data *d)
{
	enum { ACROSS = 272, DOWN = 72 };
	const struct adv_collision *act = &adv_level_of(g, d)->collision;
	struct adv_scenery *scenery = &g->video.scenery;
	scenery->sky.x =
		(int16_t)((scenery->x - scenery->loop_x) * ACROSS / max32(act->width - GBA_WIDTH, 1));
	scenery->sky.y = (int16_t)(scenery->y * DOWN / max32(act->height - GBA_HEIGHT, 1));
}

/* Two belts run along it, opposite ways. */
static struct gba_scroll wall_and_belts(int line, int camera_x, const struct adv_scenery *scenery)
{
	enum { UPPER_BELT = 120, LOWER_BELT = 176, BELT_HEIGHT = 16, WIDTH = 512, LAST_ROW = 231 };
	(void)camera_x;
	int y = scenery->sky.y + line;
	if (line < 0 || line >= GBA_HEIGHT)
		y = clamp32(y, 0, LAST_ROW);
	int way = (y >= LOWER_BELT && y < LOWER_BELT + BELT_HEIGHT) -
	          (y >= UPPER_BELT && y < UPPER_BELT + BELT_HEIGHT);
	int x = scenery->sky.x + (scenery->stalls ? 0 : way) * (scenery->ticks >> 1);
	return (struct gba_scroll){ .x = (int16_t)(x & (WIDTH - 1)), .y = (int16_t)y };
}

static const struct adv_object_settings rocket_objects = {
	.checkpoint = { .anim = 452,
	                .reached = adv_rocket_checkpoint_reached,
	                .passed = adv_rocket_checkpoint_passed },
	.goal = { .anim = 453, .reached = reaches_top, .catches = true, .free_time = FREE_MINUTES * 60 * 60 },
	.pipe = ADV_ROCKET_PIPE,
	.trampoline = { .is_steel = true },
};

static const struct adv_object_settings station_objects = {
	.checkpoint = ADV_CHECKPOINT_POST,
	.goal = ADV_GOAL_SIGN,
	.pipe = ADV_COSMIC_PIPE,
	.trampoline = { .is_steel = true },
};

const struct adv_act adv_egg_rocket_act = {
	.plays_whole = true,
	.sky = { .columns = 32,
	         .rows = 2 * ADV_ROCKET_SCREEN_ROWS,
	         .first_row = ADV_ROCKET_SUNSET_CLOUD * ADV_ROCKET_SCREEN_ROWS,
	         .endless = true },
	.veil = { .columns = 32, .rows = 2 * ADV_ROCKET_SCREEN_ROWS, .priority = 3, .endless = true },
	.veil_is_sky = true,
	.scroll = adv_rocket_scroll,
	.background = adv_rocket_sky_line,
	.veil_line = adv_rocket_veil_line,
	.line_effects = adv_rocket_line_effects,
	.palette_cycles = { { .anim = 839 }, { .anim = 840 }, { .anim = 841 }, { .anim = 842 } },
	.start_events = start_rocket,
	.objects = &rocket_objects,
	.next = ADV_ACT_6_2,
};

const struct adv_act adv_cosmic_angel_act = {
	.plays_whole = true,
	.sky = { .columns = STATION_COLUMNS, .rows = STATION_ROWS, .endless = true },
	.scroll = scroll_station,
	.background = wall_and_belts,
	.palette_cycles = { { .anim = 829 },
	                    { .anim = 830 },
	                    { .anim = 831 },
	                    { .anim = 850 },
	                    { .anim = 851 },
	                    { .anim = 848 },
	                    { .anim = 846 },
	                    { .anim = 847 } },
	.objects = &station_objects,
	.next = ADV_ACT_7_1,
};
