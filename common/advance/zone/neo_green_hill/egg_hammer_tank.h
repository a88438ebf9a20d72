/* What the tank and its hammer share. */
#ifndef ADVANCE_ZONE_NEO_GREEN_HILL_EGG_HAMMER_TANK_H
#define ADVANCE_ZONE_NEO_GREEN_HILL_EGG_HAMMER_TANK_H

#include "advance/boss/boss.h"

enum { ADV_PILOT_GLOATING = 1, ADV_PILOT_HIT = 2 }; /* variants */

/* The tank's arm and hammer, a task a piece. */
void adv_hammer_add(struct game_state *g, const struct game_data *d);

#endif
