/* The arithmetic of the console's BIOS, with its rounding. */
#ifndef GBA_BIOS_H
#define GBA_BIOS_H

#include <stdint.h>

/* The direction of (x, y), 65,536 steps a turn from the x axis toward the y axis. */
uint16_t gba_arctan2(int16_t x, int16_t y);

/* Truncates. Dividing by zero gives 1 with the dividend's sign, as mGBA's BIOS does. */
static inline int32_t gba_div(int32_t dividend, int32_t divisor)
{
	if (divisor == 0)
		return dividend < 0 ? -1 : 1;
	return (int32_t)((int64_t)dividend / divisor);
}

#endif
