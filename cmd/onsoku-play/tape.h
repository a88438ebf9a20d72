/* Sound at another speed, as from a tape: lower in slow motion and higher in fast forward. Whatever the
 * game's speed, each tick of the clock takes about one frame's length of it. */
#ifndef TAPE_H
#define TAPE_H

#include "game/sound.h"

enum { TAPE_MOST_SPEED = 16, TAPE_SIZE = TAPE_MOST_SPEED * GAME_SOUND_MAX_RUN_SAMPLES };

/* Sizes count pairs of samples. Zeros are an empty tape. */
struct tape {
	int16_t pair[TAPE_SIZE][2];
	size_t count;
	size_t place; /* in slow motion: of the pairs that have been given for these */
	int16_t before[2];
};

void tape_put(struct tape *t, const int16_t *samples, size_t pairs);
/* Both give how many pairs they stored. This one takes all that `speed` frames have put. */
size_t tape_take_fast(struct tape *t, size_t speed, int16_t out[GAME_SOUND_MAX_RUN_SAMPLES][2]);
/* One of the `slowdown` parts of what one frame has put. */
size_t tape_take_slow(struct tape *t, size_t slowdown, int16_t out[GAME_SOUND_MAX_RUN_SAMPLES][2]);

#endif
