/* Spears, and gargoyles that spit fire: the original's Harpoon and Gargoyle. */
#include "sonic1/engine/ground.h"

/* The subtype is its first animation, which sets it resting when it ends. */
void s1_run_spear(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { NEW, MOVING, RESTING, FIRST_SIZE = 0x1B };
	if (o->phase == NEW) {
		o->phase = MOVING;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPEAR, 0x3CC, 20, 4 });
		o->anim = o->subtype;
		o->timer = o->period = 60;
	}
	if (o->phase == MOVING) {
		s1_animate(d, o, SCRIPTS_SPEAR);
		o->hitbox = HITBOX_HARMFUL | (FIRST_SIZE + o->frame % 6);
	} else if (s1_period_over(o)) {
		o->phase = MOVING;
		o->anim ^= 1;
	}
	s1_show_or_release(g, o);
}

enum { HEAD_NEW, HEAD, FIRE_NEW, FIRE };
enum { TILES_GARGOYLE = 0x2E9, FIRE_FRAME = 2, FIRE_RADIUS = 8 };

static void be_head(struct game_state *g, struct s1_object *o)
{
	if (o->phase == HEAD_NEW) {
		o->phase = HEAD;
		s1_set_placed_look(o,
		                   &(struct s1_look){ SPRITES_GARGOYLE, TILES_GARGOYLE | PALETTE_2, 16, 3 });
		o->timer = o->period = (int16_t)((o->subtype % 8 + 1) * 30 - 1);
	}
	struct s1_object *fire =
		s1_period_over(o) && s1_on_screen(g, o, 0) ? s1_spawn(g, o->kind, o->x, o->y) : NULL;
	if (fire) {
		fire->phase = FIRE_NEW;
		fire->render = o->render;
		fire->status = o->status;
	}
}

static void be_fire(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == FIRE_NEW) {
		o->phase = FIRE;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_GARGOYLE, TILES_GARGOYLE, FIRE_RADIUS, 4 });
		o->hitbox = HITBOX_HARMFUL | 0x18;
		o->frame = FIRE_FRAME;
		o->y += 8;
		o->vx = (int16_t)(s1_facing(o) * 0x200);
		s1_play_effect(g, SOUND_FIREBALL);
	}
	o->frame ^= g->act_frames % 8 == 0;
	classic_move(&o->body);
	if (s1_wall_distance(g, d, o, s1_facing(o) * FIRE_RADIUS) < 0)
		s1_delete(o);
}

void s1_run_gargoyle(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase < FIRE_NEW)
		be_head(g, o);
	else
		be_fire(g, d, o);
	s1_show_or_release(g, o);
}
