/* The Moon's boss. */
#ifndef ADVANCE_STATE_MOON_H
#define ADVANCE_STATE_MOON_H

#include "advance/state/video.h"
#include "base/fixed.h"

enum { ADV_ROBOT_PARTS = 19 };

/* Angles are 65,536 steps a turn. */
struct adv_joint {
	q8 x, y;
	uint16_t bend; /* from the part that it hangs on */
	uint16_t turn;
};

/* The beam on the screen. Each of its edges runs from an area's top right corner to its bottom left. */
struct adv_beam {
	struct adv_area edge[2];
	int16_t right; /* where it ends, above the start of the lower edge */
	bool on;
};

/* The Super Egg Robot, whose parts are a task each. */
struct adv_robot {
	struct adv_joint joint[ADV_ROBOT_PARTS];
	struct adv_beam beam;
	q8 x, y;
	int16_t vx, vy, thrust;
	int16_t ground;    /* the height of its place */
	int16_t time;      /* in this move */
	int16_t limb_time; /* the same, as counted by the part that leads the move */
	int16_t trap_time; /* frames until it next sends a trap */
	uint8_t move;
	uint8_t volleys, hits_left, flash_time;
	bool move_done, awake, airborne, beaten;
};

#endif
