#include "lcd.h"

#include <math.h>
#include <string.h>

enum { CHANNELS = 3, BITS = 5, LEVELS = 1 << BITS };
#define GAMMA 2.2

/* How much of each of the game's channels shows in each of the monitor's. Each row sums to less than one, as
 * the panel's white is grey. The figures are chosen by eye. */
static const double bleed[CHANNELS][CHANNELS] = { { 0.76, 0.18, 0.01 },
	                                          { 0.10, 0.68, 0.17 },
	                                          { 0.12, 0.11, 0.70 } };
#define BLACK 0.006

static uint32_t pack(const uint8_t rgb[CHANNELS])
{
	uint32_t pixel;
	memcpy(&pixel, (uint8_t[]){ rgb[0], rgb[1], rgb[2], UINT8_MAX }, sizeof pixel);
	return pixel;
}

static uint32_t tint(unsigned colour)
{
	uint8_t rgb[CHANNELS];
	for (int out = 0; out < CHANNELS; out++) {
		double light = BLACK;
		for (int in = 0; in < CHANNELS; in++)
			light += bleed[out][in] *
			         pow((colour >> BITS * in & (LEVELS - 1)) / (LEVELS - 1.0), GAMMA);
		rgb[out] = (uint8_t)lround(UINT8_MAX * pow(light, 1 / GAMMA));
	}
	return pack(rgb);
}

void lcd_tint(uint32_t *to, const uint32_t *from, size_t count)
{
	static uint32_t known[LEVELS * LEVELS * LEVELS];
	for (size_t i = 0; i < count; i++) {
		const uint8_t *rgb = (const uint8_t *)&from[i];
		unsigned colour = rgb[0] >> 3 | rgb[1] >> 3 << BITS | rgb[2] >> 3 << 2 * BITS;
		if (!known[colour])
			known[colour] = tint(colour);
		to[i] = known[colour];
	}
}

uint32_t lcd_mask(int x, int y, int scale, bool stripes)
{
	double gap = scale < 3 ? 0.86 : 0.72; /* at a small scale a gap is half of the pixel */
	double shade = y == scale - 1 || (x == scale - 1 && !(stripes && scale == 3)) ? gap : 1;
	int lit = scale > 3 ? scale - 1 : scale;
	uint8_t rgb[CHANNELS];
	for (int i = 0; i < CHANNELS; i++) {
		/* The console's stripes run blue, green, red. */
		bool dimmed = stripes && scale >= 3 && x < lit && x * CHANNELS / lit != CHANNELS - 1 - i;
		rgb[i] = (uint8_t)lround(UINT8_MAX * shade * (dimmed ? 0.86 : 1));
	}
	return pack(rgb);
}
