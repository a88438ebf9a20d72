/* Plays notes on the console's tone channels. Their hardware runs each slope of an envelope; the driver
 * counts along with it to know when to set the next. Original: CgbSound. */
#include "base/fixed.h"
#include "gba/rom.h"
#include "gba/sound/internal.h"

enum { CLOCK_FRAMES = 15, SUSTAIN_STEPS = 7, TOP_LEVEL = 15, SLOPE_MASK = 0x0F };

/* One channel's turn in a frame. */
struct turn {
	struct mp2k *d;
	struct mp2k_channel *c;
	enum psg_channel channel;
	unsigned slope; /* the low half of the volume register: direction and pace */
};

static void put(const struct turn *t, enum psg_role role, unsigned value)
{
	mp2k_write(t->d, psg_register_of(t->channel, role), value);
}

static unsigned get(const struct turn *t, enum psg_role role)
{
	return t->d->registers[psg_register_of(t->channel, role)];
}

void mp2k_silence_tone(struct mp2k *d, enum psg_channel channel)
{
	if (channel == PSG_WAVE) {
		mp2k_write(d, PSG_WAVE_MODE, 0);
		return;
	}
	mp2k_write(d, psg_register_of(channel, PSG_VOLUME), PSG_RISING);
	mp2k_write(d, psg_register_of(channel, PSG_CONTROL), PSG_RESTART);
}

/* The hardware pans hard or not at all. Original: CgbModVol. */
static void aim(const struct turn *t)
{
	struct mp2k_channel *c = t->c;
	int right = c->volume[MP2K_RIGHT], left = c->volume[MP2K_LEFT];
	unsigned sides = right / 2 >= left ? 0x01 : left / 2 >= right ? 0x10 : 0x11;
	int peak = (right + left) / 16;
	/* QUIRK(tone-peak-wraps): only a note on one side is held to what the register can take. */
	c->tone.peak = (uint8_t)(sides == 0x11 ? peak : min32(peak, TOP_LEVEL));
	c->tone.sustain = (uint8_t)((c->tone.peak * c->voice.envelope.sustain + 15) / 16);
	c->tone.pan = (uint8_t)(sides << t->channel);
}

static void enter(struct turn *t, enum mp2k_phase phase, unsigned slope)
{
	t->c->phase = (uint8_t)phase;
	t->c->tone.volume_stale = true;
	t->slope = slope;
}

static void end_note(struct turn *t)
{
	struct mp2k_channel *c = t->c;
	c->level = (uint8_t)((c->tone.peak * c->echo_volume + 255) / 256);
	enter(t, c->level ? MP2K_ECHO : MP2K_OFF, PSG_RISING);
}

static void hold(struct mp2k_channel *c)
{
	c->level = c->tone.sustain;
	c->tone.wait = SUSTAIN_STEPS;
}

static void end_decay(struct turn *t)
{
	if (!t->c->voice.envelope.sustain) {
		end_note(t);
		return;
	}
	enter(t, MP2K_SUSTAIN, PSG_RISING);
	hold(t->c);
}

static void end_attack(struct turn *t)
{
	struct mp2k_channel *c = t->c;
	c->tone.wait = c->voice.envelope.decay;
	if (!c->tone.wait) {
		end_decay(t);
		return;
	}
	c->level = c->tone.peak;
	enter(t, MP2K_DECAY, c->voice.envelope.decay);
}

static void load_wave(const struct turn *t, const struct rom *rom)
{
	uint32_t wave = t->c->voice.source;
	if (wave != t->d->loaded_wave) {
		mp2k_write(t->d, PSG_WAVE_MODE, PSG_WAVE_BANK); /* writes go to the bank that is not played */
		for (unsigned i = 0; i < MP2K_WAVE_SIZE; i++)
			mp2k_write(t->d, PSG_WAVE_MEMORY + i, rom->bytes[wave - ROM_BASE + i]);
		t->d->loaded_wave = wave;
	}
	mp2k_write(t->d, PSG_WAVE_MODE, 0);
}

static void begin_note(struct turn *t, const struct rom *rom)
{
	struct mp2k_channel *c = t->c;
	const struct mp2k_voice *voice = &c->voice;
	bool sweeps = voice->pan_or_sweep >= 0x10 && voice->pan_or_sweep < 0x80;

	aim(t);
	c->tone.control = voice->length ? PSG_TIMED : 0;
	if (t->channel == PSG_SQUARE_1)
		mp2k_write(t->d, PSG_SWEEP, sweeps ? voice->pan_or_sweep : PSG_SWEEP_DOWN);
	if (t->channel == PSG_WAVE) {
		load_wave(t, rom);
		c->tone.control |= PSG_RESTART;
	}
	put(t, PSG_LENGTH, voice->length + (t->channel <= PSG_SQUARE_2 ? voice->source << 6 : 0));
	if (t->channel == PSG_NOISE)
		put(t, PSG_PITCH, voice->source << 3);

	enter(t, MP2K_ATTACK, PSG_RISING + voice->envelope.attack);
	c->tone.wait = voice->envelope.attack;
	if (!c->tone.wait)
		end_attack(t);
}

static void begin_release(struct turn *t)
{
	t->c->tone.wait = t->c->voice.envelope.release;
	if (t->c->tone.wait)
		enter(t, MP2K_RELEASE, t->c->voice.envelope.release);
	else
		end_note(t);
}

