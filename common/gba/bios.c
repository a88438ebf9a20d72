#include "gba/bios.h"

#include <stdlib.h>

#include "base/bytes.h"

enum { QUARTER = 0x4000, HALF = 0x8000 };

/* The BIOS's polynomial, for a 2.14 ratio from -1 to 1. */
static int32_t arctan(int32_t ratio)
{
	static const int32_t terms[] = { 0x390, 0x91C, 0xFB6, 0x16AA, 0x2081, 0x3651, 0xA2F9 };
	int32_t square = -(ratio * ratio >> 14);
	int32_t sum = 0xA9;
	for (size_t i = 0; i < COUNT_OF(terms); i++)
		sum = (sum * square >> 14) + terms[i];
	return ratio * sum >> 16;
}

uint16_t gba_arctan2(int16_t x, int16_t y)
{
	if (y == 0)
		return x < 0 ? HALF : 0;
	/* Only the diagonal with both parts negative counts as steep. */
	if (abs(x) > abs(y) || (abs(x) == abs(y) && (x > 0 || y > 0)))
		return (uint16_t)(arctan(y * QUARTER / x) + (x < 0 ? HALF : 0));
	return (uint16_t)((y > 0 ? QUARTER : -QUARTER) - arctan(x * QUARTER / y));
}
