/* The sampled channels' envelopes and places. They leave strokes, which a mixer turns into sound. */
#include "gba/sound/internal.h"

static void begin_echo(struct mp2k_channel *c)
{
	c->level = c->echo_volume;
	c->phase = c->level ? MP2K_ECHO : MP2K_OFF;
}

static void step_envelope(struct mp2k_channel *c)
{
	const struct mp2k_envelope *envelope = &c->voice.envelope;
	if (c->phase == MP2K_NEW)
		c->phase = c->released ? MP2K_OFF : MP2K_ATTACK;

	if (c->phase == MP2K_ECHO) {
		if (c->echo_length-- <= 1)
			c->phase = MP2K_OFF;
	} else if (c->released && c->phase != MP2K_OFF) {
		c->level = (uint8_t)(c->level * envelope->release >> 8);
		if (c->level <= c->echo_volume)
			begin_echo(c);
	} else if (c->phase == MP2K_ATTACK) {
		unsigned level = c->level + envelope->attack;
		c->level = level < UINT8_MAX ? (uint8_t)level : UINT8_MAX;
		if (level >= UINT8_MAX)
			c->phase = MP2K_DECAY;
	} else if (c->phase == MP2K_DECAY) {
		c->level = (uint8_t)(c->level * envelope->decay >> 8);
		if (c->level <= envelope->sustain) {
			c->level = envelope->sustain;
			c->phase = MP2K_SUSTAIN;
			if (!c->level)
				begin_echo(c);
		}
	}
}

/* What a frequency of 1 Hz adds to a channel's place for each sample, rounded as the original rounds it. */
static uint32_t step_of_one_hertz(unsigned frame_samples)
{
	uint32_t rate = (frame_samples * 597275 + 5000) / 10000;
	return ((2u << MP2K_FRACTION_BITS) / rate + 1) / 2;
}

static void advance(struct mp2k_channel *c, uint32_t step, unsigned samples)
{
	const struct mp2k_sample *sample = &c->sample;
	uint64_t travel = c->fraction + (uint64_t)step * samples;
	c->fraction = travel & ((1u << MP2K_FRACTION_BITS) - 1);
	c->position += (uint32_t)(travel >> MP2K_FRACTION_BITS);
	if (c->position < sample->length)
		return;
	if (sample->loops)
		c->position = sample->loop_start +
		              (c->position - sample->length) % (sample->length - sample->loop_start);
	else
		c->phase = MP2K_OFF;
}

void mp2k_run_samples(struct mp2k *d)
{
	uint32_t hertz = step_of_one_hertz(d->mode.frame_samples);
	d->stroke_count = 0;
	for (unsigned i = 0; i < d->mode.channels; i++) {
		struct mp2k_channel *c = &d->channel[i];
		if (c->phase != MP2K_OFF)
			step_envelope(c);
		if (c->phase == MP2K_OFF)
			continue;

		struct mp2k_stroke *stroke = &d->stroke[d->stroke_count++];
		*stroke = (struct mp2k_stroke){
			.sample = c->sample,
			.position = c->position,
			.fraction = c->fraction,
			.step = c->voice.type & MP2K_VOICE_FIXED ? 1u << MP2K_FRACTION_BITS
			                                         : c->frequency * hertz,
			.serial = c->serial,
			.channel = (uint8_t)i,
			.source = c->source,
		};
		unsigned level = c->level * (d->mode.volume + 1u) / 16;
		for (int side = 0; side < MP2K_SIDES; side++)
			stroke->gain[side] = (uint16_t)(c->volume[side] * level);
		advance(c, stroke->step, d->mode.frame_samples);
	}
}
