/* The console's own mixer: 8 bits, linear interpolation, no clipping. Original: SoundMainRAM. */
#include <string.h>

#include "base/bytes.h"
#include "gba/sound/driver.h"

enum { ONE = 1 << MP2K_FRACTION_BITS };

/* The mean of both sides, one lap ago and one frame after that. */
static void lay_reverb(struct mp2k_ring *ring, unsigned next, unsigned count, int reverb)
{
	int8_t *right = ring->side[MP2K_RIGHT], *left = ring->side[MP2K_LEFT];
	for (unsigned i = ring->at, later = next; i < ring->at + count; i++, later++) {
		int echo = (right[i] + left[i] + right[later] + left[later]) * reverb >> 9;
		right[i] = left[i] = (int8_t)(echo + (echo < 0));
	}
}

/* Returns how many of `count` samples there are before the sound ends. */
static unsigned fetch(int8_t *out, unsigned count, const struct mp2k_stroke *stroke, const struct rom *rom)
{
	const struct mp2k_sample *sample = &stroke->sample;
	const int8_t *data = (const int8_t *)rom->bytes + sample->data;
	uint64_t place = (uint64_t)stroke->position * ONE + stroke->fraction;
	uint64_t end = (uint64_t)sample->length * ONE, loop = end - (uint64_t)sample->loop_start * ONE;
	int onward = sample->backwards ? -1 : 1;

	for (unsigned i = 0; i < count; i++, place += stroke->step) {
		if (place >= end) {
			if (!sample->loops)
				return i;
			place = end - loop + (place - end) % loop;
		}
		const int8_t *p = data + mp2k_sample_byte(sample, (int64_t)(place / ONE));
		out[i] = (int8_t)(p[0] + ((int32_t)(place % ONE) * (p[onward] - p[0]) >> MP2K_FRACTION_BITS));
	}
	return count;
}

/* QUIRK(mix-wraps): a sum that is too loud wraps round. */
static void add(int8_t *restrict out, const int8_t *restrict in, unsigned count, int16_t gain)
{
	for (unsigned i = 0; i < count; i++)
		out[i] = (int8_t)(out[i] + ((int16_t)(in[i] * gain) >> 8));
}

void mp2k_mix(struct mp2k_ring *ring, const struct mp2k *d, const struct rom *rom, const uint16_t *volume)
{
	unsigned count = d->mode.frame_samples, lap = MP2K_RING_SIZE / count * count;
	ring->at = (uint16_t)((ring->at + count) % lap);
	if (d->mode.reverb) {
		lay_reverb(ring, (ring->at + count) % lap, count, d->mode.reverb);
	} else {
		for (int side = 0; side < MP2K_SIDES; side++)
			memset(ring->side[side] + ring->at, 0, count);
	}
	for (const struct mp2k_stroke *s = d->stroke; s < d->stroke + d->stroke_count; s++) {
		unsigned scale = volume ? volume[s->source] : MP2K_FULL_VOLUME;
		if (!scale)
			continue;
		int8_t samples[MP2K_MAX_FRAME_SAMPLES];
		unsigned sounding = fetch(samples, count, s, rom);
		for (int side = 0; side < MP2K_SIDES; side++)
			add(ring->side[side] + ring->at, samples, sounding,
			    (int16_t)(s->gain[side] * scale >> 16));
	}
}
