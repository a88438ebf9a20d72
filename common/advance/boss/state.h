/* What this folder's kinds keep outside their tasks. */
#ifndef ADVANCE_BOSS_STATE_H
#define ADVANCE_BOSS_STATE_H

#include <stdint.h>

struct adv_boss {
	uint8_t none;
};

#endif
