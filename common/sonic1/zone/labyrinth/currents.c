/* Currents and slides, and the poles and doors in a current: the original's LZWindTunnels, LZWaterSlides,
 * Pole and FlapDoor. */
#include "sonic1/player/solid.h"
#include "sonic1/zone/labyrinth/zone.h"

enum { LEFT = 0, TOP = 2, RIGHT = 4, BOTTOM = 6, CURRENT_BYTES = 8 };

static unsigned edge(const struct game_data *d, int current, int which)
{
	return (uint16_t)s1_word(d, TABLE_CURRENTS, (current - 1) * CURRENT_BYTES + which);
}

static void sweep(struct game_state *g, struct s1_object *s, unsigned left)
{
	enum { MOUTH = 128, SPEED = 4 };
	/* QUIRK(current-mouth): a current pulls him in over its first stretch. The low byte of the x that it
	 * goes by has been overwritten with the frame counter, or all of it with the sound's number. */
	unsigned x = g->vblanks % 64 ? ((uint16_t)s->x & 0xFF00U) | g->vblanks % 64 : SOUND_WATERFALL;
	if ((uint16_t)(x - MOUTH) < left)
		s->y += g->act == 1 ? -2 : 2;
	s->x += SPEED;
	s1_set_speed(s, SPEED * 256, 0);
	s->anim = ANIM_FLOAT;
	s->status |= BODY_IN_AIR;
	s->y += !!(g->input.held & MD_DOWN) - !!(g->input.held & MD_UP);
}

/* The first act has two, and each other act one. */
void s1_run_currents(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	unsigned x = (uint16_t)s->x, y = (uint16_t)s->y;
	for (int i = g->act ? g->act + 1 : 0; i <= g->act + 1; i++) {
		if (x < edge(d, i, LEFT) || x >= edge(d, i, RIGHT) || y < edge(d, i, TOP) ||
		    y >= edge(d, i, BOTTOM))
			continue;
		if (g->vblanks % 64 == 0)
			s1_play_effect(g, SOUND_WATERFALL);
		if (g->stage.current_blocked)
			return;
		g->stage.in_current = s->phase < SONIC_HURT;
		if (g->stage.in_current)
			sweep(g, s, edge(d, i, LEFT));
		return;
	}
	if (g->stage.in_current)
		s->anim = ANIM_WALK;
	g->stage.in_current = false;
}

void s1_run_slides(struct game_state *g, const struct game_data *d)
{
	enum { SLIDES = 7, CHUNKS = 8, LOCK_FRAMES = 5 }; /* their speeds come first in the table */
	struct s1_object *s = s1_sonic(g);
	unsigned chunk = classic_chunk_at(s1_terrain(g, d), 0, s->x, s->y);
	for (int i = 0; i < SLIDES && d->at[TABLE_SLIDES] && !(s->status & BODY_IN_AIR); i++) {
		if (s1_byte(d, TABLE_SLIDES, CHUNKS + i) != chunk)
			continue;
		s->ground_speed = (int16_t)(s1_signed_byte(d, TABLE_SLIDES, i) * 256);
		s1_set_status(s, BODY_FLIP_X, s->ground_speed < 0);
		s->anim = ANIM_SLIDE;
		g->stage.on_slide = true;
		if (g->vblanks % 32 == 0)
			s1_play_effect(g, SOUND_WATERFALL);
		return;
	}
	if (g->stage.on_slide)
		s->sonic.control_lock = LOCK_FRAMES;
	g->stage.on_slide = false;
}

enum { POLE_NEW, POLE_WHOLE, POLE_DONE };
enum { ARM = 20, HIGHEST = -24, LOWEST = 12 };

static void bear_sonic(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	if (o->timer && !--o->timer) {
		o->frame = 1;
	} else {
		if (g->pad.held & MD_UP && --s->y < o->y + HIGHEST)
			s->y = (int16_t)(o->y + HIGHEST);
		if (g->pad.held & MD_DOWN && ++s->y > o->y + LOWEST)
			s->y = (int16_t)(o->y + LOWEST);
		if (!(g->input.pressed & (MD_A | MD_B | MD_C)))
			return;
	}
	o->phase = POLE_DONE;
	o->hitbox = g->stage.hold = 0;
	o->active = g->stage.current_blocked = false;
}

static void catch_sonic(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	o->touches = 0;
	if (s->phase >= SONIC_HURT)
		return;
	s->x = (int16_t)(o->x + ARM);
	s->vx = s->vy = 0;
	s->status &= ~BODY_FLIP_X;
	s->anim = ANIM_HANG;
	g->stage.hold = HOLD_NO_MOVES;
	o->active = g->stage.current_blocked = true;
}

/* The subtype is the seconds for which it holds. */
void s1_run_pole(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->phase == POLE_NEW) {
		o->phase = POLE_WHOLE;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_POLE, 0x3DE | PALETTE_2, 8, 4 });
		o->hitbox = HITBOX_SPECIAL | 0x21;
		o->timer = (int16_t)(o->subtype * 60);
	}
	if (o->active)
		bear_sonic(g, o);
	else if (o->phase == POLE_WHOLE && o->touches && s1_to_sonic_x(g, o) > ARM)
		catch_sonic(g, o);
	s1_show_or_release(g, o);
}

void s1_run_flap(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_FLAP, 0x328 | PALETTE_2, 40, 0 });
		o->period = (int16_t)(o->subtype * 60);
	}
	if (s1_period_over(o)) {
		o->anim ^= 1;
		s1_sound_if_seen(g, o, SOUND_DOOR);
	}
	s1_animate(d, o, SCRIPTS_FLAP);
	g->stage.current_blocked = !o->frame && s1_to_sonic_x(g, o) < 0;
	if (g->stage.current_blocked)
		s1_solid(g, d, o, 19, 32, 33);
	s1_show_or_release(g, o);
}
