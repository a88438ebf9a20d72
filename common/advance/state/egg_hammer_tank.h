/* Neo Green Hill's boss. */
#ifndef ADVANCE_STATE_EGG_HAMMER_TANK_H
#define ADVANCE_STATE_EGG_HAMMER_TANK_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

/* The Egg Hammer Tank, which its hammer's tasks follow. Its body is its task's sprite. */
struct adv_tank {
	struct adv_sprite pilot;
	q8 x, y;
	int16_t vy;
	int16_t swing, swing_speed; /* 1,024 steps a turn; 0 points right and negative is up */
	struct {
		int16_t x, y, turn; /* on the screen, as the tank was last shown whole */
	} pivot;
	uint16_t time;
	uint8_t hits;
	uint8_t flash_time; /* neither hurts nor can be hit until it is 0 */
	bool planted;       /* it stands on its hammer */
	bool beaten;
};

#endif
