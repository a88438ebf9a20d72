/* A vent in the floor, and its bubbles, of which Sonic can breathe the large: the original's Bubble. */
#include "sonic1/zone/labyrinth/bubbles.h"

enum { NEW, GROWING, RISING, BURSTING, GONE, VENT };
enum { IS_VENT = 0x80, LARGE = 2, TO_BURST_ANIM = 3, ANIM_VENT = 6, FULL_FRAME = 6 };

static bool reaches_mouth(struct game_state *g, const struct s1_object *o)
{
	int across = s1_to_sonic_x(g, o), down = s1_to_sonic_y(g, o);
	return !(g->stage.hold & HOLD_NO_TOUCH) && across > -16 && across <= 16 && down > 0 && down <= 16;
}

static void be_breathed(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	s1_sonic_breathe(g, d);
	s1_play_effect(g, SOUND_BREATH);
	s->vx = s->vy = s->ground_speed = 0;
	s->sonic.control_lock = 35;
	s->sonic.jumping = false;
	s->status &= ~(BODY_PUSHING | BODY_ROLL_JUMP);
	if (s->status & BODY_ROLLING)
		s1_sonic_uncurl(s, ANIM_BREATHE);
	s->anim = ANIM_BREATHE;
}

/* False if it bursts. */
static bool rise(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!s1_is_under_water(g, o))
		return false;
	s1_wobble(d, o);
	if (o->active && reaches_mouth(g, o)) {
		be_breathed(g, d);
		return false;
	}
	classic_move(&o->body);
	return true;
}

static void be_bubble(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	bool bursting = o->phase == BURSTING;
	if (o->phase == GROWING) {
		s1_animate(d, o, SCRIPTS_BUBBLES);
		o->active |= o->frame == FULL_FRAME;
	}
	if (!bursting && !rise(g, d, o)) {
		bursting = true;
		o->phase = BURSTING;
		o->anim += TO_BURST_ANIM;
	}
	if (bursting)
		s1_animate(d, o, SCRIPTS_BUBBLES);
	s1_show_while_seen(g, o);
}

/* The subtype says how many bursts pass between those with a large bubble. */
static void begin_burst(struct game_state *g, struct s1_object *o)
{
	enum { MOST_BUBBLES = 6 };
	unsigned number;
	do
		number = s1_random(g);
	while (number % 8 >= MOST_BUBBLES);
	o->active = true;
	o->vent.left = (int8_t)(number % 8);
	o->vent.pattern = number & 0xC;
	o->vent.with_large = o->vent.owes_large = --o->vent.turns < 0;
	if (o->vent.with_large)
		o->vent.turns = (int8_t)(o->subtype - IS_VENT);
}

static void let_one_out(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->timer = s1_random(g) % 32;
	struct s1_object *bubble = s1_spawn(g, o->kind, o->x, o->y);
	if (bubble) {
		bubble->x += s1_random(g) % 16 - 8;
		bubble->subtype = s1_large_is_due(g, o)
		                          ? LARGE
		                          : s1_byte(d, TABLE_BUBBLE_SIZES, o->vent.pattern + o->vent.left);
	}
	if (--o->vent.left < 0) {
		o->timer += 128 + s1_random(g) % 128;
		o->active = false;
	}
}

static void be_vent(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->active || (s1_is_under_water(g, o) && s1_seen(o))) {
		if (--o->timer < 0) {
			if (!o->active)
				begin_burst(g, o);
			let_one_out(g, d, o);
		}
		s1_animate(d, o, SCRIPTS_BUBBLES);
	}
	if (s1_out_of_range(g, o->x))
		s1_delete(o);
	else if (s1_is_under_water(g, o))
		s1_show(g, o);
}

void s1_run_bubble(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_start_bubble(o);
		o->phase = o->subtype & IS_VENT ? VENT : GROWING;
		if (o->phase == VENT) {
			o->anim = ANIM_VENT;
			o->vent.turns = (int8_t)(o->subtype - IS_VENT);
		} else {
			o->angle = (uint8_t)s1_random(g);
		}
	}
	if (o->phase == VENT)
		be_vent(g, d, o);
	else if (o->phase == GONE)
		s1_delete(o);
	else
		be_bubble(g, d, o);
}
