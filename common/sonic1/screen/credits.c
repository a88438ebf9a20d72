/* A page of text, and Eggman juggling the emeralds that Sonic missed: CreditsText, EndEggman and TryChaos. */
#include "sonic1/engine/art.h"
#include "sonic1/screen/screen.h"

enum { NEW, ANIMATING, THROWING, WAITING };
enum { PAGE_TRY_AGAIN = 9, PAGE_TEAM };
enum { ANIM_TANTRUM = 2, THROW_FRAMES = 112, THROW_SPEED = 2, THROW_GAP = 10, HEAD_START = 8 };

static const struct s1_look page_look = { SPRITES_CREDITS, TILES_CREDITS, 0, 0 };
static const struct s1_look eggman_look = { SPRITES_LAST_EGGMAN, 0x3E1, 0, 2 };
static const struct s1_look emerald_look = { SPRITES_FREED_EMERALDS, TILES_EMERALDS, 0, 1 };

void s1_run_credit(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->phase == NEW) {
		s1_appear(o, &page_look, S1_MIDDLE_X, S1_MIDDLE_Y);
		o->frame = g->demo.credit;
	}
	if (g->mode == MODE_TITLE) {
		o->tile = TILES_TEAM;
		o->frame = PAGE_TEAM;
	}
	s1_show(g, o);
}

/* The lowest bit of his animation tells which hand throws. */
static void throw_emeralds(struct game_state *g, struct s1_object *o)
{
	for (unsigned i = 0; i < S1_EMERALDS; i++) {
		struct s1_object *emerald = &g->objects[SLOT_FIRST_FREE + i];
		emerald->chain.speed = o->anim % 2 ? -THROW_SPEED : THROW_SPEED;
		emerald->angle += emerald->chain.speed * HEAD_START;
	}
	o->frame++;
	o->phase = WAITING;
	o->timer = THROW_FRAMES;
}

void s1_run_last_eggman(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_appear(o, &eggman_look, S1_MIDDLE_X, S1_MIDDLE_Y + 4);
		if (g->emeralds.count == S1_EMERALDS) {
			o->anim = ANIM_TANTRUM;
		} else {
			g->demo.credit = PAGE_TRY_AGAIN;
			s1_put(g, SLOT_CREDIT + 1, S1_CREDIT);
			s1_put(g, SLOT_FIRST_FREE, S1_JUGGLED_EMERALD);
		}
	}
	if (o->phase == THROWING)
		throw_emeralds(g, o);
	if (o->phase == ANIMATING) {
		s1_animate(d, o, SCRIPTS_LAST_EGGMAN);
	} else if (--o->timer < 0) {
		o->anim ^= 1;
		o->phase = ANIMATING;
	}
	s1_show(g, o);
}

enum { ARC_Y = 236, ARC_RADIUS = 28 };

static void fill_hand(struct game_state *g, const struct s1_object *first)
{
	unsigned colour = 0;
	for (unsigned i = 0; i + g->emeralds.count < S1_EMERALDS; i++) {
		struct s1_object *o = s1_put(g, s1_slot(g, first) + i, S1_JUGGLED_EMERALD);
		while (s1_has_emerald(&g->emeralds, colour))
			colour++;
		s1_appear(o, &emerald_look, S1_MIDDLE_X - ARC_RADIUS, ARC_Y);
		o->home_x = S1_MIDDLE_X;
		o->home_y = ARC_Y;
		o->frame = (uint8_t)++colour;
		o->angle = CLASSIC_HALF_TURN;
		o->timer = o->period = (int16_t)(i * THROW_GAP);
	}
}

void s1_run_juggled_emerald(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		fill_hand(g, o);
	if (o->chain.speed) {
		if (!o->timer || !--o->timer)
			o->angle += o->chain.speed;
		if (o->angle % CLASSIC_HALF_TURN == 0) {
			o->chain.speed = 0;
			o->timer = o->period;
		}
		s1_orbit_home(d, o, ARC_RADIUS);
	}
	s1_show(g, o);
}
