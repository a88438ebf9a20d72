/* A player against the terrain. */
#ifndef CLASSIC_PHYSICS_COLLIDE_H
#define CLASSIC_PHYSICS_COLLIDE_H

#include "classic/physics/body.h"
#include "classic/physics/sensor.h"
#include "classic/physics/trig.h"

enum { CLASSIC_NO_GROUND = 3 }; /* the angle left by a ground sensor that found nothing */

struct classic_mover {
	struct classic_body *body;
	const struct classic_terrain *terrain;
	const struct classic_trig *trig;
	uint8_t *angles; /* the last that each of a pair of sensors found */
	bool behind;
};

enum classic_landing { LANDED_NOWHERE, LANDED_ON_FLOOR, LANDED_ON_CEILING };

/* Which of floor, walls and ceiling a surface at this angle is nearest to. */
static inline enum classic_way classic_quadrant(uint8_t angle)
{
	return (enum classic_way)((uint8_t)(angle + 0x20) >> 6);
}

/* Keeps the feet on the ground and takes its angle. False if the ground has fallen away, which it never does
 * for one who `sticks`. */
bool classic_follow_ground(const struct classic_mover *m, bool sticks);
/* Shortens this frame's move to end at a wall ahead. */
void classic_stop_at_wall(const struct classic_mover *m);
int classic_headroom(const struct classic_mover *m);
/* After a move through the air. A landing sets the angle and speeds; the status is the caller's. */
enum classic_landing classic_collide_in_air(const struct classic_mover *m);

#endif
