/* The console's arithmetic: 24.8 fixed point with its widths and its rounding. */
#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include <stdint.h>

typedef int32_t q8;           /* 256 is one pixel */
#define Q8(n) ((q8)((n)*256)) /* for constants only: Q8(0.375) */

_Static_assert((-1 >> 1) == -1, "right shift must keep the sign");

/* << is undefined for negatives. Wraps at 32 bits. */
static inline q8 q8_from_px(int32_t px)
{
	return (q8)((uint32_t)px << 8);
}

/* Rounds down; / 256 would round to zero. */
static inline int32_t q8_to_px(q8 v)
{
	return v >> 8;
}

/* Wraps at 32 bits. */
static inline q8 q8_mul(q8 a, q8 b)
{
	return (q8)((uint32_t)a * (uint32_t)b) >> 8;
}

static inline int32_t min32(int32_t a, int32_t b)
{
	return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
	return a > b ? a : b;
}

/* The low bound wins where the two cross. */
static inline int32_t clamp32(int32_t v, int32_t low, int32_t high)
{
	return v < low ? low : min32(v, high);
}

#endif
