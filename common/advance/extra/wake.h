/* What a boost leaves to be seen and heard. */
#ifndef ADVANCE_EXTRA_WAKE_H
#define ADVANCE_EXTRA_WAKE_H

#include "advance/state.h"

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
