/* What this folder's kinds keep outside their tasks. */
#ifndef ADVANCE_BOSS_STATE_H
#define ADVANCE_BOSS_STATE_H

#include "advance/engine/sprite.h"
#include "base/fixed.h"

enum { ADV_PILOT_GLOATING = 1, ADV_PILOT_HIT = 2 }; /* variants */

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

/* Where a player who wants to finish the act should head. */
struct adv_boss_goal {
	bool known;
	uint8_t hits_left;
	int16_t x, y;
};

struct adv_boss {
	struct adv_tank tank;
	struct adv_boss_goal goal;
};

#endif
