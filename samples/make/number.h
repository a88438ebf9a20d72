/* The scripts' arithmetic. It is all in integers, so that every compiler draws the same pixels. */
#ifndef SAMPLE_NUMBER_H
#define SAMPLE_NUMBER_H

#include <stdint.h>

typedef int64_t number; /* 16 bits of fraction */
#define ONE ((number)65536)

static inline number times(number a, number b)
{
	return a * b / ONE;
}

static inline int rounded(number a)
{
	return (int)((a < 0 ? a - ONE / 2 : a + ONE / 2) / ONE);
}

number sine(number degrees);
number cosine(number degrees);

/* The even one of the game's 256 angles that is nearest to a direction. */
uint8_t angle_of(number dx, number dy);

/* From -1 to 1, the same for the same whole number. */
number noise(number seed);

#endif
