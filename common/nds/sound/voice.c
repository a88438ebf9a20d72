#include "nds/sound/voice.h"

#include "base/fixed.h"
#include "nds/sound/curves.h"

enum { LEVEL_UNIT = 128, FULL_VOLUME = 127, RINGS_OUT = 255, RELEASED_PRIORITY = 1 };

/* The lowest priority goes first, and of those the quietest. */
static int claim_of(const struct sdat_voice *v)
{
	return v->priority << 16 | v->settings.volume * 16 >> v->settings.shift;
}

int sdat_voice_choose(const struct sdat_voice voices[SPU_CHANNELS], unsigned channels, unsigned priority)
{
	static const uint8_t order[SPU_CHANNELS] = { 4, 5, 6, 7, 2, 0, 3, 1, 8, 9, 10, 11, 14, 12, 15, 13 };
	int best = -1;
	for (int i = 0; i < SPU_CHANNELS; i++)
		if (channels >> order[i] & 1 &&
		    (best < 0 || claim_of(&voices[order[i]]) < claim_of(&voices[best])))
			best = order[i];
	return best >= 0 && voices[best].priority <= priority ? best : -1;
}

void sdat_voice_start(struct sdat_voice *v, const struct sdat_instrument *instrument, int32_t ticks)
{
	*v = (struct sdat_voice){ .sounds = instrument->has_wave,
		                  .is_new = true,
		                  .instrument = *instrument,
		                  .ticks_left = ticks,
		                  .level = SDAT_SILENCE * LEVEL_UNIT,
		                  .settings.volume = FULL_VOLUME };
	/* Such an instrument ignores the length of its notes. */
	if (instrument->envelope[SDAT_RELEASE] == RINGS_OUT) {
		v->ticks_left = SDAT_HELD;
		v->instrument.envelope[SDAT_RELEASE] = 0;
	}
}

void sdat_voice_release(struct sdat_voice *v)
{
	v->phase = SDAT_RELEASE;
	v->priority = RELEASED_PRIORITY;
}

void sdat_voice_send(struct sdat_voice *v, struct spu_channel *channel)
{
	if (!v->sounds)
		channel->on = false;
	else if (v->is_new)
		spu_start(channel, &v->instrument.wave, v->settings);
	else
		channel->settings = v->settings;
	v->is_new = false;
}

void sdat_voice_tick(struct sdat_voice *v)
{
	v->ticks_left -= v->ticks_left > 0;
	v->sweep.done += v->sweep.by_ticks && v->sweep.done < v->sweep.length;
}

static int step_envelope(struct sdat_voice *v)
{
	const uint8_t *envelope = v->instrument.envelope;
	if (v->phase == SDAT_ATTACK) {
		v->level = v->level * sdat_attack_factor(envelope[SDAT_ATTACK]) / 256;
		v->phase = v->level == 0 ? SDAT_DECAY : SDAT_ATTACK;
	} else if (v->phase == SDAT_DECAY) {
		int32_t sustain = sdat_squared_gain(envelope[SDAT_SUSTAIN]) * LEVEL_UNIT;
		v->level = max32(v->level - sdat_fall_rate(envelope[SDAT_DECAY]), sustain);
		v->phase = v->level == sustain ? SDAT_SUSTAIN : SDAT_DECAY;
	} else if (v->phase == SDAT_RELEASE) {
		v->level -= sdat_fall_rate(envelope[SDAT_RELEASE]);
	}
	return v->level >> 7;
}

static int step_sweep(struct sdat_sweep *sweep)
{
	if (sweep->done >= sweep->length)
		return 0;
	int pitch = (int)((int64_t)sweep->pitch * (sweep->length - sweep->done) / sweep->length);
	sweep->done += !sweep->by_ticks;
	return pitch;
}

static int step_vibrato(struct sdat_voice *v)
{
	const struct sdat_vibrato *vibrato = &v->expression.vibrato;
	if (v->vibrato_waited < vibrato->delay) {
		v->vibrato_waited++;
		return 0;
	}
	int swing = sdat_sine(v->vibrato_angle >> 8) * vibrato->depth * vibrato->range;
	v->vibrato_angle = (uint16_t)(v->vibrato_angle + vibrato->speed * 64);
	return swing * (vibrato->target == SDAT_ON_VOLUME ? 60 : 64) >> 14;
}

static void fall_silent(struct sdat_voice *v)
{
	*v = (struct sdat_voice){ 0 };
}

void sdat_voice_frame(struct sdat_voice *v, const struct spu_channel *channel, int gain)
{
	if (!v->sounds)
		return;
	const struct sdat_expression *expression = &v->expression;
	int value[] = {
		[SDAT_ON_PITCH] = (v->key - v->instrument.root_key) * SDAT_SEMITONE + expression->pitch +
		                  step_sweep(&v->sweep),
		[SDAT_ON_VOLUME] =
			gain + sdat_squared_gain(v->velocity) + expression->gain + step_envelope(v),
		[SDAT_ON_PAN] = v->instrument.pan + expression->pan,
	};
	int swing = step_vibrato(v);
	if (expression->vibrato.target < COUNT_OF(value))
		value[expression->vibrato.target] += swing;

	if (!(v->is_new || channel->on) ||
	    (v->phase == SDAT_RELEASE && value[SDAT_ON_VOLUME] <= SDAT_SILENCE)) {
		fall_silent(v);
		return;
	}
	sdat_set_gain(&v->settings, value[SDAT_ON_VOLUME]);
	v->settings.pan = (uint8_t)clamp32(value[SDAT_ON_PAN], 0, 127);
	v->settings.period = sdat_period_at(v->instrument.period, value[SDAT_ON_PITCH]);
	if (v->instrument.wave.format == SPU_SQUARE)
		v->settings.period &= (uint16_t)~3U;
}
