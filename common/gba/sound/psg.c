#include "gba/sound/psg.h"

enum {
	BEAT_CYCLES = 32768,
	OUTPUT_CYCLES = 256,     /* the console samples its channels at 65,536 Hz */
	ULTRASONIC_CYCLES = 700, /* a wave shorter than this is heard as its mean */
	PERIOD_TOP = 2048,
	TOP_VOLUME = 15,
	WAVE_SAMPLES = 32,
};

static unsigned role(const struct psg *psg, enum psg_channel channel, enum psg_role which)
{
	return psg->registers[psg_register_of(channel, which)];
}

static unsigned frequency(const struct psg *psg, enum psg_channel channel)
{
	return role(psg, channel, PSG_PITCH) | (role(psg, channel, PSG_CONTROL) & 7) << 8;
}

static bool has_power(const struct psg *psg, enum psg_channel channel)
{
	if (channel == PSG_WAVE)
		return psg->registers[PSG_WAVE_MODE] & PSG_WAVE_ON;
	return role(psg, channel, PSG_VOLUME) >= PSG_RISING;
}

static unsigned full_length(enum psg_channel channel)
{
	return channel == PSG_WAVE ? 256 : 64;
}

/* The frequency after one more step of the sweep. One that overflows ends the note. */
static unsigned try_sweep(struct psg *psg)
{
	unsigned sweep = psg->registers[PSG_SWEEP], change = psg->sweep_from >> (sweep & 7);
	unsigned next = sweep & PSG_SWEEP_DOWN ? psg->sweep_from - change : psg->sweep_from + change;
	if (next >= PERIOD_TOP)
		psg->voice[PSG_SQUARE_1].on = false;
	return next;
}

static void step_sweep(struct psg *psg)
{
	unsigned sweep = psg->registers[PSG_SWEEP], pace = sweep >> 4 & 7;
	if (!pace || !psg->sweep_wait || --psg->sweep_wait)
		return;
	psg->sweep_wait = (uint8_t)pace;
	unsigned next = try_sweep(psg);
	if (next >= PERIOD_TOP || !(sweep & 7))
		return;
	uint8_t *control = &psg->registers[psg_register_of(PSG_SQUARE_1, PSG_CONTROL)];
	psg->registers[psg_register_of(PSG_SQUARE_1, PSG_PITCH)] = (uint8_t)next;
	*control = (uint8_t)((*control & ~7u) | next >> 8);
	psg->sweep_from = (uint16_t)next;
	try_sweep(psg);
}

static void restart(struct psg *psg, enum psg_channel channel)
{
	struct psg_voice *v = &psg->voice[channel];
	v->on = true;
	v->volume = (uint8_t)(role(psg, channel, PSG_VOLUME) >> 4);
	v->envelope_wait = role(psg, channel, PSG_VOLUME) & 7;
	if (!v->length)
		v->length = (uint16_t)full_length(channel);
	if (channel >= PSG_WAVE) {
		v->phase = channel == PSG_WAVE                                ? 0
		           : role(psg, channel, PSG_PITCH) & PSG_NARROW_NOISE ? 0x7F
		                                                              : 0x7FFF;
		v->due = 0;
	}
	if (channel == PSG_SQUARE_1) {
		psg->sweep_from = (uint16_t)frequency(psg, channel);
		psg->sweep_wait = psg->registers[PSG_SWEEP] >> 4 & 7;
		if (psg->registers[PSG_SWEEP] & 7)
			try_sweep(psg);
	}
}

void psg_init(struct psg *psg)
{
	*psg = (struct psg){ .registers[PSG_MASTER_VOLUME] = 0x77, .beat_due = BEAT_CYCLES };
}

void psg_write(struct psg *psg, unsigned reg, uint8_t value)
{
	if (reg >= PSG_WAVE_MEMORY) { /* it reaches the bank that is not played */
		unsigned bank = psg->registers[PSG_WAVE_MODE] & PSG_WAVE_BANK ? 0 : WAVE_SAMPLES / 2;
		psg->wave[bank + reg % (WAVE_SAMPLES / 2)] = value;
		return;
	}
	psg->registers[reg] = value;
	for (enum psg_channel i = 0; i < PSG_CHANNELS; i++) {
		if (reg == psg_register_of(i, PSG_LENGTH))
			psg->voice[i].length = (uint16_t)(full_length(i) - value % full_length(i));
		if (reg == psg_register_of(i, PSG_CONTROL) && (value & PSG_RESTART))
			restart(psg, i);
		if (!has_power(psg, i))
			psg->voice[i].on = false;
	}
}

static void step_envelope(struct psg_voice *v, unsigned envelope)
{
	if (!v->envelope_wait || --v->envelope_wait)
		return;
	v->envelope_wait = envelope & 7;
	if (envelope & PSG_RISING)
		v->volume += v->volume < TOP_VOLUME;
	else
		v->volume -= v->volume > 0;
}

static void beat(struct psg *psg)
{
	psg->beat = (psg->beat + 1) % 8;
	if (psg->beat % 4 == 2)
		step_sweep(psg);
	for (enum psg_channel i = 0; i < PSG_CHANNELS; i++) {
		struct psg_voice *v = &psg->voice[i];
		if (psg->beat % 2 == 0 && (role(psg, i, PSG_CONTROL) & PSG_TIMED) && v->length &&
		    !--v->length)
			v->on = false;
		if (psg->beat == 7 && i != PSG_WAVE)
			step_envelope(v, role(psg, i, PSG_VOLUME));
	}
}

