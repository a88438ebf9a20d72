/* The part of a game that sounds a run. A mixer is fed each state in turn, and cannot change the game. */
#ifndef GAME_SOUND_H
#define GAME_SOUND_H

#include "game/rules.h"

enum {
	GAME_SOUND_RATE = 48000,
	GAME_SOUND_MAX_RUN_SAMPLES = 816, /* a run lasts one refresh of the screen: a little over 800 */
	GAME_SOUND_FULL_VOLUME = 100,
};

struct game_mixer;

/* One run of the game's sound driver. The pointers last until the next run. */
struct game_sound_run {
	struct slice right, left; /* the driver's own signed bytes */
	struct slice writes;      /* to the tone channels since the last run: pairs of register and value */
	size_t earlier_writes;    /* how many of those pairs the game caused before this run began */
	const int16_t *samples;   /* left, right, left, ... at GAME_SOUND_RATE */
	size_t sample_count;      /* pairs */
};
typedef void game_sound_listener(void *context, const struct game_sound_run *run);

struct game_mixing {
	/* NULL if memory is short. The data must outlive the mixer. */
	struct game_mixer *(*create)(const struct game_data *data);
	void (*destroy)(struct game_mixer *mixer);
	/* For rewind and saved states; both must be of the same data. The volumes of `to` stay. */
	void (*copy)(struct game_mixer *to, const struct game_mixer *from);
	/* Each from 0 to GAME_SOUND_FULL_VOLUME. They change the samples only, never the driver's bytes. */
	void (*set_volumes)(struct game_mixer *mixer, unsigned music, unsigned effects);

	/* Call after the start and after every step. `listen`, which may be NULL, hears each run of the
	 * driver: none for frame 0, one for most frames, more where the game loads. Only a frame's first run
	 * has samples, so that sound and pictures stay in step. A state that does not follow the last one is
	 * taken as a jump in time, as by `pick_up`. */
	void (*feed)(struct game_mixer *mixer, const struct game_state *state, game_sound_listener *listen,
	             void *context);
	/* NULL unless the original can stand still for a sound, as for the Sega chant. Gives one more refresh
	 * after the last frame, or false if there is none. What is not asked for is skipped. */
	bool (*linger)(struct game_mixer *mixer, game_sound_listener *listen, void *context);
	/* The run that the next frame would begin with, in which the driver acts on the last one. It has no
	 * samples. */
	void (*finish)(struct game_mixer *mixer, game_sound_listener *listen, void *context);
	/* After a jump in time with no copy of the mixer: takes up each song about where `state` has it. */
	void (*pick_up)(struct game_mixer *mixer, const struct game_state *state);
};

#endif
