/* Sixteen pixels at a time, in the compiler's vector types, which suit any processor. */
#ifndef GBA_VIDEO_LANES_H
#define GBA_VIDEO_LANES_H

#include <string.h>

#include "gba/video/compositor.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "pixels are packed lowest byte first");

enum { LANES = 16, TILE_SIDE = 8, PEN_MASK = 15 }; /* a pen is a colour within its palette; 0 is clear */

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint16_t wide_lanes __attribute__((vector_size(2 * LANES)));

static inline lanes lanes_load(const uint8_t *from)
{
	lanes v;
	memcpy(&v, from, sizeof v);
	return v;
}

static inline void lanes_store(uint8_t *to, lanes v)
{
	memcpy(to, &v, sizeof v);
}

static inline lanes lanes_pick(lanes mask, lanes where_set, lanes elsewhere)
{
	return (where_set & mask) | (elsewhere & ~mask);
}

static inline lanes lanes_clear(lanes pixels)
{
	return (lanes)((pixels & PEN_MASK) == 0);
}

/* Writes a tile as 8 rows of 8 bytes, `stride` apart. Each byte is a pen with `high` added. */
static inline void lanes_unpack_tile(const struct gba_tiles *tiles, unsigned slot, uint8_t high, bool flip_x,
                                     bool flip_y, uint8_t *to, ptrdiff_t stride)
{
	static const uint8_t clear[GBA_TILE_BYTES];
	uint32_t offset = tiles->offsets[slot % GBA_TILE_SLOTS];
	const uint8_t *tile = offset ? tiles->bytes + offset : clear;
	if (flip_y) {
		to += (TILE_SIDE - 1) * stride;
		stride = -stride;
	}
#pragma GCC unroll 2
	for (int half = 0; half < GBA_TILE_BYTES; half += LANES) {
		wide_lanes pairs = __builtin_convertvector(lanes_load(tile + half), wide_lanes);
		pairs = ((pairs | pairs << 4) & 0x0F0F) | (uint16_t)(high * 0x0101);
		uint64_t rows[4];
		memcpy(rows, &pairs, sizeof rows);
#pragma GCC unroll 4
		for (int i = 0; i < 4; i++) {
			uint64_t row = flip_x ? __builtin_bswap64(rows[i]) : rows[i];
			memcpy(to + (half / 4 + i) * stride, &row, sizeof row);
		}
	}
}

#endif
