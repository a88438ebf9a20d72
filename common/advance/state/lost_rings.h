/* The rings that a hit has scattered. */
#ifndef ADVANCE_STATE_LOST_RINGS_H
#define ADVANCE_STATE_LOST_RINGS_H

#include "base/fixed.h"

enum { ADV_MAX_LOST_RINGS = 48 };

struct adv_lost_ring {
	q8 x, y;
	int16_t vx, vy;
	uint16_t life; /* frames */
	uint8_t layer;
};

struct adv_items {
	uint64_t lost_rings; /* a bit for each of the pool that is in use */
	bool meet_ceilings;  /* as some bosses have them do, for the rest of the life */
};

#endif
