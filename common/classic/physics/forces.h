/* What slopes, friction and the air do to a player's speed. */
#ifndef CLASSIC_PHYSICS_FORCES_H
#define CLASSIC_PHYSICS_FORCES_H

#include "classic/physics/collide.h"

static inline void classic_apply_friction(struct classic_body *b, int friction)
{
	if (abs(b->ground_speed) <= friction)
		b->ground_speed = 0;
	else
		b->ground_speed += b->ground_speed < 0 ? friction : -friction;
}

/* `way` is -1 or 1. QUIRK(speed-cap): a speed that is above the top already is cut to it. */
static inline int16_t classic_accelerate(int speed, int way, int acceleration, int top)
{
	int onward = speed * way + acceleration;
	return (int16_t)((onward < top ? onward : top) * way);
}

/* Against the motion. A speed that changes its sign starts from half a pixel. */
static inline void classic_brake(struct classic_body *b, int way, int deceleration)
{
	int speed = b->ground_speed + way * deceleration;
	b->ground_speed = (int16_t)((speed < 0) == (way < 0) ? way * 0x80 : speed);
}

static inline void classic_apply_slope(struct classic_body *b, const struct classic_trig *trig)
{
	enum { RUNNING_FACTOR = 0x20, ROLLING_FACTOR = 0x50 };
	if (classic_quadrant(b->angle) == WAY_UP)
		return;
	if (b->status & BODY_ROLLING) {
		int pull = classic_sin(trig, b->angle) * ROLLING_FACTOR >> 8;
		bool uphill = (pull < 0) != (b->ground_speed < 0);
		b->ground_speed += uphill ? pull >> 2 : pull;
	} else if (b->ground_speed) {
		b->ground_speed += classic_sin(trig, b->angle) * RUNNING_FACTOR >> 8;
	}
}

static inline void classic_aim_along_ground(struct classic_body *b, const struct classic_trig *trig)
{
	b->vx = (int16_t)(classic_cos(trig, b->angle) * b->ground_speed >> 8);
	b->vy = (int16_t)(classic_sin(trig, b->angle) * b->ground_speed >> 8);
}

/* Only near the top of a rise. */
static inline void classic_apply_air_drag(struct classic_body *b)
{
	if (b->vy < 0 && b->vy >= -0x400)
		b->vx -= b->vx >> 5;
}

static inline void classic_turn_upright(struct classic_body *b)
{
	int tilt = (int8_t)b->angle;
	if (abs(tilt) <= 2)
		b->angle = 0;
	else
		b->angle += tilt < 0 ? 2 : -2;
}

#endif
