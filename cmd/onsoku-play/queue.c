#include "queue.h"

#include <math.h>
#include <string.h>

#include "game/sound.h"

enum {
	MILLISECOND = GAME_SOUND_RATE / 1000,
	FIRST_CUSHION = 30 * MILLISECOND,
	CUSHION_STEP = 10 * MILLISECOND,
	MOST_CUSHION = 120 * MILLISECOND,
	MOST_SURPLUS = 150 * MILLISECOND, /* past this the device has stalled, and the sound would lag */
	FADE = 2 * MILLISECOND,
	CALM = 1800,                        /* frames, after which a cushion that was not needed shrinks */
	SMOOTHING = 32,                     /* frames */
	FULL_STRETCH_AT = 10 * MILLISECOND, /* off the cushion */
};
#define MOST_STRETCH 0.005

_Static_assert(MOST_CUSHION + MOST_SURPLUS + GAME_SOUND_MAX_RUN_SAMPLES <= QUEUE_SIZE,
               "the ring is too small");

void queue_init(struct queue *q)
{
	*q = (struct queue){ .cushion = FIRST_CUSHION };
}

void queue_break(struct queue *q)
{
	q->read = q->written;
	q->flowing = false;
}

static void shrink_if_calm(struct queue *q)
{
	if (++q->calm < CALM)
		return;
	if (q->cushion > FIRST_CUSHION && q->lowest > CUSHION_STEP + QUEUE_DEVICE_BUFFER / 2)
		q->cushion -= CUSHION_STEP;
	q->calm = 0;
	q->lowest = QUEUE_SIZE;
}

void queue_put(struct queue *q, const int16_t *samples, size_t pairs)
{
	if (q->written - q->read > q->cushion + MOST_SURPLUS)
		queue_break(q);
	size_t left = q->written - q->read;
	q->level = q->flowing ? q->level + ((double)left - q->level) / SMOOTHING : (double)q->cushion;
	if (q->flowing && left < q->lowest)
		q->lowest = left;
	shrink_if_calm(q);
	for (size_t i = 0; i < pairs; i++)
		memcpy(q->ring[q->written++ % QUEUE_SIZE], samples + 2 * i, sizeof q->ring[0]);
}

static void start_if_full(struct queue *q)
{
	size_t enough = q->cushion + GAME_SOUND_MAX_RUN_SAMPLES + QUEUE_DEVICE_BUFFER / 2;
	if (q->flowing || q->written - q->read < enough)
		return;
	q->read = q->written - enough;
	q->flowing = true;
	q->fade = 0;
}

static void run_dry(struct queue *q)
{
	q->flowing = false;
	q->gaps++;
	q->lowest = 0;
	if (q->cushion < MOST_CUSHION)
		q->cushion += CUSHION_STEP;
}

void queue_get(struct queue *q, int16_t *samples, size_t pairs)
{
	start_if_full(q);
	for (size_t i = 0; i < pairs; i++) {
		if (q->flowing && q->read == q->written)
			run_dry(q);
		const int16_t *next = q->flowing ? q->ring[q->read++ % QUEUE_SIZE] : NULL;
		q->fade += q->fade < FADE;
		for (int side = 0; side < 2; side++) {
			int *last = &q->last[side];
			*last = next ? *last + (next[side] - *last) * q->fade / FADE
			             : *last * (FADE - 1) / FADE;
			samples[2 * i + side] = (int16_t)*last;
		}
	}
}

double queue_stretch(const struct queue *q)
{
	double off = q->flowing ? (q->level - (double)q->cushion) / FULL_STRETCH_AT : 0;
	return MOST_STRETCH * fmax(-1, fmin(1, off));
}
