/* A pig that hops and lets bouncing bombs go: the original's BallHog and Cannonball. The subtype is their
 * fuse in seconds. */
#include "sonic1/engine/ground.h"

enum { TILES_HOG = 0x302 | PALETTE_1, HATCH_FRAME = 1, BALL_FRAME = 4 };

void s1_run_ball_hog(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BALL_HOG, TILES_HOG, 12, 4 });
		o->y_radius = 19;
		o->hitbox = HITBOX_BADNIK | 5;
		o->phase = s1_drop_in(g, d, o);
		return;
	}
	s1_animate(d, o, SCRIPTS_BALL_HOG);
	bool opens = o->frame == HATCH_FRAME && !o->active;
	struct s1_object *ball = opens ? s1_spawn(g, S1_HOG_BALL, o->x + s1_facing(o) * 4, o->y + 12) : NULL;
	if (ball) {
		s1_set_speed(ball, s1_facing(o) * 0x100, 0);
		ball->subtype = o->subtype;
	}
	o->active = o->frame == HATCH_FRAME;
	s1_show_or_release(g, o);
}

void s1_run_hog_ball(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BALL_HOG, TILES_HOG, 8, 3 });
		o->y_radius = 7;
		o->hitbox = HITBOX_HARMFUL | 7;
		o->timer = (int16_t)(o->subtype * 60);
		o->frame = BALL_FRAME;
	}
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (o->vy >= 0 && s1_land(g, d, o)) {
		o->vy = -0x300;
		if ((int8_t)s1_floor_angle(g) * o->vx < 0) /* it turns downhill */
			o->vx = (int16_t)-o->vx;
	}
	if (--o->timer < 0) {
		o->kind = S1_BLAST;
		o->phase = 0;
		s1_run_blast(g, d, o);
		return;
	}
	o->frame ^= s1_frame_over(o, 5);
	s1_show(g, o);
	if (s1_below_act(g, o->y))
		s1_delete(o);
}
