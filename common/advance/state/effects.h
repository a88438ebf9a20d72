/* What the effects keep outside their tasks. */
#ifndef ADVANCE_STATE_EFFECTS_H
#define ADVANCE_STATE_EFFECTS_H

#include "advance/state/sprite.h"

/* A swing shows four hearts at most, and swings can overlap. */
enum { ADV_HEARTS_A_SWING = 4, ADV_MAX_HEARTS = 3 * ADV_HEARTS_A_SWING };

struct adv_heart {
	struct adv_sprite sprite;
	int16_t x, y;
};

struct adv_effects {
	uint8_t dust_left; /* how many more puffs of dust there may be at once */
	uint8_t glints;    /* of taken rings */
	uint16_t hearts;   /* a bit for each of the pool that is in use */
};

#endif
