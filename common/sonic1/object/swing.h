/* A chain that hangs from (home_x, home_y): a swinging platform's, or the boss's. */
#ifndef SONIC1_OBJECT_SWING_H
#define SONIC1_OBJECT_SWING_H

#include "sonic1/engine/object.h"

/* Puts each of its links at its own radius from there. */
void s1_swing_chain(struct game_state *g, const struct game_data *d, const struct s1_object *o,
                    uint8_t angle);

#endif
