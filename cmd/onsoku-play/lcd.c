#include "lcd.h"

#include <math.h>

enum { CHANNELS = 3, BITS = 5, LEVELS = 1 << BITS };
enum { BLUE_STRIPE, GREEN_STRIPE, RED_STRIPE, GAP, PLAIN, PART_COUNT }; /* the stripes, from the left */
enum { OTHER_STRIPES = 215 };                                           /* light, out of 255 */
#define GAMMA 2.2
#define BLACK 0.006

/* How much of each of the game's channels shows in each of the monitor's, chosen by eye. */
static const double bleed[CHANNELS][CHANNELS] = { { 0.79, 0.19, 0.01 },
	                                          { 0.10, 0.71, 0.18 },
	                                          { 0.12, 0.12, 0.75 } };

static uint32_t mix_channels(unsigned colour)
{
	uint32_t pixel = 0;
	for (int out = 0; out < CHANNELS; out++) {
		double light = BLACK;
		for (int in = 0; in < CHANNELS; in++)
			light += bleed[out][in] *
			         pow((colour >> BITS * in & (LEVELS - 1)) / (LEVELS - 1.0), GAMMA);
		pixel = pixel << 8 | (uint32_t)lround(UINT8_MAX * pow(light, 1 / GAMMA));
	}
	return pixel;
}

static uint32_t tint(const uint8_t *rgb)
{
	static uint32_t known[LEVELS * LEVELS * LEVELS];
	unsigned colour = rgb[0] >> 3 | rgb[1] >> 3 << BITS | rgb[2] >> 3 << 2 * BITS;
	if (!known[colour])
		known[colour] = mix_channels(colour);
	return known[colour];
}

static uint32_t dim(uint32_t pixel, uint32_t light)
{
	return ((pixel & 0xFF00FF) * light >> 8 & 0xFF00FF) | ((pixel & 0xFF00) * light >> 8 & 0xFF00);
}

static uint32_t gap_light(int scale)
{
	return scale < 3 ? 220 : 184; /* at a small scale a gap is half of the pixel */
}

static uint8_t part_at(int x, int scale, bool is_coloured)
{
	int lit = scale == 1 || (is_coloured && scale == CHANNELS) ? scale : scale - 1;
	if (x >= lit)
		return GAP;
	return is_coloured && lit >= CHANNELS ? (uint8_t)((2 * x + 1) * CHANNELS / (2 * lit)) : PLAIN;
}

void lcd_widen(uint32_t *to, const uint32_t *from, int width, int scale, bool is_coloured)
{
	uint8_t part[LCD_MAX_SCALE];
	for (int x = 0; x < scale; x++)
		part[x] = part_at(x, scale, is_coloured);
	for (int i = 0; i < width; i++) {
		const uint8_t *rgb = (const uint8_t *)&from[i];
		uint32_t pixel = is_coloured ? tint(rgb) : (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
		uint32_t faint = dim(pixel, OTHER_STRIPES);
		uint32_t shade[PART_COUNT] = { [GAP] = dim(pixel, gap_light(scale)), [PLAIN] = pixel };
		for (int stripe = 0; stripe < CHANNELS; stripe++)
			shade[stripe] = faint ^ ((faint ^ pixel) & 0xFFU << 8 * stripe);
		for (int x = 0; x < scale; x++)
			*to++ = shade[part[x]];
	}
}

void lcd_darken(uint32_t *restrict to, const uint32_t *restrict row, int count, int scale)
{
	enum { BLOCK = 4 }; /* a loop of fixed length becomes one vector's work */
	uint32_t light = gap_light(scale);
	int x = 0;
	for (; x + BLOCK <= count; x += BLOCK)
		for (int i = 0; i < BLOCK; i++)
			to[x + i] = dim(row[x + i], light);
	for (; x < count; x++)
		to[x] = dim(row[x], light);
}
