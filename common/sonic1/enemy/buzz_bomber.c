/* A wasp that flies to and fro, and stops to fire once on each pass: the original's BuzzBomber. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { HOVERING, FLYING };
enum { ANIM_HOVER, ANIM_FLY, ANIM_FIRE };
enum { SPEED = 0x400, FLIGHT_FRAMES = 127, REST_FRAMES = 59, AIM_FRAMES = 29, SIGHT = 96 };
enum { STING_X = 24, STING_Y = 28, MISSILE_SPEED = 0x200, MISSILE_DELAY = 14 };

static void fire(struct game_state *g, struct s1_object *o)
{
	struct s1_object *missile = s1_spawn(g, S1_MISSILE, o->x + s1_facing(o) * STING_X, o->y + STING_Y);
	if (!missile)
		return;
	missile->vx = (int16_t)(s1_facing(o) * MISSILE_SPEED);
	missile->vy = MISSILE_SPEED;
	missile->status = o->status;
	missile->timer = MISSILE_DELAY;
	missile->parent = s1_slot(g, o);
	o->shooter.aiming = false;
	o->shooter.has_fired = true;
	o->timer = REST_FRAMES;
	o->anim = ANIM_FIRE;
}

static void stop(struct s1_object *o, int frames)
{
	o->action = HOVERING;
	o->timer = (int16_t)frames;
	o->vx = 0;
	o->anim = ANIM_HOVER;
}

static void fly(struct game_state *g, struct s1_object *o)
{
	if (--o->timer < 0) {
		o->shooter.has_fired = false;
		o->status ^= BODY_FLIP_X;
		stop(o, REST_FRAMES);
		return;
	}
	classic_move(&o->body);
	if (!o->shooter.has_fired && abs(s1_sonic(g)->x - o->x) < SIGHT && s1_seen(o)) {
		o->shooter.aiming = true;
		stop(o, AIM_FRAMES);
	}
}

static void hover(struct game_state *g, struct s1_object *o)
{
	if (--o->timer >= 0)
		return;
	if (o->shooter.aiming) {
		fire(g, o);
		return;
	}
	o->action = FLYING;
	o->timer = FLIGHT_FRAMES;
	o->vx = (int16_t)(s1_facing(o) * SPEED);
	o->anim = ANIM_FLY;
}

void s1_run_buzz_bomber(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BUZZ_BOMBER, TILES_BUZZ_BOMBER, 24, 3 });
		o->hitbox = HITBOX_BADNIK | 8;
	}
	if (o->action == FLYING)
		fly(g, o);
	else
		hover(g, o);
	s1_animate(d, o, SCRIPTS_BUZZ_BOMBER);
	s1_show_or_release(g, o);
}
