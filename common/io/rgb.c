#include "io/rgb.h"

#include <string.h>
#include <zlib.h>

void rgb_pack(uint8_t *rgb, const uint32_t *pixels, size_t count)
{
	if (count == 0)
		return;
#pragma GCC unroll 8
	for (size_t i = 0; i < count - 1; i++)
		memcpy(rgb + 3 * i, &pixels[i], 4); /* the next pixel covers the spare byte */
	memcpy(rgb + 3 * (count - 1), &pixels[count - 1], 3);
}

uint32_t rgb_crc(const uint32_t *pixels, size_t count)
{
	enum { CHUNK = 4800 };
	uint8_t rgb[3 * CHUNK];
	uLong crc = 0;
	for (size_t at = 0; at < count; at += CHUNK) {
		size_t run = count - at < CHUNK ? count - at : CHUNK;
		rgb_pack(rgb, pixels + at, run);
		crc = crc32(crc, rgb, (uInt)(3 * run));
	}
	return (uint32_t)crc;
}
