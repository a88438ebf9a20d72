/* Angel Island's boss. */
#ifndef ADVANCE_STATE_MECHA_KNUCKLES_H
#define ADVANCE_STATE_MECHA_KNUCKLES_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

/* Mecha Knuckles. His task's sprite is his body, and after the fight Eggman's pod. */
struct adv_mecha {
	struct adv_sprite pilot;
	q8 x, y; /* from the arena's bottom left corner, which is his place */
	int16_t vx, vy, ax, ay;
	uint8_t half_height;
	uint8_t time;
	int8_t hits_left;
	uint8_t unmasked_at; /* so many hits left */
	uint8_t blink_time;  /* he can't be hit until it is 0 */
	bool unmasked;       /* he has lost his red shell, and fires missiles in place of punching */
	bool grounded, at_wall;
};

#endif
