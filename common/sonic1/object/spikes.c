/* Spikes, fixed or sliding in and out: the original's Spikes. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { THREE_SIDEWAYS = 1, ONE_SIDEWAYS = 5 };  /* the subtype's high digit, which is also the frame */
enum { FIXED, SLIDES_ALONG_Y, SLIDES_ALONG_X }; /* its low digit */
enum { TRAVEL = 32, SPEED = 8, REST_FRAMES = 60 };

static void slide(struct game_state *g, struct s1_object *o)
{
	if (o->timer) {
		if (!--o->timer && s1_seen(o))
			s1_play_effect(g, SOUND_SPIKES_MOVE);
		return;
	}
	int next = o->spikes.retraction + (o->spikes.extending ? -SPEED : SPEED);
	if (next < 0 || next >= TRAVEL) {
		o->spikes.extending = !o->spikes.extending;
		o->timer = REST_FRAMES;
	}
	o->spikes.retraction = (uint8_t)(next < 0 ? 0 : next);
}

static bool pricks(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->frame == THREE_SIDEWAYS || o->frame == ONE_SIDEWAYS) {
		int half_height = o->frame == ONE_SIDEWAYS ? 4 : 20;
		return s1_solid(g, d, o, 27, half_height, half_height + 1) == CONTACT_SIDE &&
		       !(o->status & BODY_RIDING);
	}
	return s1_solid(g, d, o, o->half_width + 11, 16, 17) == CONTACT_TOP_OR_BOTTOM ||
	       o->status & BODY_RIDING;
}

void s1_run_spikes(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		int shape = (o->subtype >> 4) * 2;
		o->phase++;
		o->frame = s1_byte(d, TABLE_SPIKE_SHAPES, shape);
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPIKES, TILES_SPIKES,
		                                         s1_byte(d, TABLE_SPIKE_SHAPES, shape + 1), 4 });
		o->home_x = o->x;
		o->home_y = o->y;
	}
	unsigned motion = o->subtype & 0xF;
	if (motion != FIXED)
		slide(g, o);
	if (motion == SLIDES_ALONG_Y)
		o->y = (int16_t)(o->home_y + o->spikes.retraction);
	if (motion == SLIDES_ALONG_X)
		o->x = (int16_t)(o->home_x + o->spikes.retraction);

	/* QUIRK(spike-bug): they hurt while he flashes, so a bounce from spikes on to spikes kills. */
	struct s1_object *s = s1_sonic(g);
	if (pricks(g, d, o) && !g->invincible && s->phase < SONIC_HURT && !(g->extras & EXTRA_NO_HARM)) {
		classic_advance(&s->y, &s->y_fraction, -s->vy);
		s1_sonic_hurt(g, o);
	}
	s1_show_then_despawn(g, o, o->home_x);
}
