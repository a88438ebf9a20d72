/* From a sound chip's rate to the listener's. Unlike a library's, it is plain data, and it gives each frame
 * its exact share of samples at once. */
#ifndef BASE_RESAMPLER_H
#define BASE_RESAMPLER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	RESAMPLER_MAX_INPUT = 1064, /* a frame at 50 Hz */
	RESAMPLER_PAST = 512,       /* the longest filter, at 4000 Hz, and one step more */
	RESAMPLER_WEIGHTS = 1 << 14,
	RESAMPLER_FRACTION_BITS = 32,
};

struct resampler {
	unsigned taps, phases;
	bool plain; /* it keeps to the instructions that every processor has */
	_Alignas(16) float weight[RESAMPLER_WEIGHTS]; /* a filter for each phase between two input samples */
	float side[2][RESAMPLER_PAST + RESAMPLER_MAX_INPUT]; /* new input goes after the past */
};

/* `ratio` is input samples to one of output, at most 14. */
void resampler_init(struct resampler *r, double ratio);

/* Makes `count` pairs. The first is at `position` among the `input_count` new samples, and may be up to a
 * step before them; it and `step` have RESAMPLER_FRACTION_BITS. The sound comes out half a filter late. */
void resampler_run(struct resampler *r, size_t input_count, int64_t position, int64_t step, float *pairs,
                   size_t count);

#endif
