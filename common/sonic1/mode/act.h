/* An act from its title card on: the original's GM_Level, cut at each wait for a vertical blank. */
#ifndef SONIC1_MODE_ACT_H
#define SONIC1_MODE_ACT_H

#include "sonic1/state/state.h"

/* What the title screen leaves behind, and then the first act's card. */
void s1_begin_game(struct game_state *g, const struct game_data *d);
/* What the game does during the blank that it is waiting for, but for reading the controller. */
void s1_vertical_blank(struct game_state *g, const struct game_data *d);
/* From there to the next wait. */
enum game_end s1_work(struct game_state *g, const struct game_data *d);

#endif
