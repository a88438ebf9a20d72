/* What a boss keeps outside its tasks. */
#ifndef ADVANCE_STATE_BOSS_H
#define ADVANCE_STATE_BOSS_H

#include "advance/state/egg_ball.h"
#include "advance/state/egg_hammer_tank.h"
#include "advance/state/egg_press.h"
#include "advance/state/egg_snake.h"
#include "advance/state/egg_spider.h"
#include "advance/state/mecha_knuckles.h"
#include "advance/state/moon.h"
#include "advance/state/x_zone.h"

/* Where a player who wants to finish the act should head. */
struct adv_boss_goal {
	bool known;
	uint8_t hits_left;
	int16_t x, y;
	uint8_t lead; /* between two bosses of one act, what stands for `hits_left`; else 0 */
};

struct adv_boss {
	/* One boss fights at a time, and sets its whole member as it spawns. */
	union {
		struct adv_egg_ball egg_ball;
		struct adv_tank tank;
		struct adv_mecha mecha;
		struct adv_snake snake;
		struct adv_x_zone x_zone;
		struct adv_robot robot;
		struct adv_press press;
		struct adv_spider spider;
	};
	struct adv_boss_goal goal;
};

#endif
