/* A player in water: the drag at the surface, the air that runs out, and Knuckles afloat. */
#include "advance/effect/effects.h"
#include "advance/player/rules.h"
#include "advance/stage/water.h"

enum { NOSE_HEIGHT = 4, MOUTH_REACH = Q8(4), BREATH_PERIOD = 16, STROKE_PERIOD = 8 };
enum { COUNT_FROM = 12, MUSIC_AT = 11 };
enum { BUOYANCY = 24, FASTEST_RISE = Q8(1) };

void adv_player_breathe_in(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->air_frames = ADV_AIR_SECOND;
	p->air_seconds = ADV_FULL_AIR;
	if (p->index == 0 && g->water.present)
		adv_sound_stop(g, d, ADV_SONG_DROWNING);
}

static bool one_in_four(struct game_state *g)
{
	return (adv_random(g) >> 8 & 3) == 0;
}

static void cross_surface(struct game_state *g, const struct game_data *d, struct adv_player *p, bool into)
{
	adv_player_set(p, ADV_IN_WATER, into);
	p->flags |= ADV_CROSSED_SURFACE;
	p->vx = (int16_t)(into ? p->vx >> 1 : p->vx);
	p->vy = (int16_t)(into ? p->vy >> 2 : p->vy * 2);
	if (!adv_is_floating(p) && p->splash_delay == 0) {
		p->splash_delay = ADV_SPLASH_DELAY;
		adv_splash_add(g, d, adv_player_px(p));
	}
}

static void lose_second_of_air(struct game_state *g, struct adv_player *p)
{
	int had = p->air_seconds;
	p->air_seconds = (int8_t)(had - 1);
	p->air_frames = ADV_AIR_SECOND;
	if (had == MUSIC_AT && p->index == 0)
		g->music.wants_drowning = true;
	if (had > 0 && had <= COUNT_FROM && had % 2 == 0)
		adv_air_count_add(g, p, had / 2 - 1);
	if (p->air_seconds < 0) {
		p->flags |= ADV_DEAD;
		p->vy = 0;
		adv_last_breath_add(g, p);
	}
}

/* Original: sub_8023878. */
void adv_player_soak(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	bool under = adv_under_water(g, adv_player_py(p) - NOSE_HEIGHT);
	p->flags &= ~ADV_CROSSED_SURFACE;
	if (under != ((p->flags & ADV_IN_WATER) != 0))
		cross_surface(g, d, p, under);
	if (p->splash_delay != 0)
		p->splash_delay--;
	if (!under) {
		adv_player_breathe_in(g, d, p);
		return;
	}
	if (--p->air_frames == 0)
		lose_second_of_air(g, p);
	if (g->stage.ticks % BREATH_PERIOD == 0 && one_in_four(g))
		adv_bubble_add(g, p->x + adv_forward(p, MOUTH_REACH), p->y - q8_from_px(NOSE_HEIGHT), 0,
		               false);
}

/* QUIRK(bubbles-in-a-point): the scatter is in pixels but is added to 256ths, so it never shows. */
void adv_stir_up_bubbles(struct game_state *g, const struct adv_player *p)
{
	if (g->stage.ticks % STROKE_PERIOD != 0 || !one_in_four(g))
		return;
	q8 x = p->x + adv_forward(p, (int)(adv_random(g) >> 8 & 15));
	q8 y = p->y + 8 - (int)(adv_random(g) >> 8 & 15);
	adv_bubble_add(g, x, y, p->vx, adv_random(g) >> 8 & 1);
}

void adv_try_float(struct game_state *g, struct adv_player *p)
{
	uint32_t dipped = ADV_CROSSED_SURFACE | ADV_IN_WATER;
	if ((p->flags & dipped) != dipped || p->character != CHARACTER_KNUCKLES || p->vy < 0)
		return;
	p->air_move = ADV_FLOATING;
	p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
	p->pose = ADV_POSE_FLOAT;
	adv_float_splash_add(g);
}

static void bob(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_IN_WATER)
		p->vy = (int16_t)max32(p->vy - BUOYANCY, -FASTEST_RISE);
	if (adv_player_py(p) - NOSE_HEIGHT < g->water.level) {
		p->y = q8_from_px(g->water.level + NOSE_HEIGHT);
		p->vy = 0;
		p->flags |= ADV_IN_WATER;
		adv_player_breathe_in(g, d, p);
	}
	if (p->held & BUTTON_UP) {
		p->pose = ADV_POSE_FLOAT_LOOK_UP;
		adv_look_up(g, p);
		return;
	}
	adv_stop_looking(g, p);
	if (p->pose != ADV_POSE_FLOAT)
		adv_float_splash_add(g);
	p->pose = ADV_POSE_FLOAT;
}

void adv_step_floating(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (adv_try_jump(g, d, p)) {
		p->vy >>= 1;
		p->air_move = 0;
		return;
	}
	adv_steer_in_air(p);
	adv_keep_in_bounds(g, d, p);
	adv_move(p);
	if (p->held & BUTTON_DOWN) {
		p->pose = ADV_POSE_FALL_START;
		p->air_move = 0;
	} else {
		bob(g, d, p);
	}
	adv_fall(p);
	adv_level_out(p);
	adv_collide_in_air(g, d, p);
}
