#include "md/sound/mixer.h"

#include <math.h>
#include <string.h>

enum {
	MOST = RESAMPLER_MAX_INPUT,
	FULL_SCALE = YM_CHANNELS * 256, /* in steps of an FM channel, as is the next */
	PSG_SWING = 127,                /* of one channel at its loudest */
	COUPLING_HERTZ = 10,
	LOW_PASS_HERTZ = 3390,
};

static double fm_rate(const struct md_mixer *m)
{
	return (double)md_rate(m->settings.is_50_hz).refreshes / YM_SAMPLE_CYCLES;
}

void md_mixer_init(struct md_mixer *m, const struct md_mixer_settings *settings)
{
	memset(m, 0, sizeof *m);
	m->settings = *settings;
	ym2612_init(&m->fm, settings->model);
	m->fm.plain = m->resampler.plain = settings->plain;
	sn76489_init(&m->psg);
	resampler_init(&m->resampler, fm_rate(m) / settings->rate);
}

void md_mixer_hear(struct md_mixer *m, unsigned heard)
{
	m->fm.heard = heard & (YM_ALL_CHANNELS | YM_HEARS_DAC);
	m->psg.heard = (uint8_t)(heard >> MD_HEARS_PSG_SHIFT);
}

void md_mixer_set_gain(struct md_mixer *m, unsigned channels, float gain)
{
	for (unsigned i = 0; i < YM_CHANNELS; i++)
		if (channels >> i & 1)
			m->fm.muffled[i] = (uint8_t)(YM_MUFFLED - ceilf(gain * YM_MUFFLED));
	for (unsigned i = 0; i < PSG_CHANNELS; i++)
		if (channels >> (MD_HEARS_PSG_SHIFT + i) & 1)
			m->psg.muffled[i] = 1 - gain;
}

void md_mixer_write_fm(struct md_mixer *m, unsigned part, uint8_t reg, uint8_t value)
{
	/* More than a console could make in a frame; those so far lose only their spacing. */
	if (m->queued == MD_MIXER_QUEUE) {
		for (const struct ym_write *w = m->queue; w < m->queue + m->queued; w++)
			ym2612_write(&m->fm, w->part, w->reg, w->value);
		m->queued = 0;
	}
	m->queue[m->queued++] = (struct ym_write){ (uint8_t)part, reg, value };
}

void md_mixer_write_psg(struct md_mixer *m, uint8_t value)
{
	sn76489_write(&m->psg, value);
}

void md_mixer_start_dac(struct md_mixer *m, struct md_dac_run run)
{
	m->next_dac = run;
	m->dac_changes = true;
}

static bool dac_runs(const struct md_mixer *m)
{
	return m->dac_time < (uint64_t)m->dac.length * m->dac.period;
}

/* The DAC's value in each of `count` samples. A run that ends leaves its last byte. */
static void fill_dac(struct md_mixer *m, const uint8_t *const *samples, uint8_t held, uint8_t *out,
                     unsigned count)
{
	if (!dac_runs(m)) {
		memset(out, held, count);
		return;
	}
	const uint8_t *bytes = samples[m->dac.number];
	uint64_t period = m->dac.period, last = m->dac.length - 1;
	uint64_t place = (m->dac_time / period << 32) + (m->dac_time % period << 32) / period;
	uint64_t step = ((uint64_t)YM_SAMPLE_CYCLES << 32) / period + 1;
	for (unsigned i = 0; i < count; i++, place += step)
		out[i] = bytes[place >> 32 < last ? place >> 32 : last];
	m->dac_time += (uint64_t)count * YM_SAMPLE_CYCLES;
}

static void run_fm(struct md_mixer *m, const uint8_t *const *samples, int16_t *left, int16_t *right,
                   unsigned count)
{
	uint8_t dac[MOST];
	bool has_run = dac_runs(m) || m->dac_changes;
	unsigned before = m->dac_changes ? m->queued : 0;

	fill_dac(m, samples, m->fm.dac, dac, before);
	if (m->dac_changes) {
		m->dac = m->next_dac;
		m->dac_time = 0;
		m->dac_changes = false;
	}
	fill_dac(m, samples, before ? dac[before - 1] : m->fm.dac, dac + before, count - before);
	ym2612_play(&m->fm, m->queue, m->queued, has_run ? dac : NULL, left, right, count);
	m->queued = 0;
}

