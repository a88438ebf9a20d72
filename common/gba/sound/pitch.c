#include "gba/sound/pitch.h"

#include "base/fixed.h"

enum {
	OCTAVE = 12,
	TOP_SAMPLE_KEY = 178,
	LOWEST_TONE_KEY = 36,
	TOP_TONE_KEY = 166,
	LOWEST_NOISE_KEY = 21,
	NOISE_STEPS = 60,
};

/* 2 to the power of 17 + key / 12. */
static uint32_t sample_scale(unsigned key)
{
	static const uint32_t top_octave[OCTAVE] = {
		0x80000000, 0x879C7C97, 0x8FACD61E, 0x9837F052, 0xA14517CC, 0xAADC0848,
		0xB504F334, 0xBFC886BB, 0xCB2FF52A, 0xD744FCCB, 0xE411F03A, 0xF1A1BF39,
	};
	return top_octave[key % OCTAVE] >> (TOP_SAMPLE_KEY / OCTAVE - key / OCTAVE);
}

uint32_t mp2k_sample_frequency(uint32_t pitch, uint8_t key, uint8_t fine)
{
	if (key > TOP_SAMPLE_KEY) {
		key = TOP_SAMPLE_KEY;
		fine = UINT8_MAX;
	}
	uint64_t low = sample_scale(key), high = sample_scale(key + 1u);
	return (uint32_t)(pitch * (low + ((high - low) * fine >> 8)) >> 32);
}

/* The period in steps of the tone channels' timer, negated as the register counts up to 2048. */
static int tone_scale(unsigned key)
{
	static const int16_t lowest_octave[OCTAVE] = { 2004, 1891, 1785, 1685, 1591, 1501,
		                                       1417, 1337, 1262, 1192, 1125, 1062 };
	return -lowest_octave[key % OCTAVE] >> (key - LOWEST_TONE_KEY) / OCTAVE;
}

uint32_t mp2k_tone_frequency(uint8_t key, uint8_t fine)
{
	if (key < LOWEST_TONE_KEY || key > TOP_TONE_KEY) {
		fine = key < LOWEST_TONE_KEY ? 0 : UINT8_MAX;
		key = (uint8_t)clamp32(key, LOWEST_TONE_KEY, TOP_TONE_KEY);
	}
	int low = tone_scale(key), high = tone_scale(key + 1u);
	return (uint32_t)(2048 + low + ((high - low) * fine >> 8));
}

/* Four divisors, 7 down to 4, for each shift from 13 down to 0; then the divisors 3 down to 0. */
uint32_t mp2k_noise_frequency(uint8_t key)
{
	unsigned below_top = NOISE_STEPS - 1 - (unsigned)clamp32(key - LOWEST_NOISE_KEY, 0, NOISE_STEPS - 1);
	return below_top < 4 ? below_top : (below_top / 4 - 1) << 4 | (4 + below_top % 4);
}
