/* Points, rings and lives. */
#ifndef SONIC1_ENGINE_COUNTERS_H
#define SONIC1_ENGINE_COUNTERS_H

#include "sonic1/engine/sound.h"

enum { S1_MOST_SCORE = 999999 }; /* tens of points */

static inline void s1_add_score(struct game_state *g, unsigned tens)
{
	g->score = g->score + tens < S1_MOST_SCORE ? g->score + tens : S1_MOST_SCORE;
	g->hud_changes |= HUD_SCORE;
}

/* Adds to the chain of things that Sonic has broken since he last landed, and scores it. Gives the frame of
 * the figure that floats up. */
static inline uint8_t s1_score_chain(struct game_state *g)
{
	enum { LONG_CHAIN = 16, LONG_CHAIN_AWARD = 5 };
	static const uint16_t tens[] = { 10, 20, 50, 100, [LONG_CHAIN_AWARD] = 1000 };
	uint8_t award = (uint8_t)(g->stage.chain < 3 ? g->stage.chain : 3);
	if (++g->stage.chain >= LONG_CHAIN)
		award = LONG_CHAIN_AWARD;
	s1_add_score(g, tens[award]);
	return award;
}

static inline void s1_add_life(struct game_state *g)
{
	g->lives++;
	g->hud_changes |= HUD_LIVES;
}

/* Gives the sound for it: the first and second hundred each pay a life. */
static inline enum s1_sound s1_add_rings(struct game_state *g, unsigned rings)
{
	g->rings += rings;
	g->hud_changes |= HUD_RINGS;
	for (unsigned hundreds = 1; hundreds <= 2 && g->rings >= hundreds * 100; hundreds++) {
		if (!(g->ring_lives >> hundreds & 1)) {
			g->ring_lives |= 1 << hundreds;
			s1_add_life(g);
			return SONG_EXTRA_LIFE;
		}
	}
	return SOUND_RING;
}

static inline uint32_t s1_clock_frames(struct s1_clock clock)
{
	return (clock.minutes * 60U + clock.seconds) * 60 + clock.frames;
}

#endif
