/* Colours as four floats that are worked on together, and the hash that stands in for chance. */
#ifndef LIGHT_COLOUR_H
#define LIGHT_COLOUR_H

#include <stdint.h>
#include <string.h>

/* Red, green and blue, where 1 is full, and one spare. */
typedef float rgb __attribute__((vector_size(16)));
typedef int32_t rgb_bits __attribute__((vector_size(16)));

#define RGB(r, g, b)                                                                                         \
	{                                                                                                    \
		(r) / 255.0F, (g) / 255.0F, (b) / 255.0F, 0                                                  \
	}

static inline rgb rgb_grey(float level)
{
	return (rgb){ level, level, level, 0 };
}

static inline rgb rgb_mix(rgb from, rgb to, float share)
{
	return from + (to - from) * share;
}

static inline float rgb_luma(rgb c)
{
	return 0.3F * c[0] + 0.55F * c[1] + 0.15F * c[2];
}

static inline rgb rgb_of_pixel(uint32_t pixel)
{
	int32_t p = (int32_t)(pixel & 0xFFFFFF);
	rgb_bits channels = (rgb_bits){ p, p, p, p } & (rgb_bits){ 0xFF, 0xFF00, 0xFF0000, 0 };
	return __builtin_convertvector(channels, rgb) *
	       (rgb){ 1.0F / 0xFF, 1.0F / 0xFF00, 1.0F / 0xFF0000, 0 };
}

/* Channels stop at 0 and 1. */
static inline uint32_t rgb_to_pixel(rgb c)
{
	rgb_bits levels = __builtin_convertvector(c * 255.0F + 0.5F, rgb_bits);
	levels = ((levels & (levels > 0)) | (levels > 255)) & 255;
	return (uint32_t)(levels[0] | levels[1] << 8 | levels[2] << 16) | 0xFF000000U;
}

/* The same for a line, several pixels at a time. No channel may pass 100. */
static inline void rgb_to_pixels(uint32_t *to, const rgb *from, int count)
{
	enum { GROUP = 4 };
	typedef int32_t two_pixels __attribute__((vector_size(32)));
	typedef int16_t halves __attribute__((vector_size(16)));
	typedef int16_t group_halves __attribute__((vector_size(32)));
	typedef uint8_t group_bytes __attribute__((vector_size(16)));
	int x = 0;
	for (; x + GROUP <= count; x += GROUP) {
		union {
			halves pair[2];
			group_halves whole;
		} group;
#pragma GCC unroll 2
		for (int i = 0; i < 2; i++) {
			union {
				rgb_bits one[2];
				two_pixels both;
			} wide = { { __builtin_convertvector(from[x + 2 * i] * 255.0F + 0.5F, rgb_bits),
				     __builtin_convertvector(from[x + 2 * i + 1] * 255.0F + 0.5F,
				                             rgb_bits) } };
			halves levels = __builtin_convertvector(wide.both, halves);
			group.pair[i] = (levels & (levels > 0)) | (levels > 255) |
			                (halves){ 0, 0, 0, 255, 0, 0, 0, 255 };
		}
		group_bytes bytes = __builtin_convertvector(group.whole, group_bytes);
		memcpy(to + x, &bytes, sizeof bytes);
	}
	for (; x < count; x++)
		to[x] = rgb_to_pixel(from[x]);
}

static inline float light_clamp(float value, float least, float most)
{
	value = value > least ? value : least;
	return value < most ? value : most;
}

/* 0 at `from` and before it, 1 at `to` and past it. */
static inline float light_ramp(float value, float from, float to)
{
	return light_clamp((value - from) * (1 / (to - from)), 0, 1);
}

static inline uint32_t light_hash(int a, int b, uint32_t salt)
{
	uint32_t h = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x85EBCA77U + salt * 0xC2B2AE3DU;
	h = (h ^ h >> 15) * 0x2C1B3C6DU;
	h = (h ^ h >> 13) * 0x297A2D39U;
	return h ^ h >> 16;
}

#endif