/* Far below hearing. A filter's memory would otherwise sink to denormal numbers, which are slow. */
static float settle(float value)
{
	return fabsf(value) < 1e-9F ? 0 : value;
}

/* The output's capacitor takes away the steady level. That is a leaky sum of the signal's changes, and so the
 * same sum turns the PSG's changes into its sound. */
static void couple(struct md_mixer *m, int16_t fm[2][1 + MOST], const float *psg, unsigned count)
{
	float leak = (float)exp(-2 * M_PI * COUPLING_HERTZ / fm_rate(m));
	float left = m->coupled[0], right = m->coupled[1];
	float *to_left = m->resampler.side[0] + RESAMPLER_PAST,
	      *to_right = m->resampler.side[1] + RESAMPLER_PAST;

	for (unsigned i = 0; i < count; i++) {
		float tone = psg[i] * PSG_SWING;
		left = left * leak + (tone + (float)(fm[0][i + 1] - fm[0][i]));
		right = right * leak + (tone + (float)(fm[1][i + 1] - fm[1][i]));
		to_left[i] = left * (1.0F / FULL_SCALE);
		to_right[i] = right * (1.0F / FULL_SCALE);
	}
	m->coupled[0] = settle(left);
	m->coupled[1] = settle(right);
}

static void smooth(struct md_mixer *m, unsigned count)
{
	float keep = (float)exp(-2 * M_PI * LOW_PASS_HERTZ / fm_rate(m));
	for (unsigned side = 0; side < 2; side++) {
		float *samples = m->resampler.side[side] + RESAMPLER_PAST, level = m->smoothed[side];
		for (unsigned i = 0; i < count; i++)
			samples[i] = level = level * keep + samples[i] * (1 - keep);
		m->smoothed[side] = settle(level);
	}
}

/* Rounded up, so that the resampler never lacks one. */
static uint64_t fm_samples_in(struct console_rate clock, uint64_t frames)
{
	return (frames * clock.seconds + YM_SAMPLE_CYCLES - 1) / YM_SAMPLE_CYCLES;
}

/* Each frame finds its place anew, so no rounding adds up. */
static size_t resample(struct md_mixer *m, uint64_t frame, unsigned input_count, float *pairs)
{
	struct console_rate clock = md_rate(m->settings.is_50_hz);
	uint64_t rate = m->settings.rate, cycles = frame * clock.seconds;
	uint64_t behind = cycles % clock.refreshes * rate % clock.refreshes;
	size_t count = (size_t)((behind + clock.seconds * rate) / clock.refreshes);
	double one = ldexp(1, RESAMPLER_FRACTION_BITS), step = fm_rate(m) / (double)rate;
	double ahead = (double)(fm_samples_in(clock, frame) * YM_SAMPLE_CYCLES - cycles) / YM_SAMPLE_CYCLES;
	double position = -ahead - step * (double)behind / clock.refreshes;

	resampler_run(&m->resampler, input_count, (int64_t)(position * one), (int64_t)(step * one), pairs,
	              count);
	return count;
}

size_t md_mixer_frame(struct md_mixer *m, const uint8_t *const *samples, float *pairs)
{
	struct console_rate clock = md_rate(m->settings.is_50_hz);
	uint64_t frame = m->frames++;
	unsigned count = (unsigned)(fm_samples_in(clock, frame + 1) - fm_samples_in(clock, frame));
	int16_t fm[2][1 + MOST];
	float psg[MOST + PSG_EDGE_TAPS] = { 0 };

	run_fm(m, samples, fm[0] + 1, fm[1] + 1, count);
	for (unsigned side = 0; side < 2; side++) {
		fm[side][0] = frame ? m->last_fm[side] : fm[side][1];
		m->last_fm[side] = fm[side][count];
	}
	memcpy(psg, m->psg_tail, sizeof m->psg_tail);
	sn76489_run(&m->psg, psg, count);
	memcpy(m->psg_tail, psg + count, sizeof m->psg_tail);
	if (!pairs)
		return 0;

	couple(m, fm, psg, count);
	if (m->settings.low_pass)
		smooth(m, count);
	return resample(m, frame, count, pairs);
}

bool md_mixer_is_silent(const struct md_mixer *m)
{
	return !dac_runs(m) && ym2612_is_silent(&m->fm) && sn76489_is_silent(&m->psg);
}
