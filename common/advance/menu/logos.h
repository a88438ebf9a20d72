/* What the logos tell the rest of the game. */
#ifndef ADVANCE_MENU_LOGOS_H
#define ADVANCE_MENU_LOGOS_H

#include "advance/state.h"

/* The four buttons do not reset the game while Sega's logo is up. */
bool adv_logo_bars_reset(struct game_state *g);

#endif
