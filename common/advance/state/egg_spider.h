/* What the Egg Spider keeps outside its task, for its icicles to see. */
#ifndef ADVANCE_STATE_EGG_SPIDER_H
#define ADVANCE_STATE_EGG_SPIDER_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

enum { ADV_SPIDER_HITS = 8 };

struct adv_spider {
	struct adv_sprite pilot;
	q8 x, y, stop; /* from its place; `stop` is where it is crawling to */
	int16_t vx, vy;
	uint16_t time;
	uint8_t hits, flash_time;
	uint8_t rest; /* frames until it may shake the ceiling again */
};

#endif
