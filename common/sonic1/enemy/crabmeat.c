/* A crab that walks to and fro and lobs a shot from each claw: the original's Crabmeat. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"

enum { NEW, PATROLLING, SHOT_NEW = 3, SHOT_FLYING };
enum { RESTING, WALKING };
enum { ANIM_STAND, ANIM_STEP = 3, ANIM_FIRE = 6, ANIM_SHOT }; /* the first two have three slopes each */
enum { SPEED = 0x80, WALK_FRAMES = 127, REST_FRAMES = 59, CLAW = 16, LEAST_SLOPE = 6 };

static const struct s1_look look = { SPRITES_CRABMEAT, TILES_CRABMEAT, 21, 3 };
static const struct s1_look shot_look = { SPRITES_CRABMEAT, TILES_CRABMEAT, 8, 3 };

static uint8_t on_slope(const struct s1_object *o, unsigned anim)
{
	int tilt = (int8_t)o->angle;
	if (abs(tilt) < LEAST_SLOPE)
		return (uint8_t)anim;
	return (uint8_t)(anim + (tilt * s1_facing(o) > 0 ? 1 : 2));
}

static void fire(struct game_state *g, struct s1_object *o)
{
	o->timer = REST_FRAMES;
	o->anim = ANIM_FIRE;
	for (int way = -1; way <= 1; way += 2) {
		struct s1_object *shot = s1_spawn(g, S1_CRABMEAT, o->x + way * CLAW, o->y);
		if (shot) {
			shot->phase = SHOT_NEW;
			shot->vx = (int16_t)(way * 0x100);
		}
	}
}

static void rest(struct game_state *g, struct s1_object *o)
{
	if (--o->timer >= 0)
		return;
	if (s1_seen(o)) {
		o->crabmeat.fires_next = !o->crabmeat.fires_next;
		if (!o->crabmeat.fires_next) {
			fire(g, o);
			return;
		}
	}
	o->action = WALKING;
	o->timer = WALK_FRAMES;
	o->anim = on_slope(o, ANIM_STEP);
	o->status ^= BODY_FLIP_X;
	o->vx = (int16_t)(-s1_facing(o) * SPEED);
}

/* It feels ahead for an edge and follows the ground in turns. False when the walk is over. */
static bool walk(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (--o->timer < 0)
		return false;
	classic_move(&o->body);
	o->crabmeat.feels_ahead = !o->crabmeat.feels_ahead;
	if (o->crabmeat.feels_ahead)
		return s1_walkable(s1_floor_distance(g, d, o, o->x - s1_facing(o) * CLAW));
	o->y += s1_floor_distance(g, d, o, o->x);
	o->angle = s1_floor_angle(g);
	o->anim = on_slope(o, ANIM_STEP);
	return true;
}

static void be_shot(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == SHOT_NEW) {
		o->phase = SHOT_FLYING;
		s1_set_level_look(o, &shot_look);
		o->hitbox = HITBOX_HARMFUL | 7;
		o->vy = -0x400;
		o->anim = ANIM_SHOT;
	}
	s1_animate(d, o, SCRIPTS_CRABMEAT);
	classic_fall(&o->body, CLASSIC_GRAVITY);
	s1_show(g, o);
	if (s1_below_act(g, o->y))
		s1_delete(o);
}

void s1_run_crabmeat(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase >= SHOT_NEW) {
		be_shot(g, d, o);
		return;
	}
	if (o->phase == NEW) {
		s1_set_level_look(o, &look);
		o->y_radius = 16;
		o->hitbox = HITBOX_BADNIK | 6;
		classic_fall(&o->body, CLASSIC_GRAVITY);
		if (s1_land(g, d, o)) {
			o->angle = s1_floor_angle(g);
			o->vy = 0;
			o->phase = PATROLLING;
		}
		return;
	}
	if (o->action == RESTING) {
		rest(g, o);
	} else if (!walk(g, d, o)) {
		o->action = RESTING;
		o->timer = REST_FRAMES;
		o->vx = 0;
		o->anim = on_slope(o, ANIM_STAND);
	}
	s1_animate(d, o, SCRIPTS_CRABMEAT);
	s1_show_or_release(g, o);
}
