/* When each frame is due. The system's clock sets the rate, so neither the monitor nor vsync has a say in it.
 */
#ifndef PACE_H
#define PACE_H

/* The console's 16 MiHz over the cycles of one refresh: 59.7275. */
#define PACE_RATE (16777216.0 / 280896.0)

enum { PACE_MAX_BEHIND = 6 }; /* frames that are made up for; a longer stall is forgotten */

struct pace {
	double due; /* in seconds, on the caller's clock */
};

/* How many frames have come due by `now`. Each is longer by the share `stretch`, which may be negative. */
unsigned pace_take(struct pace *pace, double now, double stretch);

#endif
