/* Which of the rings that stand in the act have been taken. */
#ifndef ADVANCE_STATE_RINGS_H
#define ADVANCE_STATE_RINGS_H

#include "advance/data/entities.h"

struct adv_rings {
	uint8_t taken[ADV_MAX_ENTITIES / 8];
};

static inline bool adv_ring_is_taken(const struct adv_rings *rings, unsigned index)
{
	return rings->taken[index / 8] >> index % 8 & 1;
}

#endif
