/* The YM2612's registers, and what all its channels share: the LFO, timer A and the keys. */
#include "md/sound/ym2612.h"

#include "md/sound/channels.h"

enum { MODE_TIMER_A = 0x01, MODE_SPECIAL = 0xC0, MODE_CSM = 0x80 };
enum { SPECIAL_CHANNEL = 2, TIMER_A_COUNTS = 1024, LFO_STEPS = 128 };

void ym2612_init(struct ym2612 *chip, enum ym_model model)
{
	*chip = (struct ym2612){ .model = model,
		                 .heard = YM_ALL_CHANNELS | YM_HEARS_DAC,
		                 .dac = YM_DAC_CENTRE };
	for (struct ym_channel *c = chip->channel; c < chip->channel + YM_CHANNELS; c++) {
		c->pan = YM_PAN_LEFT | YM_PAN_RIGHT;
		for (unsigned op = 0; op < YM_OPERATORS; op++)
			ym_operator_init(&c->op[op]);
	}
}

static void write_operator(struct ym_operator *op, unsigned reg, uint8_t value)
{
	switch (reg) {
	case YM_DETUNE_MULTIPLE:
		op->detune = value >> 4 & 7;
		op->multiple = value & 0xF;
		break;
	case YM_TOTAL_LEVEL: op->total_level = value & 0x7F; break;
	case YM_SCALING_ATTACK:
		op->key_scaling = value >> 6;
		op->rate[YM_ATTACK] = value & 0x1F;
		break;
	case YM_TREMOLO_DECAY:
		op->has_tremolo = value >> 7;
		op->rate[YM_DECAY] = value & 0x1F;
		break;
	case YM_SUSTAIN_RATE: op->rate[YM_SUSTAIN] = value & 0x1F; break;
	case YM_SUSTAIN_LEVEL_RELEASE:
		op->sustain_level = value >= 0xF0 ? 0x1F : value >> 4;
		op->rate[YM_RELEASE] = 2 * (value & 0xF) + 1;
		break;
	default: op->ssg = value & 0xF; break;
	}
	op->wakes = 0;
}

/* A pitch's high byte waits in a latch, which all channels share, until its low byte is written. */
static void write_channel(struct ym2612 *chip, unsigned index, unsigned reg, uint8_t value)
{
	struct ym_channel *c = &chip->channel[index];
	switch (reg) {
	case YM_PITCH_LOW: c->pitch = (uint16_t)(chip->pitch_latch << 8 | value); break;
	case YM_PITCH_HIGH: chip->pitch_latch = value & 0x3F; return;
	case YM_SPECIAL_PITCH_LOW:
		if (index < 3)
			chip->special_pitch[index] = (uint16_t)(chip->special_latch << 8 | value);
		c = &chip->channel[SPECIAL_CHANNEL];
		break;
	case YM_SPECIAL_PITCH_HIGH: chip->special_latch = value & 0x3F; return;
	case YM_FEEDBACK_ALGORITHM:
		c->feedback = value >> 3 & 7;
		c->algorithm = value & 7;
		return;
	case YM_PAN_DEPTHS:
		c->pan = value & (YM_PAN_LEFT | YM_PAN_RIGHT);
		c->tremolo_depth = value >> 4 & 3;
		c->vibrato_depth = value & 7;
		break;
	default: return;
	}
	c->needs_tuning = true;
}

static void write_keys(struct ym2612 *chip, uint8_t value)
{
	if (ym_keyed_channel(value) == YM_CHANNELS)
		return;
	struct ym_channel *c = &chip->channel[ym_keyed_channel(value)];
	c->keys = (uint8_t)((value >> 4 & 1) << YM_OP1 | (value >> 5 & 1) << YM_OP2 |
	                    (value >> 6 & 1) << YM_OP3 | (value >> 7 & 1) << YM_OP4);
	chip->keys_moved = true;
}

static void write_shared(struct ym2612 *chip, unsigned reg, uint8_t value)
{
	switch (reg) {
	case YM_LFO:
		chip->lfo.enabled = value & 8;
		chip->lfo.rate = value & 7;
		break;
	case YM_TIMER_A_HIGH: chip->timer.start = (uint16_t)(value << 2 | (chip->timer.start & 3)); break;
	case YM_TIMER_A_LOW: chip->timer.start = (uint16_t)((chip->timer.start & ~3) | (value & 3)); break;
	case YM_MODE:
		chip->mode = value;
		chip->channel[SPECIAL_CHANNEL].needs_tuning = true;
		break;
	case YM_KEY: write_keys(chip, value); break;
	case YM_DAC: chip->dac = value; break;
	case YM_DAC_ENABLE: chip->dac_enabled = value >> 7; break;
	default: break;
	}
}

