/* Aiming at the leader. */
#ifndef ADVANCE_STAGE_AIM_H
#define ADVANCE_STAGE_AIM_H

#include "advance/state.h"

/* The direction of (dx, dy), from 0 to 1,023, or -1 if both are 0. Original: sub_8004418. */
int adv_angle_of(int dx, int dy);

/* A direction of length 16,384. */
struct adv_aim {
	int x, y;
};
struct adv_aim adv_aim_toward(const struct game_data *d, int dx, int dy);
/* From (x, y) toward the leader. */
struct adv_aim adv_aim_at_leader(const struct game_state *g, const struct game_data *d, int x, int y);

#endif
