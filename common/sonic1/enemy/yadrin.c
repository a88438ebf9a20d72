/* A hermit crab with spikes on its back: the original's Yadrin. */
#include "sonic1/engine/ground.h"

enum { RESTING, WALKING }; /* its action, and its animation */
enum { SPEED = 0x100, REST_FRAMES = 59 };

static bool meets_wall(struct game_state *g, const struct game_data *d, const struct s1_object *o)
{
	return (g->act_frames + s1_turn(g, o)) % 4 == 0 &&
	       s1_wall_distance(g, d, o, o->vx < 0 ? -o->half_width - 1 : o->half_width) < 0;
}

void s1_run_yadrin(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		s1_set_level_look(o, &(struct s1_look){ SPRITES_YADRIN, 0x47B | PALETTE_1, 20, 4 });
		o->y_radius = 17;
		o->hitbox = HITBOX_SPECIAL | 0xC;
		if (s1_drop_in(g, d, o)) {
			o->phase++;
			o->status ^= BODY_FLIP_X;
		}
		return;
	}
	if (o->action == WALKING && (!s1_walk(g, d, o) || meets_wall(g, d, o))) {
		o->action = o->anim = RESTING;
		o->timer = REST_FRAMES;
		o->vx = 0;
	} else if (o->action == RESTING && --o->timer < 0) {
		o->action = o->anim = WALKING;
		o->status ^= BODY_FLIP_X;
		o->vx = (int16_t)(s1_facing(o) * SPEED);
	}
	s1_animate(d, o, SCRIPTS_YADRIN);
	s1_show_or_release(g, o);
}