void ym2612_write(struct ym2612 *chip, unsigned part, uint8_t reg, uint8_t value)
{
	chip->written[part][reg] = value;
	if (reg < YM_DETUNE_MULTIPLE) {
		if (part == 0)
			write_shared(chip, reg, value);
		return;
	}
	if (reg % 4 == 3)
		return;
	unsigned index = reg % 4 + (part ? 3 : 0);
	if (reg >= YM_PITCH_LOW) {
		write_channel(chip, index, reg & 0xFC, value);
		return;
	}
	write_operator(&chip->channel[index].op[reg / 4 % 4], reg & 0xF0, value);
	chip->channel[index].needs_tuning = true;
}

/* The LFO's triangle, in 32 steps, scales the top 7 bits of the F-number by shifts and adds. */
static int vibrato_of(unsigned pitch, unsigned depth, unsigned position)
{
	static const uint8_t quarters[6][8] = {
		{ 0, 0, 0, 0, 0, 0, 0, 0 }, { 0, 0, 0, 0, 1, 1, 1, 1 }, { 0, 0, 0, 1, 1, 1, 2, 2 },
		{ 0, 0, 1, 1, 2, 2, 3, 3 }, { 0, 0, 1, 2, 2, 2, 3, 4 }, { 0, 0, 2, 3, 4, 4, 5, 6 },
	};
	unsigned step = position / 4 % 16, doublings = depth > 5 ? depth - 5 : 0;
	unsigned share = quarters[depth - doublings][step < 8 ? step : 15 - step];
	unsigned top = (pitch & 0x7FF) >> 4;
	unsigned sum = (share & 4 ? top : 0) + (share & 2 ? top / 2 : 0) + (share & 1 ? top / 4 : 0);
	int amount = (int)(sum << doublings >> 2);
	return position < LFO_STEPS / 2 ? amount : -amount;
}

/* It is deepest at position 0, and so also while the LFO is off. */
static unsigned tremolo_of(unsigned depth, unsigned position)
{
	static const uint8_t eighths[] = { 0, 1, 4, 8 };
	unsigned height = position < LFO_STEPS / 2 ? LFO_STEPS / 2 - 1 - position : position - LFO_STEPS / 2;
	return 2 * height * eighths[depth] / 8;
}

static void tune(struct ym2612 *chip, unsigned index)
{
	static const uint8_t special_register[] = { [YM_OP3] = 0, [YM_OP1] = 1, [YM_OP2] = 2 };
	struct ym_channel *c = &chip->channel[index];
	unsigned mode = index == SPECIAL_CHANNEL ? chip->mode & MODE_SPECIAL : 0;
	unsigned tremolo = tremolo_of(c->tremolo_depth, chip->lfo.position);

	for (unsigned i = 0; i < YM_OPERATORS; i++) {
		struct ym_operator *op = &c->op[i];
		unsigned pitch = mode && i != YM_OP4 ? chip->special_pitch[special_register[i]] : c->pitch;
		unsigned damping =
			(mode == MODE_CSM ? 0 : 8u * op->total_level) + (op->has_tremolo ? tremolo : 0);
		unsigned old_key_code = op->key_code;
		ym_operator_tune(op, pitch, vibrato_of(pitch, c->vibrato_depth, chip->lfo.position));
		if (op->key_code != old_key_code || op->damping != damping)
			op->wakes = 0;
		op->damping = (uint16_t)damping;
	}
	c->needs_tuning = false;
}

/* Runs the LFO for `count` samples, or up to its next step. Returns how many that was. The divider is only
 * tested for having all of its period's bits set, which shows when the rate changes. */
static unsigned run_lfo(struct ym2612 *chip, unsigned count)
{
	static const uint8_t periods[] = { 108, 77, 71, 67, 62, 44, 8, 5 };
	unsigned period = periods[chip->lfo.rate], divider = chip->lfo.divider;
	unsigned position = chip->lfo.enabled ? chip->lfo.position : 0;
	unsigned done = 0;

	if (position != chip->lfo.position)
		count = 1;
	while (done < count) {
		unsigned wait = divider < period ? period - divider : 0;
		while (((divider + wait) & period) != period)
			wait++;
		if (wait >= count - done) {
			divider += count - done;
			done = count;
			break;
		}
		done += wait + 1;
		divider = 1;
		if (chip->lfo.enabled) {
			position = (position + 1) % LFO_STEPS;
			break;
		}
	}
	for (unsigned i = 0; i < YM_CHANNELS && position != chip->lfo.position; i++)
		chip->channel[i].needs_tuning |=
			chip->channel[i].tremolo_depth || chip->channel[i].vibrato_depth;
	chip->lfo.divider = (uint8_t)divider;
	chip->lfo.position = (uint8_t)position;
	return done;
}

