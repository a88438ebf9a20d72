#include "gba/sound/steps.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#define CUTOFF 0.45     /* of the rate */
#define BASS_HERTZ 10.0 /* where the high-pass filter turns */
#define INAUDIBLE 1e-9f

static _Alignas(64) sinc_row rows[SINC_PHASES];

static void fill_rows(void)
{
	for (int phase = 0; phase < SINC_PHASES; phase++) {
		double row[SINC_TAPS], sum = 0;
		for (int tap = 0; tap < SINC_TAPS; tap++) {
			double x = tap + 1 - SINC_TAPS / 2.0 - (double)phase / SINC_PHASES;
			double c = cos(2 * M_PI * x / SINC_TAPS), blackman = 0.34 + 0.5 * c + 0.16 * c * c;
			row[tap] = blackman * (x == 0 ? 2 * M_PI * CUTOFF : sin(2 * M_PI * CUTOFF * x) / x);
			sum += row[tap];
		}
		for (int tap = 0; tap < SINC_TAPS; tap++)
			rows[phase][tap] = (float)(row[tap] / sum);
	}
}

const sinc_row *sinc_table(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, fill_rows);
	return (const sinc_row *)rows;
}

void steps_init(struct steps *s, unsigned rate)
{
	memset(s, 0, sizeof *s);
	s->rate = rate;
}

void steps_add(struct steps *s, const sinc_row *sinc, uint32_t cycle, float left, float right)
{
	uint64_t place = (s->lead + (uint64_t)cycle * s->rate) >> (GBA_CLOCK_BITS - SINC_PHASE_BITS);
	const quad *row = (const quad *)sinc[place % SINC_PHASES];
	quad *to_left = (quad *)(s->change[0] + place / SINC_PHASES);
	quad *to_right = (quad *)(s->change[1] + place / SINC_PHASES);
#pragma GCC unroll 8
	for (int i = 0; i < SINC_TAPS / 4; i++) {
		quad taps = row[i];
		to_left[i] += taps * left;
		to_right[i] += taps * right;
	}
}

size_t steps_end_frame(struct steps *s, float *out)
{
	size_t count = steps_frame_length(s);
	float keep = (float)(1 - 2 * M_PI * BASS_HERTZ / s->rate), left = s->level[0], right = s->level[1];

	for (size_t i = 0; i < count; i++) {
		out[2 * i] = left = left * keep + s->change[0][i];
		out[2 * i + 1] = right = right * keep + s->change[1][i];
	}
	/* Left to decay, the level would reach the denormal numbers, which are very slow. */
	s->level[0] = fabsf(left) < INAUDIBLE ? 0 : left;
	s->level[1] = fabsf(right) < INAUDIBLE ? 0 : right;
	for (int side = 0; side < 2; side++) {
		memmove(s->change[side], s->change[side] + count, sizeof(sinc_row));
		memset(s->change[side] + SINC_TAPS, 0, count * sizeof(float));
	}
	s->lead = (s->lead + (uint64_t)GBA_FRAME_CYCLES * s->rate) % (1u << GBA_CLOCK_BITS);
	return count;
}
