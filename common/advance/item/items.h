/* The powers that item boxes give. */
#ifndef ADVANCE_ITEM_ITEMS_H
#define ADVANCE_ITEM_ITEMS_H

#include "advance/state.h"

/* Gives the leader ADV_SHIELD or ADV_MAGNET in place of the other. */
void adv_give_shield(struct game_state *g, const struct game_data *d, enum adv_power power);
void adv_give_invincibility(struct game_state *g);
void adv_give_speed_shoes(struct game_state *g);

#endif
