/* The sparkle of a ring that was taken, which the signpost borrows. */
#ifndef SONIC1_ITEM_RING_H
#define SONIC1_ITEM_RING_H

#include "sonic1/engine/object.h"

void s1_spawn_sparkle(struct game_state *g, int x, int y);

#endif
