/* A platform on a chain: the original's SwingingPlatform. */
#include "sonic1/object/swing.h"

#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, LINK = 5, WRECKING };
enum { LINK_FRAME = 1, ANCHOR_FRAME = 2, LINK_LENGTH = 16, WITH_BALL = 0x10 };

static const struct design {
	struct s1_look look;
	uint8_t top, hitbox;
} wooden = { { SPRITES_SWING, TILES_SWING | PALETTE_2, 24, 3 }, 8, 0 },
  spiked = { { SPRITES_SPIKED_SWING, 0x3DC | PALETTE_2, 32, 3 }, 16, HITBOX_HARMFUL | 0x19 },
  wrecking = { { SPRITES_LARGE_SPIKE_BALL, 0x391, 24, 3 }, 24, HITBOX_HARMFUL | 6 };

void s1_swing_chain(struct game_state *g, const struct game_data *d, const struct s1_object *o, uint8_t angle)
{
	for (unsigned i = 0; i < o->chain.links.count && i < S1_MAX_PARTS; i++) {
		struct s1_object *link = &g->objects[o->chain.links.slot[i] % SLOT_COUNT];
		s1_place_on_circle(d, link, o, angle, link->chain.radius);
	}
}

static void hang(struct game_state *g, struct s1_object *o)
{
	int length = o->subtype & 0xF;
	const struct design *design = g->zone == S1_ZONE_STAR_LIGHT    ? &spiked
	                              : g->zone == S1_ZONE_SCRAP_BRAIN ? &wrecking
	                                                               : &wooden;
	struct s1_look link_look = { design->look.mapping, design->look.tile & ~PALETTE_2, 8, 4 };
	struct s1_look anchor_look = { design->look.mapping, design->look.tile | PALETTE_2, 8, 3 };
	o->phase = design == &wrecking ? WRECKING : PLATFORM_EMPTY;
	s1_set_home(o);
	o->chain.radius = (uint8_t)(length * LINK_LENGTH + LINK_LENGTH / 2);
	o->y_radius = design->top;
	o->hitbox = design->hitbox;
	s1_set_level_look(o, &design->look);
	if (o->subtype & WITH_BALL) {
		s1_set_level_look(
			o, &(struct s1_look){ SPRITES_BALL, TILES_BALL | PALETTE_2, o->half_width, 2 });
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
		s1_set_level_look(link, i ? &link_look : &anchor_look);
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
		s1_keep_rider(g, o, o->half_width, 2 * o->half_width);
	else if (o->phase == PLATFORM_EMPTY)
		s1_catch(g, o, o->half_width, o->y - o->y_radius);

	int from_x = o->x;
	s1_swing_chain(g, d, o, (uint8_t)s1_swing_as_placed(g, o, SWING_128, CLASSIC_HALF_TURN));
	if (ridden)
		s1_carry(g, o->y - o->y_radius - 1, o->x - from_x);
	s1_show(g, o);
	if (s1_out_of_range(g, o->home_x))
		s1_delete_with_parts(g, o, o->chain.links);
}
