/* Sonic's air, the bubbles that he breathes out, the numbers that count down, and drowning: the original's
 * DrownCount. */
#include "sonic1/engine/art.h"
#include "sonic1/zone/labyrinth/bubbles.h"

/* A bubble's animations lead it on through these. */
enum { NEW, GROWING, RISING, BURSTING, GONE, LUNGS, NUMBER, NUMBER_FLASHING, NUMBER_GONE };
enum { IS_LUNGS = 0x80 };
enum { ANIM_SMALL = 6, TO_LAST_ANIM = 7, ANIM_MEDIUM = 14 }; /* those before the first are numbers */
enum { SINKING_FRAMES = 120, NUMBER_DELAY = 28, NUMBER_FRAMES = 15 };

static void drown(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	g->air = S1_FULL_AIR;
	g->stage.hold = HOLD_NO_MOVES | HOLD_NO_TOUCH;
	g->stage.camera.frozen = true;
	s1_play_effect(g, SOUND_DROWN);
	o->vent.turns = 0;
	o->vent.left = 10;
	o->vent.with_large = false;
	o->vent.sinking = SINKING_FRAMES;
	s1_sonic_land(g);
	s->anim = ANIM_DROWN;
	s->status |= BODY_IN_AIR;
	s->tile |= IN_FRONT;
	s->vx = s->vy = s->ground_speed = 0;
}

/* False if he has drowned. */
static bool use_air(struct game_state *g, struct s1_object *o)
{
	o->active = true;
	o->vent.left = (int8_t)(s1_random(g) % 2);
	if (g->air == 25 || g->air == 20 || g->air == 15)
		s1_play_effect(g, SOUND_AIR_WARNING);
	if (g->air == S1_LOW_AIR)
		s1_play_song(g, SONG_DROWNING);
	o->vent.with_large = o->vent.owes_large = g->air <= S1_LOW_AIR && --o->vent.turns < 0;
	if (o->vent.with_large)
		o->vent.turns = 1;
	if (g->air--)
		return true;
	drown(g, o);
	return false;
}

static void breathe_out(struct game_state *g, struct s1_object *o)
{
	const struct s1_object *s = s1_sonic(g);
	o->vent.wait = s1_random(g) % 16;
	struct s1_object *bubble = s1_spawn(g, o->kind, s->x + s1_unflipped(s) * 6, s->y);
	if (!bubble)
		return;
	bubble->subtype = ANIM_SMALL;
	if (s->status & BODY_FLIP_X)
		bubble->angle = CLASSIC_QUARTER_TURN;
	if (o->vent.sinking) {
		o->vent.wait %= 8;
		bubble->y -= 12;
		bubble->angle = (uint8_t)s1_random(g);
		bubble->subtype = g->act_frames % 4 ? ANIM_SMALL : ANIM_MEDIUM;
	} else if (s1_large_is_due(g, o)) {
		bubble->subtype = g->air / 2;
		bubble->timer = NUMBER_DELAY;
	}
	o->active = --o->vent.left >= 0;
}

static void be_lungs(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	o->period = 59;
	if (o->vent.sinking) {
		if (!--o->vent.sinking) {
			s->phase = SONIC_DYING;
			return;
		}
		classic_fall(&s->body, 0x10);
	} else if (s->phase >= SONIC_DYING || !(s->status & BODY_UNDER_WATER)) {
		return;
	} else if (s1_period_over(o)) {
		if (use_air(g, o))
			breathe_out(g, o);
		return;
	}
	if (o->active && --o->vent.wait < 0)
		breathe_out(g, o);
}

/* When its time comes, a number stops where it is on the screen. */
static void count_to_number(const struct game_state *g, struct s1_object *o)
{
	if (!o->timer || --o->timer || o->anim >= TO_LAST_ANIM)
		return;
	o->phase = NUMBER;
	o->timer = NUMBER_FRAMES;
	o->vy = 0;
	o->render = RENDER_SEEN;
	o->x += S1_SCREEN_ORIGIN - g->stage.camera.view.x;
	o->y += S1_SCREEN_ORIGIN - g->stage.camera.view.y;
}

static void play_out(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	count_to_number(g, o);
	s1_animate(d, o, SCRIPTS_BREATH);
	s1_show(g, o);
}

static void rise(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == GROWING)
		s1_animate(d, o, SCRIPTS_BREATH);
	if (!s1_is_under_water(g, o)) {
		o->phase = BURSTING;
		o->anim += TO_LAST_ANIM;
		play_out(g, d, o);
		return;
	}
	o->home_x += g->stage.in_current ? 4 : 0;
	s1_wobble(d, o);
	count_to_number(g, o);
	classic_move(&o->body);
	s1_show_while_seen(g, o);
}

static void be_number(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (g->air > S1_LOW_AIR) {
		s1_delete(o);
	} else if (--o->timer) {
		s1_animate(d, o, SCRIPTS_BREATH);
		s1_show_while_seen(g, o);
	} else {
		o->phase = NUMBER_FLASHING;
		o->anim += TO_LAST_ANIM;
		play_out(g, d, o);
	}
}

void s1_run_breath(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_start_bubble(o);
		o->phase = o->subtype & IS_LUNGS ? LUNGS : GROWING;
	}
	switch (o->phase) {
	case LUNGS: be_lungs(g, o); break;
	case GROWING:
	case RISING: rise(g, d, o); break;
	case NUMBER: be_number(g, d, o); break;
	case BURSTING:
	case NUMBER_FLASHING: play_out(g, d, o); break;
	default: s1_delete(o);
	}
}
