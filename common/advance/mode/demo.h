/* A demo: an act that plays a recorded input under two signs. */
#ifndef ADVANCE_MODE_DEMO_H
#define ADVANCE_MODE_DEMO_H

#include "advance/state.h"

/* Chooses the next demo's act and character, and adds the signs. */
void adv_demo_prepare(struct game_state *g, const struct game_data *d);
/* As the leader is made. */
void adv_demo_start_tape(struct game_state *g);
unsigned adv_demo_buttons(struct game_state *g, const struct game_data *d);

#endif
