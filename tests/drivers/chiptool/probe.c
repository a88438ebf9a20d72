/*   probe psg RATE OPTIONS BYTE ...     writes the bytes to the PSG
 *   probe fm RATE OPTIONS F-NUMBER      holds a full sine in block 4
 *   probe dac RATE OPTIONS PERIOD       plays a full square wave of 16 bytes
 *   probe frames RATE OPTIONS FRAMES    prints how many samples a sine and noise gave, and their CRC-32
 *   probe noise                         prints the periods of white and of periodic noise, in shifts
 * The first three print the second second's pitch in Hz and its RMS in steps of an FM channel.
 * OPTIONS holds songrender's letters c, L and p, and P for the plain code, or is "-". */
#include "probe.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "game/music.h"
#include "md/sound/mixer.h"

enum { SQUARE_BYTES = 1 << 16, FULL_SCALE = 1536 };

static struct md_mixer mixer;
static uint8_t square[SQUARE_BYTES];
static const uint8_t *const samples[] = { square };
static float pairs[2 * MUSIC_MAX_FRAME];

static uint32_t number(const char *text)
{
	return (uint32_t)strtoul(text, NULL, 0);
}

static void measure(unsigned rate)
{
	double energy = 0;
	unsigned rises = 0;
	bool high = false;
	for (size_t at = 0; at < 2 * rate;) {
		size_t count = md_mixer_frame(&mixer, samples, pairs);
		for (size_t i = 0; i < count && at < 2 * rate; i++, at++) {
			double value = pairs[2 * i] * FULL_SCALE;
			bool was_high = high;
			high = high ? value > -1 : value > 1;
			rises += at >= rate && high && !was_high;
			energy += at >= rate ? value * value : 0;
		}
	}
	printf("%u %.1f\n", rises, sqrt(energy / rate));
}

static void hold_sine(unsigned f_number)
{
	enum { LAST_OPERATOR = 0xC, BLOCK_4 = 4 << 3, LAST_KEY = 0x80 };
	md_mixer_write_fm(&mixer, 0, YM_FEEDBACK_ALGORITHM, 7);
	md_mixer_write_fm(&mixer, 0, YM_DETUNE_MULTIPLE + LAST_OPERATOR, 1);
	md_mixer_write_fm(&mixer, 0, YM_SCALING_ATTACK + LAST_OPERATOR, 0x1F);
	md_mixer_write_fm(&mixer, 0, YM_PITCH_HIGH, (uint8_t)(BLOCK_4 | f_number >> 8));
	md_mixer_write_fm(&mixer, 0, YM_PITCH_LOW, (uint8_t)f_number);
	md_mixer_write_fm(&mixer, 0, YM_KEY, LAST_KEY);
}

static void play_square(uint32_t period)
{
	for (size_t i = 0; i < SQUARE_BYTES; i++)
		square[i] = i & 8 ? UINT8_MAX : 0;
	md_mixer_write_fm(&mixer, 0, YM_DAC_ENABLE, 0x80);
	md_mixer_start_dac(&mixer, (struct md_dac_run){ 0, SQUARE_BYTES, period });
}

static void sum_frames(uint32_t frames)
{
	size_t total = 0;
	unsigned long crc = 0;
	hold_sine(1083);
	md_mixer_write_psg(&mixer, 0xE7);
	md_mixer_write_psg(&mixer, 0xF0);
	while (frames-- > 0) {
		size_t count = md_mixer_frame(&mixer, samples, pairs);
		crc = crc32(crc, (const uint8_t *)pairs, (unsigned)(2 * count * sizeof *pairs));
		total += count;
	}
	printf("%zu %08lx\n", total, crc);
}

/* At a period of 21 the register shifts once in 10 samples. Silent and sounding noise take different paths.
 */
static void print_noise_period(uint8_t mode, uint8_t attenuation)
{
	enum { SAMPLES_A_SHIFT = 10 };
	const uint8_t bytes[] = { 0xC5, 0x01, 0xE0 | mode, 0xF0 | attenuation };
	struct sn76489 chip;
	unsigned shifts = 0;

	sn76489_init(&chip);
	for (size_t i = 0; i < sizeof bytes; i++)
		sn76489_write(&chip, bytes[i]);
	uint16_t seed = chip.noise;
	do {
		float changes[SAMPLES_A_SHIFT + PSG_EDGE_TAPS] = { 0 };
		sn76489_run(&chip, changes, SAMPLES_A_SHIFT);
	} while (++shifts <= UINT16_MAX && chip.noise != seed);
	printf("%u\n", shifts);
}

bool probe(const char *name, char *args[])
{
	if (strcmp(name, "noise") == 0) {
		print_noise_period(PSG_WHITE | PSG_FOLLOWS_TONE, 0);
		print_noise_period(PSG_WHITE | PSG_FOLLOWS_TONE, PSG_SILENT);
		print_noise_period(PSG_FOLLOWS_TONE, 0);
		return true;
	}
	if (!args[0] || !args[1] || !args[2])
		return false;
	struct md_mixer_settings settings = { .rate = number(args[0]),
		                              .is_50_hz = strchr(args[1], 'p'),
		                              .model = strchr(args[1], 'c') ? YM_INTEGRATED : YM_DISCRETE,
		                              .low_pass = strchr(args[1], 'L'),
		                              .plain = strchr(args[1], 'P') };
	md_mixer_init(&mixer, &settings);
	if (strcmp(name, "frames") == 0) {
		sum_frames(number(args[2]));
		return true;
	}
	if (strcmp(name, "fm") == 0)
		hold_sine(number(args[2]));
	else if (strcmp(name, "dac") == 0)
		play_square(number(args[2]));
	else
		for (char **byte = args + 2; *byte; byte++)
			md_mixer_write_psg(&mixer, (uint8_t)number(*byte));
	measure(settings.rate);
	return true;
}
