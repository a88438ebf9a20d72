#include "base/clock.h"

#include <stdio.h>
#include <time.h>

double clock_seconds(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

struct clock_text clock_text(uint32_t frames)
{
	struct clock_text out;
	snprintf(out.text, sizeof out.text, "%u:%02u.%02u", (unsigned)(frames / 3600),
	         (unsigned)(frames / 60 % 60), (unsigned)((frames % 60 * 100 + 30) / 60));
	return out;
}
