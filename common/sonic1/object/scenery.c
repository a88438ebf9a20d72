/* Fixtures that are only shown, and the walls that are only felt. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

/* A bridge's stump, or the mouth that Star Light's fireballs come from. */
void s1_run_scenery(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { STUMP = 3 };
	static const struct s1_look stump = { SPRITES_BRIDGE, TILES_BRIDGE | PALETTE_2, 16, 1 },
				    mouth = { SPRITES_FIRE_MOUTH, 0x4D8 | PALETTE_2, 8, 2 };
	(void)d;
	s1_set_placed_look(o, o->subtype == STUMP ? &stump : &mouth);
	o->frame = o->subtype == STUMP;
	s1_show_or_despawn(g, o);
}

/* Each half of the subtype gives a size, in steps of 16 pixels. */
void s1_run_barrier(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int half_height = (o->subtype % 16 + 1) * 8;
	o->phase = 1;
	o->half_width = (uint8_t)((o->subtype / 16 + 1) * 8);
	if (s1_on_screen(g, o, 0))
		s1_solid_box(g, d, o,
		             (struct s1_solid_box){ o->half_width + S1_SOLID_MARGIN, half_height,
		                                    half_height + 1, 0, true });
	s1_despawn_if_far(g, o, o->x);
}
