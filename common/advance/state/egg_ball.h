/* Casino Paradise's boss. */
#ifndef ADVANCE_STATE_EGG_BALL_H
#define ADVANCE_STATE_EGG_BALL_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

/* A ball on its way from one pipe to another. */
struct adv_ball_flight {
	q8 x, y; /* from the boss's place */
	q8 vx, vy;
};

/* The Egg Ball, which its pipes and its spiked twin follow. Its body is its task's sprite. */
struct adv_egg_ball {
	struct adv_sprite pilot;
	struct adv_ball_flight flight;
	uint16_t time;
	uint8_t hits;
	uint8_t flash_time; /* neither hurts nor can be hit until it is 0 */
	uint8_t pair;       /* of paths, for this pass */
	bool twin_is_due;   /* a pass has begun that the twin has not yet joined */
};

#endif
