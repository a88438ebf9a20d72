/* X-Zone's three bosses. */
#ifndef ADVANCE_STATE_X_ZONE_H
#define ADVANCE_STATE_X_ZONE_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

/* What the tasks of one of Eggman's vehicles share. Its body is its own task's sprite. */
struct adv_vehicle {
	struct adv_sprite pilot;
	q8 x, y; /* from its place */
	int16_t vx, vy;
	int16_t at_x, at_y; /* in the act, in this frame */
	uint16_t time;
	uint8_t hits;
	uint8_t flash_time; /* neither hurts nor can be hit until it is 0 */
	bool fighting;      /* its entrance is over */
	bool beaten, grounded;
	bool faces_right;
};

struct adv_egg_wrecker {
	struct adv_vehicle vehicle;
	uint16_t beat;  /* of the pendulum, 1,024 steps a period */
	uint16_t chain; /* the way that it hangs, 1,024 steps a turn */
};

/* The drum of three weapons that the Egg X lowers from its belly. */
struct adv_drum {
	int16_t y, vy;  /* below the body, as 8.8 */
	uint8_t task;   /* its slot */
	uint8_t wanted; /* the variant at which it stops turning */
	uint8_t delay;  /* frames until it is drawn up */
	bool ready;     /* it has stopped there */
};

struct adv_claw {
	q8 reach;             /* from the shoulder; negative is outward */
	int16_t x, y;         /* the shoulder, in the act */
	int16_t shown_turn;   /* 1,024 steps a turn; positive is up */
	bool stowing, stowed; /* its arm is gone, and then so is it */
	bool shaken;          /* the player whom it holds is about to be let go */
};

struct adv_egg_x {
	struct adv_vehicle vehicle;
	struct adv_drum drum;
	struct adv_claw claw;
	int16_t speed, recoil; /* toward its back; the second is added to the first in each frame */
	uint16_t bob;
	uint8_t attack;
	bool white, gone;
};

/* Each waits at its place until the camera comes, so two can be about at once. */
struct adv_x_zone {
	struct adv_egg_wrecker wrecker;
	struct adv_vehicle drillster;
	struct adv_egg_x egg_x;
};

#endif