/* Timer A is built for CSM mode alone, in which it strikes channel 3's keys for one sample as it reloads.
 * Returns how many of the `count` samples may run as a block; the caller moves the count on by that. */
static unsigned look_at_timer(struct ym2612 *chip, unsigned count)
{
	bool runs = chip->mode & MODE_TIMER_A;
	bool reloads = chip->timer.running ? chip->timer.count == TIMER_A_COUNTS - 1 : runs;
	bool strikes = reloads && (chip->mode & MODE_SPECIAL) == MODE_CSM;

	chip->keys_moved |= strikes || chip->timer.strikes;
	chip->timer.strikes = strikes;
	if (reloads)
		chip->timer.count = (uint16_t)(chip->timer.start - runs);
	chip->timer.running = runs;
	if (reloads)
		return 1;
	unsigned left = TIMER_A_COUNTS - 1u - chip->timer.count;
	return runs && left < count ? left : count;
}

static void press(struct ym_operator *op, bool key, bool struck)
{
	if (op->key != (key || struck) || op->struck != struck)
		op->wakes = 0;
	op->key = key || struck;
	op->struck = struck;
}

/* A key write reaches the first operator a sample after the others. */
static void press_keys(struct ym2612 *chip)
{
	chip->keys_moved = false;
	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		bool struck = i == SPECIAL_CHANNEL && chip->timer.strikes;
		press(&c->op[YM_OP1], c->op1_key, struck);
		for (unsigned op = YM_OP1 + 1; op < YM_OPERATORS; op++)
			press(&c->op[op], c->keys >> op & 1, struck);
		chip->keys_moved |= c->op1_key != (c->keys >> YM_OP1 & 1);
		c->op1_key = c->keys >> YM_OP1 & 1;
	}
}

void ym2612_run(struct ym2612 *chip, const uint8_t *dac, int16_t *left, int16_t *right, size_t count)
{
	for (size_t at = 0; at < count;) {
		unsigned block =
			look_at_timer(chip, count - at < YM_BLOCK ? (unsigned)(count - at) : YM_BLOCK);
		if (chip->keys_moved)
			press_keys(chip);
		for (unsigned i = 0; i < YM_CHANNELS; i++)
			if (chip->channel[i].needs_tuning)
				tune(chip, i);
		block = run_lfo(chip, chip->keys_moved ? 1 : block);
		ym_channels_run(chip, dac ? dac + at : NULL, left + at, right + at, block);
		if (chip->timer.running)
			chip->timer.count = (uint16_t)(chip->timer.count + block);
		chip->now += block;
		at += block;
	}
	if (dac && count)
		chip->dac = dac[count - 1];
}

/* Drivers write much that changes nothing, and such a write need not end a block. */
static bool matters(const struct ym2612 *chip, struct ym_write w)
{
	if (w.reg < YM_DETUNE_MULTIPLE || w.reg % 4 == 3)
		return true;
	switch (w.reg & 0xFC) {
	case YM_PITCH_LOW:
		return chip->channel[3 * w.part + w.reg % 4].pitch != (chip->pitch_latch << 8 | w.value);
	case YM_PITCH_HIGH:
	case YM_SPECIAL_PITCH_HIGH: return false;
	case YM_SPECIAL_PITCH_LOW:
	case YM_PAN_DEPTHS: return true;
	default: return chip->written[w.part][w.reg] != w.value;
	}
}

void ym2612_play(struct ym2612 *chip, const struct ym_write *writes, size_t write_count, const uint8_t *dac,
                 int16_t *left, int16_t *right, size_t count)
{
	size_t done = 0;
	for (size_t at = 0; at < write_count; at++) {
		if (matters(chip, writes[at])) {
			ym2612_run(chip, dac ? dac + done : NULL, left + done, right + done, at - done);
			done = at;
		}
		ym2612_write(chip, writes[at].part, writes[at].reg, writes[at].value);
	}
	ym2612_run(chip, dac ? dac + done : NULL, left + done, right + done, count - done);
}

bool ym2612_is_silent(const struct ym2612 *chip)
{
	enum { BELOW_ONE_STEP = 8 * 64 }; /* 48 dB: a channel has 8 bits and a sign */
	for (const struct ym_channel *c = chip->channel; c < chip->channel + YM_CHANNELS; c++)
		for (unsigned op = 0; op < YM_OPERATORS; op++)
			if (ym2612_carriers(c->algorithm) >> op & 1 && c->op[op].attenuation < BELOW_ONE_STEP)
				return false;
	return true;
}
