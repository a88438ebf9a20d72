/* This zone's waterfalls, which are of sand. */
#ifndef ADVANCE_ZONE_ANGEL_ISLAND_SANDFALL_H
#define ADVANCE_ZONE_ANGEL_ISLAND_SANDFALL_H

#include "advance/stage/hitbox.h"

void adv_sandfall_step(struct game_state *g, const struct game_data *d, struct adv_task *t);

#endif
