/* Requests to the sound driver. Of several in one frame to the same slot of its queue, the last counts. */
#ifndef SONIC1_ENGINE_SOUND_H
#define SONIC1_ENGINE_SOUND_H

#include "sonic1/state/state.h"

enum s1_sound {
	SONG_GREEN_HILL = 0x81,
	SONG_INVINCIBLE = 0x87,
	SONG_EXTRA_LIFE = 0x88,
	SONG_BOSS = 0x8C,
	SONG_ACT_CLEAR = 0x8E,
	SONG_GAME_OVER = 0x8F,
	SOUND_JUMP = 0xA0,
	SOUND_LAMPPOST = 0xA1,
	SOUND_HURT = 0xA3,
	SOUND_SKID = 0xA4,
	SOUND_IMPALED = 0xA6,
	SOUND_BOSS_HIT = 0xAC,
	SOUND_SHIELD = 0xAF,
	SOUND_RING = 0xB5,
	SOUND_SPIKES_MOVE = 0xB6,
	SOUND_COLLAPSE = 0xB9,
	SOUND_ROLL = 0xBE,
	SOUND_POP = 0xC1,
	SOUND_GIANT_RING = 0xC3,
	SOUND_BLAST = 0xC4,
	SOUND_TALLY_END = 0xC5,
	SOUND_RING_LOSS = 0xC6,
	SOUND_HIDDEN_POINTS = 0xC9,
	SOUND_SPECIAL_STAGE = 0xCA,
	SOUND_SMASH = 0xCB,
	SOUND_SPRING = 0xCC,
	SOUND_TALLY = 0xCD,
	SOUND_SIGNPOST = 0xCF,
	SOUND_WATERFALL = 0xD0,
	SOUND_FADE_OUT = 0xE0,
	SOUND_SPEED_UP = 0xE2,
	SOUND_SLOW_DOWN = 0xE3,
	SOUND_STOP = 0xE4,
};

static inline void s1_play_song(struct game_state *g, enum s1_sound sound)
{
	g->sounds[0] = (uint8_t)sound;
}

static inline void s1_play_effect(struct game_state *g, enum s1_sound sound)
{
	g->sounds[1] = (uint8_t)sound;
}

#endif
