/* The sound on its way from the game's frames to a device that has a clock of its own. The queue keeps its
 * level by stretching the frames a little, so no sample is changed, and sound and picture never drift apart.
 * Where the sound must stop or start, it fades. */
#ifndef QUEUE_H
#define QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Sizes count pairs of samples. With a smaller buffer, PulseAudio runs dry on a busy machine. */
enum { QUEUE_SIZE = 1 << 14, QUEUE_DEVICE_BUFFER = 1024 };

struct queue {
	int16_t ring[QUEUE_SIZE][2];
	size_t read, written;
	size_t cushion;      /* what should be left when the next frame comes; it adapts to the machine */
	size_t lowest, calm; /* the least that was left, over so many frames */
	double level;        /* what was left, smoothed */
	bool flowing;        /* or else it fills, in silence */
	unsigned gaps;       /* how often it ran dry */
	int fade;            /* pairs since it began to flow */
	int last[2];         /* what the device last got */
};

void queue_init(struct queue *q);
void queue_put(struct queue *q, const int16_t *samples, size_t pairs);
/* The game has stopped or jumped: what it puts next does not go on from what it put last. */
void queue_break(struct queue *q);
void queue_get(struct queue *q, int16_t *samples, size_t pairs);
/* For pace_take. It is at most half a percent either way. */
double queue_stretch(const struct queue *q);

#endif
