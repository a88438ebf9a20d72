/* A platform on a chain: the original's SwingingPlatform. */
#include "sonic1/object/swing.h"

#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, LINK = 5 };
enum { LINK_FRAME = 1, ANCHOR_FRAME = 2, LINK_LENGTH = 16, HALF_WIDTH = 24, TOP = 8, WITH_BALL = 0x10 };

static const struct s1_look look = { SPRITES_SWING, TILES_SWING | PALETTE_2, HALF_WIDTH, 3 };
static const struct s1_look ball_look = { SPRITES_BALL, TILES_BALL | PALETTE_2, HALF_WIDTH, 2 };
static const struct s1_look link_look = { SPRITES_SWING, TILES_SWING, 8, 4 };
static const struct s1_look anchor_look = { SPRITES_SWING, TILES_SWING | PALETTE_2, 8, 3 };

void s1_swing_chain(struct game_state *g, const struct game_data *d, const struct s1_object *o, uint8_t angle)
{
	for (unsigned i = 0; i < o->chain.links.count && i < S1_MAX_PARTS; i++) {
		struct s1_object *link = &g->objects[o->chain.links.slot[i] % SLOT_COUNT];
		link->x = (int16_t)(o->home_x + (classic_cos(&d->trig, angle) * link->chain.radius >> 8));
		link->y = (int16_t)(o->home_y + (classic_sin(&d->trig, angle) * link->chain.radius >> 8));
	}
}

static void hang(struct game_state *g, struct s1_object *o)
{
	int length = o->subtype & 0xF;
	o->phase = PLATFORM_EMPTY;
	o->home_x = o->x;
	o->home_y = o->y;
	o->chain.radius = (uint8_t)(length * LINK_LENGTH + TOP);
	s1_dress(o, o->subtype & WITH_BALL ? &ball_look : &look);
	if (o->subtype & WITH_BALL) {
		o->frame = 1;
		o->hitbox = HITBOX_HARMFUL | 1;
	}
	for (int i = length; i >= 0; i--) {
		struct s1_object *link = s1_spawn(g, S1_SWING, 0, 0);
		if (!link)
			break;
		link->phase = LINK;
		link->frame = i ? LINK_FRAME : ANCHOR_FRAME;
		link->chain.radius = (uint8_t)(i * LINK_LENGTH);
		s1_dress(link, i ? &link_look : &anchor_look);
		s1_add_part(g, &o->chain.links, link);
	}
	s1_add_part(g, &o->chain.links, o);
}

void s1_run_swing(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == LINK) {
		s1_show(g, o);
		return;
	}
	if (o->phase == NEW)
		hang(g, o);
	bool ridden = o->phase == PLATFORM_RIDDEN;
	if (ridden)
		s1_keep_rider(g, o, HALF_WIDTH, 2 * HALF_WIDTH);
	else
		s1_catch(g, o, HALF_WIDTH, o->y - TOP);

	int from_x = o->x, angle = g->stage.wide_swing.value >> 8;
	s1_swing_chain(g, d, o, (uint8_t)(o->status & BODY_FLIP_X ? CLASSIC_HALF_TURN - angle : angle));
	if (ridden)
		s1_carry(g, o->y - TOP - 1, o->x - from_x);
	s1_show(g, o);
	if (s1_out_of_range(g, o->home_x))
		s1_delete_with_parts(g, o, o->chain.links);
}
