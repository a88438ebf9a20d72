/* The fireworks in Casino Paradise's sky. */
#ifndef ADVANCE_ZONE_CASINO_PARADISE_FIREWORKS_H
#define ADVANCE_ZONE_CASINO_PARADISE_FIREWORKS_H

#include "advance/state.h"

/* Once a frame: now and then it lets one off. */
void adv_fireworks_chance(struct game_state *g);

#endif
