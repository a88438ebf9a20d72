#include "pace.h"

unsigned pace_take(struct pace *pace, double now, double stretch)
{
	double period = (1 + stretch) / PACE_RATE;
	unsigned count = 0;
	if (now - pace->due >= PACE_MAX_BEHIND * period)
		pace->due = now;
	for (; pace->due <= now; count++)
		pace->due += period;
	return count;
}