/* One channel over a stretch of the frame in which no register changes. */
struct stretch {
	struct psg_voice *v;
	struct steps *out;
	const sinc_row *sinc;
	float gain[2];
	uint32_t from, to;
};

static void emit(const struct stretch *s, uint32_t cycle, float level)
{
	float left = level * s->gain[0], right = level * s->gain[1], *last = s->v->output;
	if (left == last[0] && right == last[1])
		return;
	steps_add(s->out, s->sinc, cycle, left - last[0], right - last[1]);
	last[0] = left;
	last[1] = right;
}

/* `count` is a power of two. */
static void run_pattern(const struct stretch *s, const uint8_t *levels, unsigned count, uint32_t period)
{
	struct psg_voice *v = s->v;
	if (period * count < ULTRASONIC_CYCLES) {
		unsigned sum = 0;
		for (unsigned i = 0; i < count; i++)
			sum += levels[i];
		emit(s, s->from, (float)sum / (float)count);
		return;
	}
	uint32_t cycle = s->from + v->due;
	emit(s, s->from, levels[v->phase & (count - 1)]);
	for (; cycle < s->to; cycle += period)
		emit(s, cycle, levels[++v->phase & (count - 1)]);
	v->due = cycle - s->to;
}

static void run_square(const struct psg *psg, enum psg_channel channel, const struct stretch *s)
{
	static const uint8_t duties[] = { 0x80, 0x81, 0xE1, 0x7E };
	unsigned duty = duties[role(psg, channel, PSG_LENGTH) >> 6];
	uint8_t levels[8];
	for (unsigned i = 0; i < sizeof levels; i++)
		levels[i] = duty >> i & 1 ? s->v->volume : 0;
	run_pattern(s, levels, sizeof levels, 16 * (PERIOD_TOP - frequency(psg, channel)));
}

static void run_wave(const struct psg *psg, const struct stretch *s)
{
	static const uint8_t quarters[] = { 0, 4, 2, 1, 3, 3, 3, 3 };
	unsigned mode = psg->registers[PSG_WAVE_MODE], scale = quarters[role(psg, PSG_WAVE, PSG_VOLUME) >> 5];
	unsigned count = mode & PSG_WAVE_DOUBLE ? 2 * WAVE_SAMPLES : WAVE_SAMPLES;
	uint8_t levels[2 * WAVE_SAMPLES];
	for (unsigned i = 0; i < count; i++) {
		unsigned at = i ^ (mode & PSG_WAVE_BANK ? WAVE_SAMPLES : 0);
		levels[i] = (uint8_t)((psg->wave[at / 2] >> (at % 2 ? 0 : 4) & 15) * scale / 4);
	}
	run_pattern(s, levels, count, 8 * (PERIOD_TOP - frequency(psg, PSG_WAVE)));
}

static void run_noise(const struct psg *psg, const struct stretch *s)
{
	struct psg_voice *v = s->v;
	unsigned pitch = role(psg, PSG_NOISE, PSG_PITCH), taps = pitch & PSG_NARROW_NOISE ? 0x60 : 0x6000;
	uint32_t period = (pitch & 7 ? 64 * (pitch & 7) : 32) << (pitch >> 4);
	uint32_t cycle = s->from + v->due;

	emit(s, s->from, (float)((v->phase & 1) * v->volume));
	for (; cycle < s->to; cycle += period) {
		v->phase = (uint16_t)(v->phase >> 1 ^ (v->phase & 1) * taps);
		if (cycle % OUTPUT_CYCLES < period) /* the output misses the rest of a faster noise */
			emit(s, cycle, (float)((v->phase & 1) * v->volume));
	}
	v->due = cycle - s->to;
}

static void run_channel(struct psg *psg, enum psg_channel channel, float gain, struct stretch *s)
{
	unsigned panning = psg->registers[PSG_PANNING] >> channel, master = psg->registers[PSG_MASTER_VOLUME];
	s->v = &psg->voice[channel];
	s->gain[0] = panning & 0x10 ? gain * (float)(1 + (master >> 4 & 7)) / 8 : 0;
	s->gain[1] = panning & 0x01 ? gain * (float)(1 + (master & 7)) / 8 : 0;
	if (!s->v->on || (channel != PSG_WAVE && !s->v->volume))
		emit(s, s->from, 0);
	else if (channel == PSG_NOISE)
		run_noise(psg, s);
	else if (channel == PSG_WAVE)
		run_wave(psg, s);
	else
		run_square(psg, channel, s);
}

void psg_run_frame(struct psg *psg, const float gain[PSG_CHANNELS], struct steps *out)
{
	struct stretch s = { .out = out, .sinc = sinc_table() };
	for (; s.from < GBA_FRAME_CYCLES; s.from = s.to) {
		s.to = s.from + psg->beat_due < GBA_FRAME_CYCLES ? s.from + psg->beat_due : GBA_FRAME_CYCLES;
		for (enum psg_channel i = 0; i < PSG_CHANNELS; i++)
			run_channel(psg, i, gain[i], &s);
		psg->beat_due -= s.to - s.from;
		if (!psg->beat_due) {
			psg->beat_due = BEAT_CYCLES;
			beat(psg);
		}
	}
}
