/* Knuckles' glide, and the drop and the belly slide that end it. */
#include "advance/player/rules.h"

enum { GLIDE_HEIGHT = 6, START_SPEED = Q8(3), TOP_SPEED = Q8(18), SINK_SPEED = Q8(0.5), EASE = 24 };
enum { LEFTWARD = 128, TURN_STEP = 2, LANDING_LOCK = 15, DEEPEST_SLIDE_STEP = 11, WATER_DRAG = 9 };

void adv_glide_start(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	(void)g;
	(void)d;
	p->flags &= ~ADV_CURLED;
	adv_player_set_size(p, GLIDE_HEIGHT);
	p->vy = (int16_t)max32(p->vy + Q8(1.5), 0);
	p->vx = p->speed = (int16_t)adv_forward(p, adv_dry_or_wet(p, START_SPEED, START_SPEED / 2));
	p->heading = p->flags & ADV_FACES_LEFT ? LEFTWARD : 0;
	p->angle = 0;
	p->aloft = true;
	p->hit_wall = false;
}

static bool heads_left(const struct adv_player *p)
{
	return (int8_t)(p->heading + 64) <= 0;
}

static bool is_turning(const struct adv_player *p)
{
	return p->heading % LEFTWARD != 0;
}

/* The heading only ever counts up, so turning back mirrors it first. */
static void turn(struct adv_player *p)
{
	int heading = (int8_t)p->heading;
	if (p->held & BUTTON_LEFT) {
		if (p->heading != LEFTWARD)
			p->heading = (uint8_t)(abs(heading) + TURN_STEP);
	} else if (p->held & BUTTON_RIGHT) {
		if (heading != 0)
			p->heading = (uint8_t)(TURN_STEP - abs(heading));
	} else if (is_turning(p)) {
		p->heading += TURN_STEP;
	}
}

static void soar(const struct game_data *d, struct adv_player *p)
{
	int speed = abs(p->speed);
	if (speed < START_SPEED)
		speed += 6;
	else if (speed < TOP_SPEED && !is_turning(p))
		speed += 3;
	if (p->flags & ADV_IN_WATER && speed > START_SPEED)
		speed = max32(speed - WATER_DRAG, START_SPEED);
	p->speed = (int16_t)(heads_left(p) ? -speed : speed);
	turn(p);
	p->vx = (int16_t)q8_mul(adv_cos(d, p->heading * 4), speed);
	p->vy = (int16_t)(p->vy + (p->vy < SINK_SPEED ? EASE : -EASE));
}

static void touch_down(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (adv_on_floor(p)) {
		adv_player_set(p, ADV_FACES_LEFT, p->vx <= 0);
		p->air_move = ADV_BELLY_SLIDING;
		p->pose = ADV_POSE_GLIDE_SLIDE;
		adv_sound(g, d, ADV_SONG_SKID_ATTACK);
		return;
	}
	adv_player_set(p, ADV_FACES_LEFT, heads_left(p));
	p->vy = 0;
	adv_player_get_up(p);
	adv_stand_or_walk(p);
}

void adv_glide_drop(struct adv_player *p)
{
	p->air_move = ADV_DROPPING;
	p->pose = ADV_POSE_GLIDE_DROP;
	adv_player_set_size(p, ADV_STANDING);
}

static void after_soaring(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_collide_gliding(g, d, p);
	if (!p->aloft) {
		touch_down(g, d, p);
	} else if (p->hit_wall) {
		adv_player_set(p, ADV_FACES_LEFT, heads_left(p));
		if (!adv_try_cling(g, d, p))
			adv_glide_drop(p);
	} else if (!(p->held & ADV_JUMP)) {
		adv_player_set(p, ADV_FACES_LEFT, p->vx <= 0);
		p->vx >>= 2;
		adv_glide_drop(p);
	} else {
		p->flags &= ~(ADV_PUSHING | ADV_FACES_LEFT);
		p->pose = (int8_t)(is_turning(p) ? ADV_POSE_GLIDE_TURN + abs((int8_t)p->heading) / 32
		                                 : adv_dry_or_wet(p, ADV_POSE_GLIDE, ADV_POSE_SWIM));
		if (p->pose == ADV_POSE_SWIM)
			adv_stir_up_bubbles(g, p);
		adv_player_set(p, ADV_FACES_LEFT, p->heading == LEFTWARD);
	}
}

static void after_dropping(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_steer_in_air(p);
	adv_fall(p);
	adv_collide_gliding(g, d, p);
	if (p->aloft)
		return;
	adv_halt(p);
	adv_player_get_up(p);
	if (adv_on_floor(p)) {
		p->control_lock = LANDING_LOCK;
		p->pose = ADV_POSE_GLIDE_LAND;
	}
}

static void after_sliding(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->vx = adv_toward_zero(p->vx, EASE);
	if (p->vx == 0 || !(p->held & ADV_JUMP)) {
		adv_halt(p);
		adv_nudge(p, adv_skyward(p), ADV_STANDING - p->half_height);
		adv_player_get_up(p);
		p->control_lock = LANDING_LOCK;
		p->pose = ADV_POSE_CROUCH_END;
	} else if (!adv_slide_along_floor(g, d, p, DEEPEST_SLIDE_STEP)) {
		p->air_move = ADV_DROPPING;
		adv_player_resize(p, ADV_STANDING);
	}
}

bool adv_slide_along_floor(struct game_state *g, const struct game_data *d, struct adv_player *p, int deepest)
{
	adv_kick_up_dust(g, p);
	adv_collide_gliding(g, d, p);
	struct adv_contact floor = adv_sense_side(g, d, p, adv_floorward(p));
	if (floor.near <= deepest) {
		adv_nudge(p, adv_floorward(p), floor.near);
		p->angle = floor.angle;
	} else if (!(p->flags & ADV_ON_OBJECT)) {
		p->aloft = true;
		return false;
	}
	return true;
}

void adv_step_gliding(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_stop_looking(g, p);
	if (p->air_move == ADV_DROPPING)
		adv_try_float(g, p);
	if (p->air_move == ADV_GLIDING)
		soar(d, p);
	if (g->camera.look != 0)
		g->camera.look = (int16_t)(g->camera.look + (g->camera.look > 0 ? -2 : 4));
	adv_keep_in_bounds(g, d, p);
	adv_move(p);
	switch (p->air_move) {
	case ADV_GLIDING: after_soaring(g, d, p); break;
	case ADV_DROPPING: after_dropping(g, d, p); break;
	case ADV_BELLY_SLIDING: after_sliding(g, d, p); break;
	case ADV_CLIMBING: adv_climb(g, d, p); break;
	default: break; /* the animation pulls him up */
	}
}
