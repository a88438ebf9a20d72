#include "pace.h"

unsigned pace_take(struct pace *pace, const struct console *console, double now, double stretch)
{
	double rate = (double)console->rate.refreshes / console->rate.seconds, period = (1 + stretch) / rate;
	unsigned count = 0;
	if (now - pace->due >= PACE_MAX_BEHIND * period)
		pace->due = now;
	for (; pace->due <= now; count++)
		pace->due += period;
	return count;
}
