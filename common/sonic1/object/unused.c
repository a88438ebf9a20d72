/* What the game has but none of its acts places: the original's MagicSwitch, MissileDissolve and VanishSonic.
 */
#include "sonic1/player/solid.h"

/* It is not solid. While his feet are in its upper half, it turns switch 1 on and switch 0 off. */
void s1_run_touch_switch(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { HALF_SIDE = 16, DIP = 2 };
	const struct s1_object *s = s1_sonic(g);
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_TOUCH_SWITCH, PALETTE_2, HALF_SIDE, 5 });
		s1_set_home(o);
	}
	o->y = o->home_y;
	if (s1_along(g, o, HALF_SIDE, 2 * HALF_SIDE) >= 0 &&
	    (uint16_t)(o->y - s->y - s->y_radius) < HALF_SIDE) {
		o->y += DIP;
		g->stage.switches[0] = 0;
		g->stage.switches[1] = 1;
	}
	s1_show_then_despawn(g, o, o->x);
}

void s1_run_puff(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { FRAMES = 4, FRAME_TIME = 9 };
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_PUFF, 0x41C, 12, 1 });
		o->anim_timer = FRAME_TIME;
		s1_play_effect(g, SOUND_PUFF);
	}
	o->frame += s1_frame_over(o, FRAME_TIME);
	if (o->frame == FRAMES)
		s1_delete(o);
	else
		s1_show(g, o);
}

/* It covers Sonic as soon as no art is loading, and takes him out of the game until two seconds after its
 * animation has ended. */
void s1_run_warp(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { NEW, COVERING, AWAY, VANISHING_FRAME = 2, AWAY_FRAMES = 120 };
	struct s1_object *s = s1_sonic(g);
	if (o->phase == NEW) {
		if (g->art_queue.count)
			return;
		o->phase = COVERING;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_WARP, 0x541, 56, 1 });
		o->timer = AWAY_FRAMES;
	}
	if (o->phase == AWAY) {
		if (!--o->timer) {
			s->kind = S1_SONIC;
			s1_delete(o);
		}
		return;
	}
	o->x = s->x;
	o->y = s->y;
	o->status = s->status;
	s1_animate(d, o, SCRIPTS_WARP);
	if (o->frame == VANISHING_FRAME && s->kind) {
		s->kind = S1_FREE;
		s1_play_effect(g, SOUND_GOAL);
	}
	s1_show(g, o);
}
