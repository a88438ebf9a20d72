/* A button that works one of the act's switches: the original's Button. */
#include "sonic1/player/solid.h"

/* The subtype's low half is the switch. */
enum { FLASHES = 0x20, SETS_HIGH_BIT = 0x40, TAKES_BLOCK = 0x80 };
enum { DOWN_FRAME = 1, LIT_FRAME = 2 };

static bool bears_block(const struct game_state *g, const struct s1_object *o)
{
	for (const struct s1_object *b = g->objects + SLOT_FIRST_FREE; b < g->objects + g->slots_reached; b++)
		if (b->kind == S1_PUSH_BLOCK && s1_seen(b) && abs(b->x - o->x) <= 32 &&
		    abs(b->y - o->y) <= 24)
			return true;
	return false;
}

static void work(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	uint8_t *state = &g->stage.switches[o->subtype % S1_SWITCHES],
		bit = o->subtype & SETS_HIGH_BIT ? 0x80 : 1;
	s1_solid(g, d, o, 27, 5, 5);
	if (o->action || (o->subtype & TAKES_BLOCK && bears_block(g, o))) {
		if (!*state)
			s1_play_effect(g, SOUND_TALLY);
		*state |= bit;
		o->frame |= DOWN_FRAME;
	} else {
		*state &= ~bit;
		o->frame &= ~DOWN_FRAME;
	}
	if (o->subtype & FLASHES && s1_frame_over(o, 7))
		o->frame ^= LIT_FRAME;
}

void s1_run_button(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BUTTON,
		                                        0x513 | (g->zone == S1_ZONE_MARBLE ? PALETTE_2 : 0),
		                                        16, 4 });
		o->y += 3;
	}
	if (s1_seen(o))
		work(g, d, o);
	s1_show_then_despawn(g, o, o->x);
}
