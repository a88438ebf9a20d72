/* Sixteen pixels at a time, in the compiler's vector types, which suit any processor. */
#ifndef GBA_VIDEO_LANES_H
#define GBA_VIDEO_LANES_H

#include <string.h>

#include "gba/video/compositor.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "pixels are packed lowest byte first");

enum { LANES = 16, TILE_SIDE = 8, PEN_MASK = 15 }; /* a pen is a colour within its palette; 0 is clear */

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint64_t word_lanes __attribute__((vector_size(LANES)));
typedef uint16_t half_lanes __attribute__((vector_size(LANES)));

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

struct widened {
	half_lanes first, second;
};

/* Each byte as a halfword. */
static inline struct widened lanes_widen(lanes v)
{
	typedef uint16_t wide_lanes __attribute__((vector_size(2 * LANES)));
	union {
		wide_lanes whole;
		struct widened halves;
	} wide = { __builtin_convertvector(v, wide_lanes) };
	return wide.halves;
}

static inline lanes lanes_pick(lanes mask, lanes where_set, lanes elsewhere)
{
	return (where_set & mask) | (elsewhere & ~mask);
}

static inline bool lanes_any(lanes v)
{
	return ((word_lanes)v)[0] | ((word_lanes)v)[1];
}

/* For values under 128. */
static inline lanes lanes_below(lanes v, uint8_t limit)
{
	typedef int8_t signed_lanes __attribute__((vector_size(LANES)));
	return (lanes)((signed_lanes)v < (int8_t)limit);
}

static inline lanes lanes_all(uint8_t value)
{
	return (lanes){ 0 } + value;
}

/* Set where a lane has none of `bits`. */
static inline lanes lanes_without(lanes v, uint8_t bits)
{
	return (lanes)((v & bits) == 0);
}

/* Two rows of a tile, from one pair of pens in each halfword. */
static inline void lanes_put_rows(half_lanes pairs, lanes high, bool flip_x, uint8_t *to, ptrdiff_t stride)
{
	word_lanes rows = (word_lanes)((lanes)((pairs | pairs << 4) & 0x0F0F) | high);
	uint64_t upper = flip_x ? __builtin_bswap64(rows[0]) : rows[0];
	uint64_t lower = flip_x ? __builtin_bswap64(rows[1]) : rows[1];
	memcpy(to, &upper, sizeof upper);
	memcpy(to + stride, &lower, sizeof lower);
}

/* Writes a tile as 8 rows of 8 bytes, `stride` apart. Each byte is a pen with `high` added. */
static inline void lanes_unpack_tile(const struct gba_tiles *tiles, unsigned slot, uint8_t high, bool flip_x,
                                     bool flip_y, uint8_t *to, ptrdiff_t stride)
{
	static const uint8_t clear[GBA_TILE_BYTES];
	uint32_t offset = tiles->offsets[slot % GBA_TILE_SLOTS];
	const uint8_t *tile = offset ? tiles->bytes + offset : clear;
	struct widened top = lanes_widen(lanes_load(tile)), bottom = lanes_widen(lanes_load(tile + LANES));
	lanes all_high = (lanes){ 0 } + high;
	to += flip_y * (TILE_SIDE - 1) * stride;
	stride *= 1 - 2 * flip_y;
	lanes_put_rows(top.first, all_high, flip_x, to, stride);
	lanes_put_rows(top.second, all_high, flip_x, to + 2 * stride, stride);
	lanes_put_rows(bottom.first, all_high, flip_x, to + 4 * stride, stride);
	lanes_put_rows(bottom.second, all_high, flip_x, to + 6 * stride, stride);
}

#endif
