/* What the Egg Wrecker and its ball share. */
#ifndef ADVANCE_ZONE_X_ZONE_EGG_WRECKER_H
#define ADVANCE_ZONE_X_ZONE_EGG_WRECKER_H

#include "advance/zone/x_zone/vehicle.h"

/* The winch, the chain, the ball and the jet's flame, a task a piece. */
void adv_wrecking_ball_add(struct game_state *g);

#endif
