/* Spiked balls that circle on a chain, or move alone: the original's SpikeBall and BigSpikeBall. */
#include "sonic1/object/swing.h"

enum { NEW, MOVING, LINK };
enum { LINK_LENGTH = 16 };

static void hang(struct game_state *g, struct s1_object *o)
{
	enum { NO_HUB = 8, BALL_FRAME = 1, HUB_FRAME };
	bool has_plain_links = g->zone == S1_ZONE_LABYRINTH;
	struct s1_look look = has_plain_links ? (struct s1_look){ SPRITES_CHAINED_BALL, 0x310, 8, 4 }
	                                      : (struct s1_look){ SPRITES_SPIKE_CHAIN, 0x3BA, 8, 4 };
	int length = o->subtype % 8;
	o->phase = MOVING;
	s1_set_level_look(o, &look);
	s1_start_turning(o);
	o->chain.radius = (uint8_t)(length * LINK_LENGTH);
	o->hitbox = HITBOX_HARMFUL | (has_plain_links ? 0xB : 0x18);
	o->frame = has_plain_links ? BALL_FRAME : 0;
	for (int i = length - 1; i >= (o->subtype & NO_HUB ? 1 : 0); i--) {
		struct s1_object *link = s1_spawn(g, o->kind, 0, 0);
		if (!link)
			break;
		link->phase = LINK;
		s1_set_level_look(link, &look);
		link->chain.radius = (uint8_t)(i * LINK_LENGTH);
		link->hitbox = has_plain_links ? 0 : o->hitbox;
		link->frame = has_plain_links && !i ? HUB_FRAME : 0;
		s1_add_part(g, &o->chain.links, link);
	}
	s1_add_part(g, &o->chain.links, o);
}

void s1_run_spike_chain(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		hang(g, o);
	if (o->phase == MOVING)
		s1_swing_chain(g, d, o, s1_turn_on(o));
	if (o->phase == MOVING && s1_out_of_range(g, o->home_x))
		s1_delete_with_parts(g, o, o->chain.links);
	else
		s1_show(g, o);
}

void s1_run_large_spike_ball(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { SWAYS = 1, BOBS, CIRCLES, RADIUS = 80 };
	if (o->phase == NEW) {
		o->phase = MOVING;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_LARGE_SPIKE_BALL, 0x396, 24, 4 });
		o->hitbox = HITBOX_HARMFUL | 6;
		s1_start_turning(o);
	}
	switch (o->subtype % 8) {
	case SWAYS: o->x = (int16_t)(o->home_x - s1_swing_as_placed(g, o, SWING_96, 96)); break;
	case BOBS: o->y = (int16_t)(o->home_y - s1_swing_as_placed(g, o, SWING_96, 128)); break;
	case CIRCLES: s1_place_on_circle(d, o, o, s1_turn_on(o), RADIUS); break;
	default: break;
	}
	s1_show_while_near(g, o, o->home_x);
}
