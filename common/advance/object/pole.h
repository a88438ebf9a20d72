/* What the wall pole and the flag share: a pole that catches a player, bends, lets go and sways. */
#ifndef ADVANCE_OBJECT_POLE_H
#define ADVANCE_OBJECT_POLE_H

#include "advance/object/object.h"

enum { ADV_POLE_WAITING, ADV_POLE_BENDING, ADV_POLE_SWAYING }; /* phases */
enum { ADV_POLE_STRAIGHT, ADV_POLE_BENT };                     /* variants */

/* `try_catch` is tried on each player until it sets the phase to bending. `hold` then runs until it sets the
 * phase to swaying. Returns whether the swaying has just ended, for the caller to straighten the sprite. */
bool adv_pole_step(struct game_state *g, const struct game_data *d, struct adv_task *t,
                   void (*try_catch)(struct game_state *g, const struct game_data *d, struct adv_task *t,
                                     struct adv_player *p),
                   void (*hold)(struct game_state *g, struct adv_task *t));

#endif
