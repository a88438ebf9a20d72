/* Aiming at the leader. */
#ifndef ADVANCE_STAGE_AIM_H
#define ADVANCE_STAGE_AIM_H

#include "advance/state.h"

/* A direction of length 16,384. */
struct adv_aim {
	int x, y;
};
/* From (x, y) toward the leader. */
struct adv_aim adv_aim_at_leader(const struct game_state *g, const struct game_data *d, int x, int y);

#endif
