/* mGBA's colours, whose effects work on 8 bits a channel. Red is the lowest byte. */
#ifndef GBA_VIDEO_COLOUR_H
#define GBA_VIDEO_COLOUR_H

#include <stdint.h>

#define COLOUR_OPAQUE 0xFF000000u
#define COLOUR_RED_BLUE 0x00FF00FFu
#define COLOUR_GREEN 0x0000FF00u

static inline uint32_t colour_from_15_bits(uint32_t c)
{
	uint32_t high = (c & 0x001F) << 3 | (c & 0x03E0) << 6 | (c & 0x7C00) << 9;
	return high | (high >> 5 & 0x070707) | COLOUR_OPAQUE;
}

/* Weights are sixteenths, up to 16 each. Channels round down and stop at 255. */
static inline uint32_t colour_mix(uint32_t a, uint32_t weight_a, uint32_t b, uint32_t weight_b)
{
	uint32_t red_blue = ((a & COLOUR_RED_BLUE) * weight_a + (b & COLOUR_RED_BLUE) * weight_b) >> 4;
	uint32_t green = ((a & COLOUR_GREEN) * weight_a + (b & COLOUR_GREEN) * weight_b) >> 4;
	uint32_t full = ((red_blue & 0x01000100) | (green & 0x00010000)) >> 8;
	return (red_blue & COLOUR_RED_BLUE) | (green & COLOUR_GREEN) | full * 0xFF | COLOUR_OPAQUE;
}

static inline uint32_t colour_brighten(uint32_t c, uint32_t sixteenths)
{
	return colour_mix(c, 16 - sixteenths, 0xFFFFFF, sixteenths);
}

/* Red rounds up, the other two down. */
static inline uint32_t colour_darken(uint32_t c, uint32_t sixteenths)
{
	uint32_t red = c & 0xFF;
	return colour_mix(c - red, 16 - sixteenths, 0, 0) | (red - red * sixteenths / 16);
}

#endif
