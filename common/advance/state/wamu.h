/* The bodies of Angel Island's worms, which do not fit in their tasks. */
#ifndef ADVANCE_STATE_WAMU_H
#define ADVANCE_STATE_WAMU_H

#include "advance/state/sprite.h"

enum { ADV_MAX_WAMUS = 4, ADV_WAMU_TRAIL = 41 };

struct adv_wamu_body {
	struct adv_sprite middle, tail; /* each is shown twice */
	struct {
		int16_t x, y;
	} trail[ADV_WAMU_TRAIL]; /* a ring of the head's last places */
	uint8_t newest;
};

#endif
