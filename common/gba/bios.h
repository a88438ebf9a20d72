/* The arithmetic of the console's BIOS, with its rounding. */
#ifndef GBA_BIOS_H
#define GBA_BIOS_H

#include <stdint.h>

/* The direction of (x, y), 65,536 steps a turn from the x axis toward the y axis. */
uint16_t gba_arctan2(int16_t x, int16_t y);

/* Rounds down. */
static inline uint16_t gba_sqrt(uint32_t square)
{
	uint32_t root = 0;
	for (uint32_t bit = 1u << 15; bit; bit >>= 1)
		if ((root + bit) * (root + bit) <= square)
			root += bit;
	return (uint16_t)root;
}

/* Truncates. Dividing by zero gives 1 with the dividend's sign, as mGBA's BIOS does. */
static inline int32_t gba_div(int32_t dividend, int32_t divisor)
{
	if (divisor == 0)
		return dividend < 0 ? -1 : 1;
	return (int32_t)((int64_t)dividend / divisor);
}

#endif
