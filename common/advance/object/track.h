/* A ride through a pipe is a chain of straight legs. Each is an object whose first two data bytes say where
 * it leads, and whose last is its number in the chain. */
#ifndef ADVANCE_OBJECT_TRACK_H
#define ADVANCE_OBJECT_TRACK_H

#include "advance/object/object.h"

/* One player's way along one leg. */
struct adv_leg {
	q8 last_x, last_y; /* where it last put the player, on this ride or an earlier one */
	uint8_t time;
};

static inline bool adv_rides_leg(const struct adv_player *p, const struct adv_place *place)
{
	return p->leg == place->data[3];
}

/* Stops a player and holds them, rolled up. */
void adv_track_seize(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* Carries a player for one frame of the `frames` that the leg takes; false once it has let go at its end. */
bool adv_track_carry(struct game_state *g, const struct game_data *d, struct adv_player *p,
                     const struct adv_place *place, struct adv_leg *leg, int frames);

#endif
