/* Where a run takes the player, frame by frame, and the acts that it visits. */
#ifndef KEYS_TRACK_H
#define KEYS_TRACK_H

#include "io/keys.h"
#include "scan/cartridge.h"

enum axis { AXIS_X, AXIS_Y };

struct track {
	struct keys keys;
	size_t count;
	struct point {
		int32_t at[2]; /* by enum axis, in pixels */
		uint32_t clock;
		uint8_t level;
		bool cleared, dead;
	} * points; /* points[0] is after frame 1 */
};

/* One stay in an act: from the frame in which its clock starts to its goal, or to where the run leaves it. */
struct visit {
	unsigned level;
	size_t first, last; /* places in `points` */
	bool cleared;
};

/* A failure's message names the file. Freeing is safe after one, and of zeros. */
bool track_load(struct track *track, const struct cartridge *c, const char *path, struct error *err);
void track_free(struct track *track);

/* The first visit that starts at `from` or later. */
bool track_next_visit(const struct track *track, size_t from, struct visit *visit);

#endif
