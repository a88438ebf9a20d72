/* The shot of a Buzz Bomber, or with a subtype that of a Newtron: the original's Missile. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { WAITING, FLARING, DIVING, LEVEL = 4 };
enum { ANIM_FLIGHT = 1, HITBOX = HITBOX_HARMFUL | 7 };

static void die_with_parent(struct game_state *g, struct s1_object *o)
{
	if (g->objects[o->parent].kind == S1_EXPLOSION)
		s1_delete(o);
}

void s1_run_missile(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	unsigned phase = o->phase;
	if (phase == WAITING) {
		if (--o->timer >= 0) {
			die_with_parent(g, o);
			return;
		}
		s1_set_level_look(o,
		                  &(struct s1_look){ SPRITES_MISSILE, TILES_BUZZ_BOMBER | PALETTE_1, 8, 3 });
		o->status &= RENDER_FLIPS;
		o->phase = o->subtype ? LEVEL : FLARING;
	}
	if (phase == LEVEL && !s1_seen(o)) {
		s1_delete(o);
		return;
	}
	if (o->phase == FLARING) {
		die_with_parent(g, o); /* it goes on to animate the empty slot */
	} else {
		o->hitbox = HITBOX;
		o->anim = ANIM_FLIGHT;
		if (phase != WAITING)
			classic_move(&o->body);
	}
	s1_animate(d, o, SCRIPTS_MISSILE);
	s1_show(g, o);
	if (phase == DIVING && s1_below_act(g, o->y))
		s1_delete(o);
}
