/* A seesaw, and the spiked ball that throws Sonic from it: the original's Seesaw. */
#include "sonic1/zone/star_light/seesaw.h"

enum { NEW, BALL_NEW = 3, BALL_RESTING, BALL_FLYING };
enum { HALF_WIDTH = 48, BALL_X = 40, HIGH_END = -47 };

static int side_of(const struct s1_object *ball)
{
	return (uint16_t)ball->x < (uint16_t)ball->home_x ? -1 : 1;
}

static int resting_y(struct game_state *g, const struct s1_object *ball)
{
	static const int8_t heights[] = { -8, -28, HIGH_END };
	int tilt = s1_parent(g, ball)->frame % 3;
	return ball->home_y + heights[side_of(ball) < 0 ? TILT_LEFT - tilt : tilt];
}

bool s1_ball_is_flung(struct game_state *g, struct s1_object *o, const struct s1_flings *flings)
{
	const struct s1_object *seesaw = s1_parent(g, o);
	int change = abs(o->seesaw.tilt - seesaw->seesaw.tilt);
	if (!change) {
		o->y = (int16_t)resting_y(g, o);
		o->x = (int16_t)(o->home_x + side_of(o) * BALL_X);
		o->x_fraction = o->y_fraction = 0;
		return false;
	}
	const int16_t *speed = flings->speeds[change == 1                                    ? 0
	                                      : seesaw->seesaw.impact < flings->hard_landing ? 1
	                                                                                     : 2];
	s1_set_speed(o, -side_of(o) * speed[0], -speed[1]);
	return true;
}

bool s1_ball_is_down(struct game_state *g, const struct s1_object *o)
{
	return o->y >= resting_y(g, o);
}

/* It rises at twice the pace until it is clear of the seesaw. */
bool s1_ball_fly(struct game_state *g, struct s1_object *o)
{
	bool rising = o->vy < 0;
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (rising && o->y >= o->home_y + HIGH_END)
		classic_fall(&o->body, CLASSIC_GRAVITY);
	return !rising && s1_ball_is_down(g, o);
}

bool s1_ball_land(struct game_state *g, struct s1_object *o, enum s1_tilt tilt)
{
	struct s1_object *seesaw = s1_parent(g, o);
	bool throws = seesaw->frame != tilt && seesaw->status & BODY_RIDING;
	o->seesaw.tilt = seesaw->seesaw.tilt = (uint8_t)tilt;
	if (throws) {
		seesaw->phase = PLATFORM_EMPTY;
		s1_throw_off(g, seesaw, -o->vy);
		s1_sonic(g)->sonic.jumping = false;
		s1_play_effect(g, SOUND_SPRING);
	}
	o->vx = o->vy = 0;
	return throws;
}

static void be_ball(struct game_state *g, struct s1_object *o)
{
	static const struct s1_flings flings = { { { 0x114, 0x818 }, { 0xCC, 0xAF0 }, { 0xA0, 0xE00 } },
		                                 0xA00 };
	if (o->phase == BALL_NEW) {
		o->phase = BALL_RESTING;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SEESAW_BALL, 0x4F0, 12, 4 });
		o->hitbox = HITBOX_HARMFUL | 0xB;
		o->frame = 1;
		s1_set_home(o);
		o->x += s1_unflipped(o) * BALL_X;
		o->seesaw.tilt = o->status & BODY_FLIP_X ? TILT_LEFT : TILT_RIGHT;
	}
	if (o->phase == BALL_RESTING && s1_ball_is_flung(g, o, &flings))
		o->phase = BALL_FLYING;
	if (o->phase != BALL_FLYING || !s1_ball_fly(g, o))
		return;
	if (s1_ball_land(g, o, o->vx < 0 ? TILT_LEFT : TILT_RIGHT))
		s1_sonic(g)->anim = ANIM_SPRING;
	o->phase = BALL_RESTING;
}

static void tip_towards(struct s1_object *o, int tilt)
{
	if (o->frame == tilt)
		return;
	o->frame += o->frame < tilt ? 1 : -1;
	o->seesaw.tilt = (uint8_t)tilt;
	s1_set_flips(o, (o->render & BODY_FLIP_Y) | (o->frame == TILT_LEFT));
}

static int top_at(const struct game_data *d, const struct s1_object *o, int along)
{
	return s1_slope_top(d, o, o->frame == TILT_LEVEL ? TABLE_LEVEL_SEESAW : TABLE_TILTED_SEESAW,
	                    HALF_WIDTH, along);
}

static void be_seesaw(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == PLATFORM_RIDDEN) {
		int across = s1_to_sonic_x(g, o);
		tip_towards(o, abs(across) < 8 ? TILT_LEVEL : across > 0 ? TILT_RIGHT : TILT_LEFT);
		s1_carry_on_slope(g, top_at(d, o, s1_keep_rider(g, o, HALF_WIDTH, 2 * HALF_WIDTH)));
		return;
	}
	tip_towards(o, o->seesaw.tilt);
	o->seesaw.impact = s1_sonic(g)->vy;
	int along = s1_along(g, o, HALF_WIDTH, 2 * HALF_WIDTH);
	if (along >= 0)
		s1_catch_at(g, o, top_at(d, o, along));
}

void s1_run_seesaw(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->phase = PLATFORM_EMPTY;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SEESAW, 0x374, HALF_WIDTH, 4 });
		s1_set_home(o);
		o->seesaw.tilt = o->frame = o->status & BODY_FLIP_X ? TILT_LEFT : TILT_RIGHT;
		struct s1_object *ball = o->subtype ? NULL : s1_spawn_child(g, o, o->kind, o->x, o->y);
		if (ball) {
			ball->phase = BALL_NEW;
			ball->status = o->status;
		}
	}
	if (o->phase < BALL_NEW)
		be_seesaw(g, d, o);
	else
		be_ball(g, o);
	s1_show_while_near(g, o, o->home_x);
}
