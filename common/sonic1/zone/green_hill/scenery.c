/* The zone's fixtures: rocks, the walls at cliff edges and the sound of a waterfall. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

void s1_run_rock(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_ROCK, TILES_ROCK | PALETTE_3, 19, 4 });
	}
	s1_solid(g, d, o, 27, 16, 16);
	s1_show_then_despawn(g, o, o->x);
}

/* It has no top to stand on. */
static void stand_in_way(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	struct s1_overlap overlap;
	if (!s1_overlaps(g, o, 19, 40, 0, &overlap) || s1_sonic_is_untouchable(g)) {
		s1_let_go(g, o);
	} else if (abs(overlap.x) <= abs(overlap.y)) {
		s1_block(g, o, overlap.x);
	} else if (s->vy < 0 && overlap.y < 0) {
		s->y -= overlap.y;
		s->vy = 0;
	}
}

void s1_run_edge_wall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { ONLY_SHOWN = 0x10 };
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o,
		                   &(struct s1_look){ SPRITES_EDGE_WALL, TILES_EDGE_WALL | PALETTE_2, 8, 6 });
		o->frame = o->subtype & ~ONLY_SHOWN;
	}
	if (!(o->subtype & ONLY_SHOWN))
		stand_in_way(g, o);
	s1_show_then_despawn(g, o, o->x);
}

void s1_run_waterfall_sound(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	o->render = RENDER_IN_LEVEL;
	if (g->vblanks % 64 == 0)
		s1_play_effect(g, SOUND_WATERFALL);
	if (s1_out_of_range(g, o->x))
		s1_delete(o);
}
