/* What a boost leaves to be seen and heard. The rules never read it; it is in the state so that any snapshot
 * can be drawn. */
#ifndef ADVANCE_EXTRA_WAKE_H
#define ADVANCE_EXTRA_WAKE_H

#include "advance/player/player.h"

enum { ADV_TRAIL_SEGMENTS = 10, ADV_BURSTS = 2 };

/* A motion from one frame to the next. */
struct adv_track {
	q8 x, y, dx, dy;
};

struct adv_trail_node {
	int16_t x, y;  /* Sonic's centre */
	int8_t dx, dy; /* his movement in the air, in pixels; 0 on the ground */
	uint8_t angle; /* of his pose */
};

struct adv_burst {
	int16_t x, y;
	uint16_t age; /* 1 in the frame of its start, and 0 before any */
	uint8_t angle;
	bool faces_left;
};

struct adv_wake {
	struct adv_track moved;
	struct adv_trail_node trail[ADV_TRAIL_SEGMENTS + 1]; /* the newest first */
	uint8_t segments;
	bool shrinks;
	struct adv_burst burst[ADV_BURSTS]; /* the newest first; its age is also the aura's and the sound's */
};

static inline void adv_track_to(struct adv_track *track, const struct adv_player *p)
{
	*track = (struct adv_track){ p->x, p->y, p->x - track->x, p->y - track->y };
}

static inline uint8_t adv_pose_angle(const struct adv_player *p)
{
	return p->pose == ADV_POSE_WALK || p->pose == ADV_POSE_TUMBLE ? p->angle : 0;
}

void adv_wake_start(struct adv_wake *wake, const struct adv_player *p);
/* Right after Sonic's step. */
void adv_wake_step(struct adv_wake *wake, const struct adv_player *p);

#endif
