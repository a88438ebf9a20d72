#include "md/sound/sn76489.h"

#include <math.h>
#include <pthread.h>

#include "base/sinc.h"
#include "base/vectors.h"

/* Time is in units of 48 master cycles, which measure both this chip's ticks and the YM2612's samples. */
enum { TICK = 5, SAMPLE = 21 };
enum { NOISE_SEED = 1 << (PSG_NOISE_BITS - 1) };
enum { SHORTEST_HEARD_PERIOD = 5 }; /* 22 kHz */

static float edge_shape[SAMPLE][PSG_EDGE_TAPS], volume[PSG_SILENT + 1];

static void make_tables(void)
{
	for (unsigned i = 0; i < SAMPLE; i++)
		sinc_fill(edge_shape[i], PSG_EDGE_TAPS, 0.42, (double)i / SAMPLE);
	for (unsigned i = 0; i < PSG_SILENT; i++)
		volume[i] = (float)pow(10, -0.1 * i);
}

void sn76489_init(struct sn76489 *chip)
{
	*chip = (struct sn76489){ .heard = (1 << PSG_CHANNELS) - 1, .noise = NOISE_SEED };
	memset(chip->reg.attenuation, PSG_SILENT, sizeof chip->reg.attenuation);
}

void sn76489_write(struct sn76489 *chip, uint8_t value)
{
	struct psg_registers *reg = &chip->reg;
	if (value & PSG_LATCH)
		reg->latch = value;
	unsigned channel = psg_channel_of(reg->latch);
	uint16_t *period = &reg->period[channel];

	if (reg->latch & PSG_VOLUME) {
		reg->attenuation[channel] = value & 0xF;
	} else if (channel == PSG_NOISE) {
		*period = value & 7;
		chip->noise = NOISE_SEED;
	} else if (value & PSG_LATCH) {
		*period = (uint16_t)((*period & ~0xF) | (value & 0xF));
	} else {
		*period = (uint16_t)((value & 0x3F) << 4 | (*period & 0xF));
	}
}

static void move_to(float *level, float target, float *changes, uint32_t time)
{
	float change = target - *level, *at = changes + time / SAMPLE;
	if (change == 0)
		return;
	for (unsigned i = 0; i < PSG_EDGE_TAPS; i += FLOAT_LANES)
		floats_store(at + i,
		             floats_load(at + i) + floats_load(edge_shape[time % SAMPLE] + i) * change);
	*level = target;
}

static float loudness_of(const struct sn76489 *chip, unsigned channel)
{
	float gain = chip->heard >> channel & 1 ? 1 - chip->muffled[channel] : 0;
	return gain * volume[chip->reg.attenuation[channel]];
}

/* Sega's chip takes a period of 0 as 1. */
static uint32_t half_wave_of(const struct sn76489 *chip, unsigned tone)
{
	return TICK * (chip->reg.period[tone] ? chip->reg.period[tone] : 1);
}

/* Moves `due` past `end`, and returns how many edges that took. */
static uint32_t skip_edges(uint32_t *due, uint32_t interval, uint32_t end)
{
	uint32_t edges = *due < end ? (end - *due + interval - 1) / interval : 0;
	*due += edges * interval;
	return edges;
}

static void run_tone(struct sn76489 *chip, unsigned tone, float *changes, uint32_t end)
{
	float loudness = loudness_of(chip, tone), *level = &chip->level[tone];
	uint32_t interval = half_wave_of(chip, tone), due = chip->due[tone];
	bool high = chip->high[tone];

	if (loudness == 0 || interval < TICK * SHORTEST_HEARD_PERIOD) {
		move_to(level, loudness / 2, changes, 0);
		high ^= skip_edges(&due, interval, end) & 1;
	} else {
		move_to(level, high ? loudness : 0, changes, 0);
	}
	for (; due < end; due += interval) {
		high = !high;
		move_to(level, high ? loudness : 0, changes, due);
	}
	chip->high[tone] = high;
	chip->due[tone] = due - end;
}

/* At most PSG_NOISE_BITS - PSG_NOISE_TAP places at once. */
static unsigned shift_noise(unsigned noise, bool is_white, unsigned places)
{
	unsigned fed = is_white ? noise ^ noise >> PSG_NOISE_TAP : noise;
	return (noise >> places | fed << (PSG_NOISE_BITS - places)) & 0xFFFF;
}

/* Noise that shifts in every sample is averaged over each, which costs less than its edges would. */
static void run_fast_noise(struct sn76489 *chip, uint32_t interval, float *changes, uint32_t end)
{
	bool is_white = chip->reg.period[PSG_NOISE] & PSG_WHITE;
	float scale = loudness_of(chip, PSG_NOISE) / SAMPLE, level = chip->level[PSG_NOISE];
	unsigned noise = chip->noise;
	uint32_t due = chip->due[PSG_NOISE];

	changes += PSG_EDGE_TAPS / 2 - 1;
	for (uint32_t until = SAMPLE; until <= end; until += SAMPLE) {
		int time_high = SAMPLE * (int)(noise & 1);
		for (; due < until; due += interval) {
			time_high += ((int)(noise >> 1 & 1) - (int)(noise & 1)) * (int)(until - due);
			noise = shift_noise(noise, is_white, 1);
		}
		float mean = (float)time_high * scale;
		*changes++ += mean - level;
		level = mean;
	}
	chip->noise = (uint16_t)noise;
	chip->due[PSG_NOISE] = due;
	chip->level[PSG_NOISE] = level;
}

static void run_noise(struct sn76489 *chip, float *changes, uint32_t end)
{
	unsigned pace = chip->reg.period[PSG_NOISE] & 3;
	bool is_white = chip->reg.period[PSG_NOISE] & PSG_WHITE;
	uint32_t interval =
		2 * (pace == PSG_FOLLOWS_TONE ? half_wave_of(chip, PSG_TONES - 1) : TICK * 16u << pace);
	uint32_t *due = &chip->due[PSG_NOISE];
	float loudness = loudness_of(chip, PSG_NOISE), *level = &chip->level[PSG_NOISE];

	move_to(level, chip->noise & 1 ? loudness : 0, changes, 0);
	if (loudness == 0) {
		for (uint32_t left = skip_edges(due, interval, end), places; left > 0; left -= places) {
			places =
				left < PSG_NOISE_BITS - PSG_NOISE_TAP ? left : PSG_NOISE_BITS - PSG_NOISE_TAP;
			chip->noise = (uint16_t)shift_noise(chip->noise, is_white, places);
		}
	} else if (interval < SAMPLE) {
		run_fast_noise(chip, interval, changes, end);
	}
	for (; *due < end; *due += interval) {
		chip->noise = (uint16_t)shift_noise(chip->noise, is_white, 1);
		move_to(level, chip->noise & 1 ? loudness : 0, changes, *due);
	}
	*due -= end;
}

void sn76489_run(struct sn76489 *chip, float *changes, unsigned count)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, make_tables);
	for (unsigned tone = 0; tone < PSG_TONES; tone++)
		run_tone(chip, tone, changes, count * SAMPLE);
	run_noise(chip, changes, count * SAMPLE);
}

bool sn76489_is_silent(const struct sn76489 *chip)
{
	for (unsigned channel = 0; channel < PSG_CHANNELS; channel++)
		if (chip->reg.attenuation[channel] != PSG_SILENT)
			return false;
	return true;
}
