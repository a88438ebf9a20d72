/* The bowl and the carousel turn ever faster under a player, and sink as they turn, like a screw. */
#ifndef ADVANCE_OBJECT_SCREW_H
#define ADVANCE_OBJECT_SCREW_H

#include <stdlib.h>

#include "advance/engine/sprite.h"

struct adv_screw {
	uint32_t turned; /* 8.8 steps, of 1,024 a turn */
	uint16_t speed;
};

/* It takes its first speed from the player. */
static inline struct adv_screw adv_screw_start(const struct adv_player *p)
{
	return (struct adv_screw){ .speed = (uint16_t)(abs(p->vx) * 4) };
}

/* A frame's turn, which gains speed until it has turned as far as `end`. The sprite's animation keeps pace.
 */
static inline void adv_screw_turn(struct adv_screw *screw, uint32_t end, struct adv_sprite *s)
{
	enum { ACCELERATION = Q8(0.25), TOP_SPEED = Q8(128), PACE = 35, PACE_PER = Q8(160) };
	if (screw->turned < end)
		screw->speed += ACCELERATION;
	screw->speed = (uint16_t)min32(screw->speed, TOP_SPEED);
	s->speed = (uint8_t)min32(screw->speed * PACE / PACE_PER, ADV_ANIM_SPEED);
	screw->turned += screw->speed;
}

/* How far it has sunk. */
static inline q8 adv_screw_depth(const struct adv_screw *screw)
{
	return (q8)(screw->turned >> 5);
}

/* The speed at which it lets a player go. */
static inline int adv_screw_fling(const struct adv_screw *screw)
{
	enum { LOSS = 2000 };
	return (screw->speed / 4 - LOSS) * 2;
}

#endif
