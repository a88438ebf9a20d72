/* The icicles that the Egg Spider shakes from the ceiling. */
#ifndef ADVANCE_ZONE_ICE_MOUNTAIN_ICICLE_H
#define ADVANCE_ZONE_ICE_MOUNTAIN_ICICLE_H

#include "advance/state.h"

/* Somewhere above the arena that ends at the boss's place. */
void adv_icicle_add(struct game_state *g, const struct adv_place *boss);

#endif
