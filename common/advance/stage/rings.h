/* The rings that stand in the act. One task serves them all. */
#ifndef ADVANCE_STAGE_RINGS_H
#define ADVANCE_STAGE_RINGS_H

#include "advance/data/entities.h"

struct game_state;

enum { ADV_ANIM_RING = 707, ADV_RING_TILE = 232, ADV_RING_ORDER = 20 };

struct adv_rings {
	uint8_t taken[ADV_MAX_ENTITIES / 8];
};

void adv_rings_start(struct game_state *g);

static inline bool adv_ring_is_taken(const struct adv_rings *rings, unsigned index)
{
	return rings->taken[index / 8] >> index % 8 & 1;
}

#endif
