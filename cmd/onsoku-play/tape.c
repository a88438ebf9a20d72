#include "tape.h"

static void clear(struct tape *t)
{
	if (t->count)
		memcpy(t->before, t->pair[t->count - 1], sizeof t->before);
	t->count = t->place = 0;
}

void tape_put(struct tape *t, const int16_t *samples, size_t pairs)
{
	if (t->place > 0 || pairs > TAPE_SIZE - t->count) /* the speed has changed */
		clear(t);
	memcpy(t->pair[t->count], samples, pairs * sizeof *t->pair);
	t->count += pairs;
}

static size_t one_run(size_t pairs)
{
	return pairs < GAME_SOUND_MAX_RUN_SAMPLES ? pairs : GAME_SOUND_MAX_RUN_SAMPLES;
}

/* The mean of each group takes off most of what would be too high to play. */
size_t tape_take_fast(struct tape *t, size_t speed, int16_t out[GAME_SOUND_MAX_RUN_SAMPLES][2])
{
	size_t count = one_run(t->count / speed);
	for (size_t i = 0; i < 2 * count; i++) {
		int sum = 0;
		for (size_t k = 0; k < speed; k++)
			sum += t->pair[i / 2 * speed + k][i % 2];
		out[i / 2][i % 2] = (int16_t)(sum / (int)speed);
	}
	clear(t);
	return count;
}

size_t tape_take_slow(struct tape *t, size_t slowdown, int16_t out[GAME_SOUND_MAX_RUN_SAMPLES][2])
{
	size_t count = 0;
	for (; count < one_run(t->count) && t->place < t->count * slowdown; count++, t->place++) {
		size_t at = t->place / slowdown;
		const int16_t *from = at ? t->pair[at - 1] : t->before, *to = t->pair[at];
		int part = (int)(t->place % slowdown) + 1;
		for (int side = 0; side < 2; side++)
			out[count][side] =
				(int16_t)(from[side] + (to[side] - from[side]) * part / (int)slowdown);
	}
	if (t->place >= t->count * slowdown)
		clear(t);
	return count;
}
