/* The shot of a Mirror or an Oct, which flies straight and through everything. */
#ifndef ADVANCE_ZONE_EGG_ROCKET_PELLET_H
#define ADVANCE_ZONE_EGG_ROCKET_PELLET_H

#include "advance/enemy/enemy.h"

struct adv_pellet {
	int16_t x, y;
	int8_t vx, vy; /* pixels */
	uint16_t anim, tile;
	uint8_t priority;
};

void adv_pellet_add(struct game_state *g, const struct game_data *d, struct adv_pellet pellet);

#endif
