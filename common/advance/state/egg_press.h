/* Secret Base's boss. */
#ifndef ADVANCE_STATE_EGG_PRESS_H
#define ADVANCE_STATE_EGG_PRESS_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

/* Its body is its task's sprite. */
struct adv_press {
	struct adv_sprite pilot;
	q8 x, y; /* from its place */
	q8 vx, vy, gravity;
	uint16_t time;
	uint8_t hits;
	uint8_t flash_time; /* neither hurts nor can be hit until it is 0 */
	uint8_t hops;       /* 0 until it is angry, and then counts from 1 */
};

#endif
