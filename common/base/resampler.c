#include "base/resampler.h"

#include <assert.h>
#include <math.h>

#include "base/sinc.h"
#include "base/vectors.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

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

static const float *weights_at(const struct resampler *r, int64_t position)
{
	return r->weight + ((uint64_t)(uint32_t)position * r->phases >> RESAMPLER_FRACTION_BITS) * r->taps;
}

static inline void put_sums(float *pair, float_lanes left, float_lanes right)
{
	float_lanes both = (float_lanes){ left[0], right[0], left[1], right[1] } +
	                   (float_lanes){ left[2], right[2], left[3], right[3] };
	pair[0] = both[0] + both[2];
	pair[1] = both[1] + both[3];
}

static void filter_plainly(const struct resampler *r, int64_t position, int64_t step, float *restrict pairs,
                           size_t count)
{
	for (size_t i = 0; i < count; i++, position += step) {
		const float *weight = weights_at(r, position);
		const float *left = r->side[0] + (position >> RESAMPLER_FRACTION_BITS);
		const float *right = r->side[1] + (position >> RESAMPLER_FRACTION_BITS);
		float_lanes left_low = { 0 }, left_high = { 0 }, right_low = { 0 }, right_high = { 0 };

		for (size_t low = 0, high = FLOAT_LANES; low < r->taps; low += TAP_GROUP, high += TAP_GROUP) {
			left_low += floats_load(weight + low) * floats_load(left + low);
			left_high += floats_load(weight + high) * floats_load(left + high);
			right_low += floats_load(weight + low) * floats_load(right + low);
			right_high += floats_load(weight + high) * floats_load(right + high);
		}
		put_sums(pairs + 2 * i, left_low + left_high, right_low + right_high);
	}
}

#ifdef __x86_64__
/* It adds in the same order as the plain one, and so rounds alike. */
__attribute__((target("avx"))) static void filter_widely(const struct resampler *r, int64_t position,
                                                         int64_t step, float *restrict pairs, size_t count)
{
	for (size_t i = 0; i < count; i++, position += step) {
		const float *weight = weights_at(r, position);
		const float *left = r->side[0] + (position >> RESAMPLER_FRACTION_BITS);
		const float *right = r->side[1] + (position >> RESAMPLER_FRACTION_BITS);
		__m256 to_left = _mm256_setzero_ps(), to_right = to_left;

		for (size_t k = 0; k < r->taps; k += TAP_GROUP) {
			to_left += _mm256_loadu_ps(weight + k) * _mm256_loadu_ps(left + k);
			to_right += _mm256_loadu_ps(weight + k) * _mm256_loadu_ps(right + k);
		}
		put_sums(pairs + 2 * i, _mm256_castps256_ps128(to_left) + _mm256_extractf128_ps(to_left, 1),
		         _mm256_castps256_ps128(to_right) + _mm256_extractf128_ps(to_right, 1));
	}
}
#endif

void resampler_run(struct resampler *r, size_t input_count, int64_t position, int64_t step, float *pairs,
                   size_t count)
{
	void (*filter)(const struct resampler *, int64_t, int64_t, float *, size_t) = filter_plainly;
#ifdef __x86_64__
	if (!r->plain && __builtin_cpu_supports("avx"))
		filter = filter_widely;
#endif
	position += (int64_t)(RESAMPLER_PAST + 1 - r->taps) << RESAMPLER_FRACTION_BITS;
	filter(r, position, step, pairs, count);
	for (size_t side = 0; side < 2; side++)
		memmove(r->side[side], r->side[side] + input_count, RESAMPLER_PAST * sizeof(float));
}
