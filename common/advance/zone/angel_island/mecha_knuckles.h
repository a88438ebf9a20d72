/* What Mecha Knuckles fires, and what is left of him. */
#ifndef ADVANCE_ZONE_ANGEL_ISLAND_MECHA_KNUCKLES_H
#define ADVANCE_ZONE_ANGEL_ISLAND_MECHA_KNUCKLES_H

#include "advance/boss/boss.h"

void adv_missile_add(struct game_state *g, q8 x, q8 y, bool right);
void adv_mecha_parts_add(struct game_state *g, q8 x, q8 y);

#endif
