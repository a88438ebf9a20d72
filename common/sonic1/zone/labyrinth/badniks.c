/* A piranha that swims to and fro, and a mole that leaps from the ground: the original's Jaws and Burrobot.
 */
#include "sonic1/engine/ground.h"

/* The subtype is how far it swims, in steps of 16 pixels. */
void s1_run_jaws(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_JAWS, 0x486 | PALETTE_1, 16, 4 });
		o->hitbox = HITBOX_BADNIK | 0xA;
		o->timer = o->period = (int16_t)(o->subtype * 64 - 1);
	}
	if (s1_period_over(o)) {
		o->status ^= BODY_FLIP_X;
		o->last_anim = 1;
	}
	o->vx = (int16_t)(s1_facing(o) * 0x40);
	s1_animate(d, o, SCRIPTS_JAWS);
	classic_move(&o->body);
	s1_show_or_release(g, o);
}

enum { RESTING, DRIVING, LEAPING, BURIED }; /* the first three are its animations too */
enum { ANIM_FALLING = 3, SPEED = 0x80, LEAP_SPEED = -0x400, DRIVE_FRAMES = 255, REST_FRAMES = 59, TOE = 12 };

static void do_for(struct s1_object *o, uint8_t action, int16_t frames)
{
	o->action = o->anim = action;
	o->timer = frames;
}

/* It looks ahead in one frame, and keeps to the floor in the next. */
static bool drive(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_move(&o->body);
	o->active = !o->active;
	if (o->active)
		return s1_floor_distance(g, d, o, o->x + s1_facing(o) * TOE) < 12;
	o->y += s1_floor_distance(g, d, o, o->x);
	return true;
}

static void stop(const struct game_state *g, struct s1_object *o)
{
	if (g->vblanks & 4) {
		do_for(o, RESTING, REST_FRAMES);
		o->vx = 0;
	} else {
		o->action = o->anim = LEAPING;
		o->vy = LEAP_SPEED;
	}
}

static void leap(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, S1_LIGHT_GRAVITY);
	if (o->vy < 0)
		return;
	o->anim = ANIM_FALLING;
	if (!s1_land(g, d, o))
		return;
	o->vy = 0;
	do_for(o, DRIVING, DRIVE_FRAMES);
	s1_face_sonic(g, o);
}

void s1_run_burrobot(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_BURROBOT, 0x4A6, 12, 4 });
		o->y_radius = 19;
		o->hitbox = HITBOX_BADNIK | 5;
		o->action = BURIED;
		o->anim = LEAPING;
	}
	switch (o->action) {
	case RESTING:
		if (--o->timer < 0) {
			do_for(o, DRIVING, DRIVE_FRAMES);
			o->status ^= BODY_FLIP_X;
			o->vx = (int16_t)(s1_facing(o) * SPEED);
		}
		break;
	case DRIVING:
		if (--o->timer < 0 || !drive(g, d, o))
			stop(g, o);
		break;
	case LEAPING: leap(g, d, o); break;
	default:
		if (s1_face_sonic(g, o) < 96 && s1_to_sonic_y(g, o) < 0 && s1_to_sonic_y(g, o) >= -128) {
			o->action = LEAPING;
			s1_set_speed(o, s1_facing(o) * SPEED, LEAP_SPEED);
		}
	}
	s1_animate(d, o, SCRIPTS_BURROBOT);
	s1_show_or_release(g, o);
}
