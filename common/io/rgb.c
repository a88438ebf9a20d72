#include "io/rgb.h"

#include <string.h>
#include <zlib.h>

enum { CHANNEL_BITS = 8 };

/* What is left of a pixel's channels once it is shifted right. */
static uint32_t kept_bits(int shift)
{
	return (0xffU >> shift) * 0x010101U;
}

#ifdef __x86_64__
#include <immintrin.h>

/* Sixteen pixels at a time. Returns how many it has done. */
__attribute__((target("avx512bw"))) static size_t pack_widely(uint8_t *rgb, const uint32_t *pixels,
                                                              size_t count, int shift)
{
	enum { WIDE = 16, TWELVE_WORDS = 0x0fff };
	/* Each quarter of the vector closes its own gaps, and then the quarters close up. */
	const __m512i bytes = _mm512_set4_epi32(-1, 0x0e0d0c0a, 0x09080605, 0x04020100);
	const __m512i words = _mm512_setr_epi32(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
	const __m512i kept = _mm512_set1_epi32((int)kept_bits(shift)), by = _mm512_set1_epi32(shift);
	size_t i = 0;
	for (; i + WIDE <= count; i += WIDE) {
		__m512i levels = _mm512_srlv_epi32(_mm512_loadu_si512(pixels + i), by) & kept;
		_mm512_mask_storeu_epi32(rgb + 3 * i, TWELVE_WORDS,
		                         _mm512_permutexvar_epi32(words, _mm512_shuffle_epi8(levels, bytes)));
	}
	return i;
}
#endif

static void pack(uint8_t *rgb, const uint32_t *pixels, size_t count, int shift)
{
	size_t i = 0;
#ifdef __x86_64__
	if (__builtin_cpu_supports("avx512bw"))
		i = pack_widely(rgb, pixels, count, shift);
#endif
	if (i == count)
		return;
	uint32_t kept = kept_bits(shift), last = pixels[count - 1] >> shift & kept;
#pragma GCC unroll 8
	for (; i < count - 1; i++) {
		uint32_t levels = pixels[i] >> shift & kept;
		memcpy(rgb + 3 * i, &levels, 4); /* the next pixel covers the spare byte */
	}
	memcpy(rgb + 3 * i, &last, 3);
}

void rgb_pack(uint8_t *rgb, const uint32_t *pixels, size_t count)
{
	pack(rgb, pixels, count, 0);
}

uint32_t rgb_crc_of_levels(const uint32_t *pixels, size_t count, int bits)
{
	enum { CHUNK = 4800 };
	uint8_t rgb[3 * CHUNK];
	uLong crc = 0;
	for (size_t at = 0; at < count; at += CHUNK) {
		size_t run = count - at < CHUNK ? count - at : CHUNK;
		pack(rgb, pixels + at, run, CHANNEL_BITS - bits);
		crc = crc32(crc, rgb, (uInt)(3 * run));
	}
	return (uint32_t)crc;
}

uint32_t rgb_crc(const uint32_t *pixels, size_t count)
{
	return rgb_crc_of_levels(pixels, count, CHANNEL_BITS);
}
