#include "md/sound/resampler.h"

#include <assert.h>
#include <math.h>

#include "md/sound/lanes.h"
#include "md/sound/sinc.h"

enum { TAPS_AT_SAME_RATE = 32, TAP_GROUP = 2 * FLOAT_LANES };

#define CUTOFF 0.46 /* of the lower of the two rates */

void resampler_init(struct resampler *r, double ratio)
{
	double stretch = ratio > 1 ? ratio : 1;
	r->taps = TAP_GROUP * (unsigned)ceil(TAPS_AT_SAME_RATE * stretch / TAP_GROUP);
	r->phases = RESAMPLER_WEIGHTS / r->taps;
	assert(r->taps + stretch + 1 <= RESAMPLER_PAST);
	for (unsigned phase = 0; phase < r->phases; phase++)
		sinc_fill(r->weight + phase * r->taps, r->taps, CUTOFF / stretch, (phase + 0.5) / r->phases);
	memset(r->side, 0, sizeof r->side);
}

void resampler_run(struct resampler *r, size_t input_count, int64_t position, int64_t step, float *pairs,
                   size_t count)
{
	size_t taps = r->taps;
	position += (int64_t)(RESAMPLER_PAST + 1 - taps) << RESAMPLER_FRACTION_BITS;

	for (size_t i = 0; i < count; i++, position += step) {
		size_t first = (size_t)(position >> RESAMPLER_FRACTION_BITS);
		size_t phase = (size_t)((uint64_t)(uint32_t)position * r->phases >> RESAMPLER_FRACTION_BITS);
		const float *weight = r->weight + phase * taps;
		const float *left = r->side[0] + first, *right = r->side[1] + first;
		float_lanes sum_left = { 0 }, sum_right = { 0 };

		for (size_t k = 0; k < taps; k += TAP_GROUP) {
			size_t next = k + FLOAT_LANES;
			float_lanes near = floats_load(weight + k), far = floats_load(weight + next);
			sum_left += near * floats_load(left + k) + far * floats_load(left + next);
			sum_right += near * floats_load(right + k) + far * floats_load(right + next);
		}
		float_lanes both = (float_lanes){ sum_left[0], sum_right[0], sum_left[1], sum_right[1] } +
		                   (float_lanes){ sum_left[2], sum_right[2], sum_left[3], sum_right[3] };
		pairs[2 * i] = both[0] + both[2];
		pairs[2 * i + 1] = both[1] + both[3];
	}
	for (size_t side = 0; side < 2; side++)
		memmove(r->side[side], r->side[side] + input_count, RESAMPLER_PAST * sizeof(float));
}
