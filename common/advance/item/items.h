/* What the rest of the game asks of rings in motion and of item boxes. */
#ifndef ADVANCE_ITEM_ITEMS_H
#define ADVANCE_ITEM_ITEMS_H

#include "advance/state.h"

/* Once an act: the task that moves the rings lost in a hit. Original: InitPlayerHitRingsScatter. */
void adv_lost_rings_start(struct game_state *g);
/* Scatters all of the leader's rings. Original: InitScatteringRings. */
void adv_lose_rings(struct game_state *g, const struct game_data *d);
/* A ring that the magnet has pulled from its place. Original: CreateMagneticRing. */
void adv_pulled_ring_add(struct game_state *g, const struct game_data *d, int x, int y);

#endif
