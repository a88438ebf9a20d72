/* When each frame is due. The system's clock sets the rate, so neither the monitor nor vsync has a say in it.
 */
#ifndef PACE_H
#define PACE_H

#include "game/console.h"

enum { PACE_MAX_BEHIND = 6 }; /* frames that are made up for; a longer stall is forgotten */

struct pace {
	double due; /* in seconds, on the caller's clock */
};

/* How many frames have come due by `now`. Each is longer by the share `stretch`, which may be negative. */
unsigned pace_take(struct pace *pace, const struct console *console, double now, double stretch);

#endif
