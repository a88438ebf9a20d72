/* What a boss keeps outside its tasks. */
#ifndef ADVANCE_STATE_BOSS_H
#define ADVANCE_STATE_BOSS_H

#include "advance/state/egg_hammer_tank.h"
#include "advance/state/egg_snake.h"
#include "advance/state/mecha_knuckles.h"

/* Where a player who wants to finish the act should head. */
struct adv_boss_goal {
	bool known;
	uint8_t hits_left;
	int16_t x, y;
};

struct adv_boss {
	/* One boss fights at a time, and sets its whole member as it spawns. */
	union {
		struct adv_tank tank;
		struct adv_mecha mecha;
		struct adv_snake snake;
	};
	struct adv_boss_goal goal;
};

#endif
