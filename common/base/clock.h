/* Time: the machine's, and a count of frames as a game's clock shows it. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

/* Seconds on CLOCK_MONOTONIC. */
double clock_seconds(void);

/* Minutes, seconds and hundredths, at 60 frames a second: 0:12.87. */
struct clock_text {
	char text[16];
};
struct clock_text clock_text(uint32_t frames);

#endif
