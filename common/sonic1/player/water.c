/* Sonic going into the water and out of it: the original's Sonic_Water and ResumeMusic. */
#include "sonic1/player/player.h"

enum { TOP_LEAP = 0x1000, BREATH_SUBTYPE = 0x81 };

void s1_sonic_breathe(struct game_state *g, const struct game_data *d)
{
	if (g->air <= S1_LOW_AIR) {
		enum s1_sound song = s1_zone_song(g);
		if (d->revised && g->invincible)
			song = SONG_INVINCIBLE;
		s1_play_song(g, d->revised && g->stage.arena_locked ? SONG_BOSS : song);
	}
	g->air = S1_FULL_AIR;
	g->objects[SLOT_BREATH].vent.turns = 0;
}

void s1_sonic_meet_water(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	bool under = s->y > g->water.surface;
	if (under == !!(s->status & BODY_UNDER_WATER))
		return;
	s->status ^= BODY_UNDER_WATER;
	s1_sonic_breathe(g, d);
	/* QUIRK(wet-shoes): going in or out sets his speeds whatever they were, which ends the speed shoes.
	 */
	g->stage.pace = under ? PACE_WET : PACE_USUAL;
	if (under) {
		g->objects[SLOT_BREATH].kind = S1_BREATH;
		g->objects[SLOT_BREATH].subtype = BREATH_SUBTYPE;
		s1_set_speed(s, s->vx >> 1, s->vy >> 2);
	} else {
		s->vy = (int16_t)(s->vy * 2);
		if (s->vy < -TOP_LEAP)
			s->vy = -TOP_LEAP;
	}
	if (s->vy) {
		g->objects[SLOT_SPLASH].kind = S1_SPLASH;
		s1_play_effect(g, SOUND_SPLASH);
	}
}
