/* The sound device. Without one, every call does nothing. */
#ifndef SPEAKER_H
#define SPEAKER_H

#include <SDL.h>

#include "queue.h"
#include "tape.h"

struct speaker {
	SDL_AudioDeviceID device; /* 0 if there is none */
	struct queue queue;
	struct tape tape;
	bool uses_tape; /* what it hears is not at the game's own speed */
	bool is_lost;   /* a device was open, and has gone */
	int retry_in;   /* ticks until one is tried again, or 0 */
};

bool speaker_open(struct speaker *s, struct error *err);
void speaker_close(struct speaker *s);
/* A device has come or gone. Where ours is lost, the system's default is tried until it opens. */
void speaker_handle(struct speaker *s, const SDL_AudioDeviceEvent *event);
void speaker_tick(struct speaker *s);
/* Plays one tick's worth of the tape, for a game that goes `speed` frames in `slowdown` ticks. One of the two
 * is 1. */
void speaker_play_tape(struct speaker *s, int speed, int slowdown);
/* A game_sound_listener, whose context is the speaker. */
void speaker_hear(void *context, const struct game_sound_run *run);
void speaker_hush(struct speaker *s);
double speaker_stretch(struct speaker *s);

#endif
