#include "crt.h"

enum { CHANNELS = 3, ONE = 256, OTHER_STRIPES = 212, LIFT = 24, DARKEST_GAP = 84, GLOW = 100 };

/* Brighter in the middle tones, to make up for the gaps and the grille. */
static uint32_t lifted(const uint32_t *pixel)
{
	const uint8_t *rgb = (const uint8_t *)pixel;
	uint32_t out = 0;
	for (int i = 0; i < CHANNELS; i++)
		out = out << 8 | (uint32_t)(rgb[i] + LIFT * rgb[i] * (UINT8_MAX - rgb[i]) / (ONE * ONE / 4));
	return out;
}

/* `part` of `b`, out of ONE. */
static uint32_t mix(uint32_t a, uint32_t b, uint32_t part)
{
	return (((a & 0xFF00FF) * (ONE - part) + (b & 0xFF00FF) * part) >> 8 & 0xFF00FF) |
	       (((a & 0xFF00) * (ONE - part) + (b & 0xFF00) * part) >> 8 & 0xFF00);
}

void crt_widen(uint32_t *to, const uint32_t *from, int width, int scale, bool has_grille)
{
	uint32_t left = lifted(from), here = left, stripe = 0xFF0000, step = ONE / (uint32_t)scale;
	for (int i = 0; i < width; i++) {
		uint32_t right = i + 1 < width ? lifted(&from[i + 1]) : here;
		for (uint32_t x = 0, at = step / 2; x < (uint32_t)scale; x++, at += step) {
			uint32_t pixel =
				at < ONE / 2 ? mix(here, left, ONE / 2 - at) : mix(here, right, at - ONE / 2);
			*to++ = has_grille ? (pixel & stripe) | (mix(0, pixel, OTHER_STRIPES) & ~stripe)
			                   : pixel;
			stripe = stripe == 0xFF ? 0xFF0000 : stripe >> 8;
		}
		left = here;
		here = right;
	}
}

void crt_darken(uint32_t *restrict to, const uint32_t *restrict row, int count)
{
	for (int x = 0; x < count; x++) {
		uint32_t light = ((row[x] >> 16) + 2 * (row[x] >> 8 & UINT8_MAX) + (row[x] & UINT8_MAX)) / 4;
		to[x] = mix(0, row[x], DARKEST_GAP + GLOW * light / ONE);
	}
}