static void step_envelope(struct turn *t)
{
	struct mp2k_channel *c = t->c;
	if (c->tone.wait)
		return;
	if (t->channel == PSG_WAVE) /* it has no envelope of its own */
		c->tone.volume_stale = true;
	aim(t);
	switch (c->phase) {
	case MP2K_ATTACK:
		c->tone.wait = c->voice.envelope.attack;
		if (++c->level >= c->tone.peak)
			end_attack(t);
		break;
	case MP2K_DECAY:
		c->tone.wait = c->voice.envelope.decay;
		if ((int8_t)--c->level <= (int8_t)c->tone.sustain)
			end_decay(t);
		break;
	case MP2K_SUSTAIN: hold(c); break;
	default:
		c->tone.wait = c->voice.envelope.release;
		if ((int8_t)--c->level <= 0)
			end_note(t);
	}
}

static bool is_sloping(const struct mp2k_channel *c)
{
	return c->phase != MP2K_OFF && c->phase != MP2K_ECHO;
}

static void run_envelope(struct turn *t, const struct rom *rom)
{
	struct mp2k_channel *c = t->c;
	if (c->phase == MP2K_NEW && !c->released)
		begin_note(t, rom);
	else if (c->phase == MP2K_NEW || (c->phase == MP2K_ECHO && (int8_t)--c->echo_length <= 0))
		c->phase = MP2K_OFF;
	else if (c->released && c->phase < MP2K_RELEASE)
		begin_release(t);
	else if (is_sloping(c))
		step_envelope(t);
	c->tone.wait--;

	/* Sixteen steps in fifteen frames keep up with the hardware's 64 a second. */
	if (is_sloping(c) && t->d->tone_clock == 0) {
		step_envelope(t);
		c->tone.wait--;
	}
}

static void send_pitch(const struct turn *t)
{
	struct mp2k_channel *c = t->c;
	unsigned coarseness = t->d->mode.dac_bits > 7 ? 1u << (t->d->mode.dac_bits - 7) : 1;
	if (t->channel == PSG_NOISE) {
		put(t, PSG_PITCH, (get(t, PSG_PITCH) & PSG_NARROW_NOISE) | c->frequency);
	} else {
		/* A fixed voice keeps to periods that divide the output's rate. */
		if ((c->voice.type & MP2K_VOICE_FIXED) && coarseness > 1)
			c->frequency = (c->frequency + coarseness / 2) & (0x800 - coarseness);
		put(t, PSG_PITCH, c->frequency);
	}
	c->tone.control = (uint8_t)((c->tone.control & (PSG_RESTART | PSG_TIMED)) + (c->frequency >> 8));
	put(t, PSG_CONTROL, c->tone.control);
}

static void send_wave_volume(const struct turn *t)
{
	static const uint8_t quarters[] = { 0x00, 0x60, 0x40, 0x80, 0x20 };
	struct mp2k_channel *c = t->c;
	/* QUIRK(wave-level-overrun): past its table of 16 levels the original reads the table of lengths. */
	if (c->level <= TOP_LEVEL)
		put(t, PSG_VOLUME, quarters[(c->level + 2) / 4]);
	else
		put(t, PSG_VOLUME, mp2k_lengths[min32(c->level - TOP_LEVEL, MP2K_LENGTHS) - 1]);
	if (c->tone.control & PSG_RESTART) {
		mp2k_write(t->d, PSG_WAVE_MODE, PSG_WAVE_ON);
		put(t, PSG_CONTROL, c->tone.control);
		c->tone.control -= PSG_RESTART;
	}
}

static void send_volume(const struct turn *t)
{
	const struct mp2k_channel *c = t->c;
	mp2k_write(t->d, PSG_PANNING, (t->d->registers[PSG_PANNING] & ~(0x11u << t->channel)) | c->tone.pan);
	if (t->channel == PSG_WAVE) {
		send_wave_volume(t);
		return;
	}
	put(t, PSG_VOLUME, (unsigned)c->level << 4 | (t->slope & SLOPE_MASK));
	put(t, PSG_CONTROL, c->tone.control | PSG_RESTART);
	if (t->channel == PSG_SQUARE_1 && !(t->d->registers[PSG_SWEEP] & PSG_SWEEP_DOWN))
		put(t, PSG_CONTROL, c->tone.control | PSG_RESTART);
}

void mp2k_run_tones(struct mp2k *d, const struct rom *rom)
{
	d->tone_clock = (uint8_t)((d->tone_clock + CLOCK_FRAMES - 1) % CLOCK_FRAMES);
	for (enum psg_channel i = 0; i < PSG_CHANNELS; i++) {
		struct turn t = { .d = d, .c = &d->channel[MP2K_MAX_CHANNELS + i], .channel = i };
		if (t.c->phase == MP2K_OFF)
			continue;
		t.slope = get(&t, PSG_VOLUME);
		run_envelope(&t, rom);
		if (t.c->phase == MP2K_OFF) {
			mp2k_silence_tone(d, i);
			continue;
		}
		if (t.c->tone.pitch_stale)
			send_pitch(&t);
		if (t.c->tone.volume_stale)
			send_volume(&t);
		t.c->tone.pitch_stale = t.c->tone.volume_stale = false;
	}
}
