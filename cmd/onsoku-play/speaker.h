/* The sound device. Without one, every call does nothing. */
#ifndef SPEAKER_H
#define SPEAKER_H

#include <SDL.h>

#include "game/sound.h"
#include "queue.h"

struct speaker {
	SDL_AudioDeviceID device; /* 0 if there is none */
	struct queue queue;
};

bool speaker_open(struct speaker *s, struct error *err);
void speaker_close(struct speaker *s);
/* A game_sound_listener, whose context is the speaker. */
void speaker_hear(void *context, const struct game_sound_run *run);
void speaker_hush(struct speaker *s);
double speaker_stretch(struct speaker *s);

#endif
