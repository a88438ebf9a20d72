/* A beetle on a wheel that patrols from edge to edge, and its exhaust: the original's MotoBug. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"

enum { NEW, PATROLLING, SMOKE };
enum { RESTING, DRIVING };
enum { ANIM_REST, ANIM_DRIVE, ANIM_SMOKE };
enum { SPEED = 0x100, REST_FRAMES = 59, SMOKE_FRAMES = 15 };

static const struct s1_look look = { SPRITES_MOTOBUG, TILES_MOTOBUG, 20, 4 };

static void drop_in(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->y_radius = 14;
	o->hitbox = HITBOX_BADNIK | 0xC;
	if (s1_drop_in(g, d, o)) {
		o->phase = PATROLLING;
		o->status ^= BODY_FLIP_X;
	}
}

static void drive(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!s1_walk(g, d, o)) {
		o->action = RESTING;
		o->timer = REST_FRAMES;
		o->vx = 0;
		o->anim = ANIM_REST;
		return;
	}
	if (--o->motobug.smoke_timer >= 0)
		return;
	o->motobug.smoke_timer = SMOKE_FRAMES;
	struct s1_object *smoke = s1_spawn(g, S1_MOTOBUG, o->x, o->y);
	if (smoke) {
		smoke->status = o->status;
		smoke->anim = ANIM_SMOKE;
	}
}

void s1_run_motobug(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_set_level_look(o, &look);
		if (o->anim != ANIM_SMOKE) {
			drop_in(g, d, o);
			return;
		}
		o->phase = SMOKE;
	}
	if (o->phase == SMOKE) {
		s1_animate(d, o, SCRIPTS_MOTOBUG);
		s1_show(g, o);
		return;
	}
	if (o->phase > SMOKE) {
		s1_delete(o);
		return;
	}
	if (o->action == DRIVING) {
		drive(g, d, o);
	} else if (--o->timer < 0) {
		o->action = DRIVING;
		o->anim = ANIM_DRIVE;
		o->status ^= BODY_FLIP_X;
		o->vx = (int16_t)(s1_facing(o) * SPEED);
	}
	s1_animate(d, o, SCRIPTS_MOTOBUG);
	s1_show_or_release(g, o);
}
