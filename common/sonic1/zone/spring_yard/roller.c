/* An armadillo that rolls after Sonic, and unrolls once when it has overtaken him: the original's Roller. */
#include "sonic1/engine/ground.h"

enum { HIDING, UNROLLED, ROLLING, LEAPING };
enum { ANIM_UNROLL, ANIM_CURL, ANIM_BALL };
enum { SIZE = 0xE, SPEED = 0x700, LEAP_SPEED = -0x600, HEAD_START = 256, LEAD = 48, REST_FRAMES = 120 };

static void set_off(struct s1_object *o, uint8_t anim)
{
	o->anim = anim;
	o->vx = SPEED;
	o->hitbox = HITBOX_HARMFUL | SIZE;
}

static void roll(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->roller.has_stopped && (uint16_t)(s1_sonic(g)->x - LEAD) < (uint16_t)o->x) {
		o->roller.has_stopped = true;
		o->action = UNROLLED;
		o->anim = ANIM_UNROLL;
		o->hitbox = HITBOX_BADNIK | SIZE;
		o->vx = 0;
		o->timer = REST_FRAMES;
	}
	if (s1_walk(g, d, o))
		return;
	/* It drops off the first edge, and leaps from the others. */
	o->action++;
	if (o->roller.has_dropped)
		o->vy = LEAP_SPEED;
	o->roller.has_dropped = true;
}

void s1_run_roller(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->y_radius = 14;
		if (s1_drop_in(g, d, o)) {
			o->phase++;
			s1_set_level_look(o, &(struct s1_look){ SPRITES_ROLLER, 0x4B8, 16, 4 });
		}
		return;
	}
	switch (o->action) {
	case HIDING:
		if (s1_to_sonic_x(g, o) >= HEAD_START) {
			o->action = ROLLING;
			set_off(o, ANIM_BALL);
		}
		return;
	case UNROLLED:
		if (o->anim == ANIM_BALL)
			o->action = ROLLING;
		else if (--o->timer < 0)
			set_off(o, ANIM_CURL);
		break;
	case ROLLING: roll(g, d, o); break;
	default:
		classic_fall(&o->body, CLASSIC_GRAVITY);
		if (o->vy >= 0 && s1_land(g, d, o)) {
			o->action = ROLLING;
			o->vy = 0;
		}
	}
	s1_animate(d, o, SCRIPTS_ROLLER);
	/* QUIRK(lasting-roller): one that is left of the camera never despawns. */
	if (s1_column(g, o->x) < 0)
		s1_show(g, o);
	else
		s1_show_or_release(g, o);
}
