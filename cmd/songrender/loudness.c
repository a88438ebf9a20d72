#include "loudness.h"

#include <math.h>

#include "base/fixed.h"

enum { TARGET_LUFS = -18, QUIETEST_LUFS = -70, GATE_DECIBELS = -10, BINS_A_DECIBEL = 10 };

static double lufs_of(double power)
{
	return -0.691 + 10 * log10(power);
}

/* The standard gives its two filters at 48 kHz. These are the analogue ones that lead to those. */
static struct biquad make_filter(unsigned rate, double hertz, double q, double low, double band, double high)
{
	double k = tan(M_PI * hertz / rate), a0 = 1 + k / q + k * k;
	return (struct biquad){ .b = { (high + band * k / q + low * k * k) / a0,
		                       2 * (low * k * k - high) / a0,
		                       (high - band * k / q + low * k * k) / a0 },
		                .a = { 2 * (k * k - 1) / a0, (1 - k / q + k * k) / a0 } };
}

struct meter meter_new(struct loudness *heard, unsigned rate)
{
	return (struct meter){ .heard = heard,
		               .shelf = make_filter(rate, 1681.974, 0.707175, 1, 1.258721, 1.584865),
		               .high_pass = make_filter(rate, 38.13547, 0.500327, 0, 0, 1.004995),
		               .step_length = (rate + 5) / 10 };
}

static double filter(struct biquad *f, size_t side, double in)
{
	double *memory = f->memory[side], out = f->b[0] * in + memory[0];
	memory[0] = f->b[1] * in - f->a[0] * out + memory[1];
	memory[1] = f->b[2] * in - f->a[1] * out;
	return out;
}

static void end_step(struct meter *m)
{
	double power = 0;
	for (int i = 0; i < STEPS_IN_BLOCK; i++)
		power += m->energy[i] / (STEPS_IN_BLOCK * m->step_length);
	m->filled = 0;
	m->energy[++m->steps % STEPS_IN_BLOCK] = 0;
	if (m->steps < STEPS_IN_BLOCK || power <= 0 || lufs_of(power) <= QUIETEST_LUFS)
		return;
	int bin = min32((int)((lufs_of(power) - QUIETEST_LUFS) * BINS_A_DECIBEL), LOUDNESS_BINS - 1);
	m->heard->bin[bin].blocks++;
	m->heard->bin[bin].power += power;
}

void meter_hear(struct meter *meter, const float *pairs, size_t count)
{
	const double not_denormal = 1e-20;
	for (size_t i = 0; i < 2 * count; i++) {
		float sample = pairs[i] > 1 ? 1 : pairs[i] < -1 ? -1 : pairs[i];
		double weighed =
			filter(&meter->high_pass, i % 2, filter(&meter->shelf, i % 2, sample + not_denormal));
		meter->energy[meter->steps % STEPS_IN_BLOCK] += weighed * weighed;
		if (fabsf(sample) > meter->heard->peak)
			meter->heard->peak = fabsf(sample);
		if (i % 2 && ++meter->filled == meter->step_length)
			end_step(meter);
	}
}

void meter_finish(struct meter *meter)
{
	while (meter->steps < STEPS_IN_BLOCK)
		end_step(meter);
}

void loudness_add(struct loudness *sum, const struct loudness *part)
{
	for (int i = 0; i < LOUDNESS_BINS; i++) {
		sum->bin[i].blocks += part->bin[i].blocks;
		sum->bin[i].power += part->bin[i].power;
	}
	sum->peak = fmaxf(sum->peak, part->peak);
}

/* Of the bins that are louder than `floor`; 0 if there are none. */
static double mean_power(const struct loudness *heard, double floor)
{
	double blocks = 0, power = 0;
	for (int i = 0; i < LOUDNESS_BINS; i++) {
		if (heard->bin[i].power > floor * heard->bin[i].blocks) {
			blocks += heard->bin[i].blocks;
			power += heard->bin[i].power;
		}
	}
	return blocks > 0 ? power / blocks : 0;
}

struct wav_level loudness_level(const struct loudness *heard)
{
	double power = mean_power(heard, mean_power(heard, 0) * pow(10, GATE_DECIBELS / 10.0));
	return (struct wav_level){ power > 0 ? TARGET_LUFS - lufs_of(power) : 0, heard->peak };
}
