#include "gba/sound/synth.h"

#include <string.h>

#include "base/fixed.h"

void mp2k_synth_init(struct mp2k_synth *synth, unsigned rate)
{
	memset(synth, 0, sizeof *synth);
	for (unsigned i = 0; i < MP2K_SOURCES; i++)
		synth->volume[i] = MP2K_FULL_VOLUME;
	psg_init(&synth->psg);
	steps_init(&synth->steps, rate);
}

/* The console holds each of the driver's bytes until the next, which gives its sound that bright edge. */
static void hold_bytes(struct mp2k_synth *synth, unsigned count)
{
	const int8_t *left = synth->ring.side[MP2K_LEFT] + synth->ring.at;
	const int8_t *right = synth->ring.side[MP2K_RIGHT] + synth->ring.at;
	const sinc_row *sinc = sinc_table();
	unsigned period = GBA_FRAME_CYCLES / count;

	for (unsigned i = 0; i < count; i++) {
		int to_left = left[i] - synth->held[MP2K_LEFT], to_right = right[i] - synth->held[MP2K_RIGHT];
		if (!to_left && !to_right)
			continue;
		steps_add(&synth->steps, sinc, i * period, (float)to_left * MP2K_BYTE_GAIN,
		          (float)to_right * MP2K_BYTE_GAIN);
		synth->held[MP2K_LEFT] = left[i];
		synth->held[MP2K_RIGHT] = right[i];
	}
}

void mp2k_synth_skip(struct mp2k_synth *synth, const struct mp2k *d)
{
	for (unsigned i = 0; i < d->write_count; i++)
		psg_write(&synth->psg, d->write[i].reg, d->write[i].value);
}

static void run_tones(struct mp2k_synth *synth, const struct mp2k *d)
{
	float gain[PSG_CHANNELS];
	for (unsigned i = 0; i < PSG_CHANNELS; i++)
		gain[i] = MP2K_TONE_GAIN * (float)synth->volume[d->channel[MP2K_MAX_CHANNELS + i].source] /
		          MP2K_FULL_VOLUME;
	mp2k_synth_skip(synth, d);
	psg_run_frame(&synth->psg, gain, &synth->steps);
}

size_t mp2k_synth_frame(struct mp2k_synth *synth, struct mp2k_clean *clean, const struct mp2k *d,
                        const struct rom *rom, float *out)
{
	run_tones(synth, d);
	if (!clean) {
		mp2k_mix(&synth->ring, d, rom, synth->volume);
		hold_bytes(synth, d->mode.frame_samples);
		return steps_end_frame(&synth->steps, out);
	}
	float sampled[2][STEPS_MAX_FRAME];
	mp2k_clean_frame(clean, synth, d, rom, sampled);
	size_t count = steps_frame_length(&synth->steps);
	/* As changes of level they pass the same high-pass filter, which takes out the samples' offsets. */
	for (int side = 0; side < 2; side++) {
		for (size_t i = 0; i < count; i++) {
			synth->steps.change[side][i] += sampled[side][i] - clean->level[side];
			clean->level[side] = sampled[side][i];
		}
	}
	return steps_end_frame(&synth->steps, out);
}
