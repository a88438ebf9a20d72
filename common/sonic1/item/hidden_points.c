/* Points that hang unseen in the air past a signpost: the original's HiddenBonus. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/player/solid.h"

enum { HIDDEN, FOUND };
enum { REACH = 16, SHOWN_FRAMES = 119 };

static const struct s1_look look = { SPRITES_HIDDEN_POINTS, TILES_HIDDEN_POINTS | IN_FRONT, 16, 0 };

void s1_run_hidden_points(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	/* QUIRK(hidden-hundred): the one that shows 100 gives 10. */
	static const uint16_t tens[] = { 0, 1000, 100, 1 };
	(void)d;
	if (o->phase == FOUND) {
		if (--o->timer < 0)
			s1_delete(o);
		else
			s1_show_or_despawn(g, o);
		return;
	}
	if (s1_along(g, o, REACH, 2 * REACH) >= 0 && (uint16_t)(s1_sonic(g)->y - o->y + REACH) < 2 * REACH &&
	    !g->stage.in_giant_ring) {
		o->phase = FOUND;
		s1_set_placed_look(o, &look);
		o->frame = o->subtype;
		o->timer = SHOWN_FRAMES;
		s1_play_effect(g, SOUND_HIDDEN_POINTS);
		s1_add_score(g, tens[o->subtype % COUNT_OF(tens)]);
	}
	if (s1_out_of_range(g, o->x))
		s1_delete(o);
}
