/* The part of an MP2K player that decides when its song runs: pause, tempo and fade. The whole driver and a
 * game's cheap model of it share this. */
#ifndef GBA_SOUND_TRANSPORT_H
#define GBA_SOUND_TRANSPORT_H

#include <stdbool.h>
#include <stdint.h>

enum {
	MP2K_PLAYERS = 4,
	MP2K_TRACKS = 16,
	MP2K_TEMPO_PER_TICK = 150, /* at 150 beats a minute a tick lasts one frame */
	MP2K_TICKS_PER_BEAT = 24,
	MP2K_NORMAL_SPEED = 256,
	MP2K_FULL_LEVEL = 64,
};

/* What a game may ask of a player. */
enum mp2k_op {
	MP2K_START,    /* value: the song */
	MP2K_STOP,     /* cuts the notes and pauses */
	MP2K_CONTINUE, /* ends a pause */
	MP2K_PREPARE,  /* sets a started song's tracks up now, so that volume, pitch and pan stick */
	MP2K_FADE_OUT, /* value: frames for each of the 16 steps; the song is then gone */
	MP2K_FADE_IN,
	MP2K_SPEED,  /* value: 256 is the song's own tempo */
	MP2K_VOLUME, /* value: 256 is full */
	MP2K_PITCH,  /* value: signed, 256 to a semitone */
	MP2K_PAN,    /* value: signed, -128 is left */
};

struct mp2k_transport {
	uint32_t header; /* file offset of the song's header; 0 before the first song */
	uint32_t tick;
	uint16_t tempo, speed, rate, credit; /* credit grows by rate a frame, and buys ticks */
	uint16_t fade_period, fade_wait;
	uint8_t fade_op, fade_level;
	uint8_t priority;
	bool paused;
	bool has_tracks; /* as of the last tick, so false until a started song has had one */
	bool fresh;      /* started, with its tracks not yet set up */
};

enum mp2k_fade_step { MP2K_FADE_WAITS, MP2K_FADE_MOVED, MP2K_FADE_ENDED };

static inline bool mp2k_is_playing(const struct mp2k_transport *t)
{
	return t->has_tracks && !t->paused;
}

static inline void mp2k_set_tempo(struct mp2k_transport *t, unsigned beats_a_minute)
{
	t->tempo = (uint16_t)beats_a_minute;
	t->rate = (uint16_t)(beats_a_minute * t->speed / MP2K_NORMAL_SPEED);
}

/* Whether a player that guards its priority lets a song of `priority` in. */
bool mp2k_transport_yields(const struct mp2k_transport *t, unsigned priority);
void mp2k_transport_start(struct mp2k_transport *t, uint32_t header, unsigned priority, bool has_tracks);
/* The transport's share of any request but MP2K_START. */
void mp2k_transport_obey(struct mp2k_transport *t, enum mp2k_op op, uint16_t value);
/* One frame of a fade that is under way (fade_period is not 0). Original: FadeOutBody. */
enum mp2k_fade_step mp2k_transport_fade(struct mp2k_transport *t);

/* A frame's ticks: for (due = first_tick(t); due; due = next_tick(t, any track ran)) { run the tracks } */
static inline bool mp2k_first_tick(struct mp2k_transport *t)
{
	unsigned credit = (unsigned)t->credit + t->rate;
	t->credit = (uint16_t)credit;
	return credit >= MP2K_TEMPO_PER_TICK;
}

static inline bool mp2k_next_tick(struct mp2k_transport *t, bool any_track_ran)
{
	t->tick++;
	t->fresh = false;
	t->has_tracks = any_track_ran;
	if (!any_track_ran) {
		t->paused = true;
		return false;
	}
	t->credit -= MP2K_TEMPO_PER_TICK;
	return t->credit >= MP2K_TEMPO_PER_TICK;
}

#endif
