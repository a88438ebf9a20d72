/* What the game over screen and its offer of a continue agree on. Times are those of the words. */
#ifndef ADVANCE_SCREEN_GAME_OVER_H
#define ADVANCE_SCREEN_GAME_OVER_H

#include "advance/state.h"

enum { ADV_OFFER_RUNS_OUT = 1382, ADV_OFFER_GONE = 1464 };

void adv_continue_add_band(struct game_state *g);
void adv_continue_add_countdown(struct game_state *g);

#endif
