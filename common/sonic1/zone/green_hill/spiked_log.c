/* A turning log whose spikes hurt as they point up: the original's Helix. The middle spike runs it. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { NEW, MIDDLE, SPIKE = 4 };
enum { SPACING = 16, TURN_FRAMES = 8 };

static const struct s1_look look = { SPRITES_SPIKED_LOG, TILES_SPIKED_LOG | PALETTE_2, SPACING / 2, 3 };

static void build(struct game_state *g, struct s1_object *o)
{
	int middle = o->subtype / 2;
	o->phase = MIDDLE;
	o->log.turn = (uint8_t)middle;
	s1_set_level_look(o, &look);
	for (int i = 0; i < o->subtype && i <= S1_MAX_PARTS; i++) {
		struct s1_object *spike =
			i == middle ? NULL : s1_spawn(g, S1_SPIKED_LOG, o->x + (i - middle) * SPACING, o->y);
		if (!spike)
			continue;
		spike->phase = SPIKE;
		spike->log.turn = (uint8_t)i;
		s1_set_level_look(spike, &look);
		s1_add_part(g, &o->log.spikes, spike);
	}
}

void s1_run_spiked_log(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->phase == NEW)
		build(g, o);
	o->frame = (g->stage.log_spin.frame + o->log.turn) % TURN_FRAMES;
	o->hitbox = o->frame ? 0 : HITBOX_HARMFUL | 4;
	s1_show(g, o);
	if (o->phase == MIDDLE && s1_out_of_range(g, o->x))
		s1_delete_with_parts(g, o, o->log.spikes);
}
