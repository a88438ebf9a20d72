/* The sign at the end of an act: the original's Signpost. */
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/item/ring.h"
#include "sonic1/player/solid.h"

enum { NEW, WAITING, SPINNING, SEEING_OFF, DONE };
enum { REACH = 32, SPIN_FRAMES = 60, LAST_ANIM = 3, SPARKLE_FRAMES = 11, SPARKLES = 8, EXIT = MD_WIDTH - 24 };

static const struct s1_look look = { SPRITES_SIGNPOST, TILES_SIGNPOST, 24, 4 };

static void spin(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (--o->timer < 0) {
		o->timer = SPIN_FRAMES;
		if (++o->anim == LAST_ANIM)
			o->phase = SEEING_OFF;
	}
	if (--o->signpost.sparkle_timer < 0) {
		int place = o->signpost.sparkle++ % SPARKLES * 2;
		o->signpost.sparkle_timer = SPARKLE_FRAMES;
		s1_spawn_sparkle(g, o->x + (int8_t)s1_byte(d, TABLE_SPARKLES, place),
		                 o->y + (int8_t)s1_byte(d, TABLE_SPARKLES, place + 1));
	}
}

static void see_off(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	const struct s1_object *s = s1_sonic(g);
	if (!(s->status & BODY_IN_AIR))
		s1_sonic_run_off(g);
	if (!s->kind || (uint16_t)s->x >= (uint16_t)(g->stage.camera.bounds.right + EXIT)) {
		o->phase = DONE;
		s1_begin_results(g, d);
	}
}

void s1_run_signpost(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->phase = WAITING;
		s1_set_level_look(o, &look);
	}
	if (o->phase == SPINNING) {
		spin(g, d, o);
	} else if (o->phase == SEEING_OFF) {
		see_off(g, d, o);
	} else if (o->phase == WAITING && s1_along(g, o, 0, REACH) >= 0) {
		o->phase = SPINNING;
		s1_play_song(g, SOUND_SIGNPOST);
		g->clock_runs = false;
		g->stage.cleared = true;
		g->stage.camera.bounds.left = g->stage.camera.bounds.right;
	}
	s1_animate(d, o, SCRIPTS_SIGNPOST);
	s1_show_then_despawn(g, o, o->x);
}
