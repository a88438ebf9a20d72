/* An act's water: its level, its surface and its colours. What it does to players is in player/swim.c. */
#ifndef ADVANCE_STAGE_WATER_H
#define ADVANCE_STAGE_WATER_H

#include "advance/state.h"

/* At the start of each life. A level of 0 is no water. */
void adv_water_start(struct game_state *g, const struct game_data *d, int level);
/* Makes the colours under water anew from those above it. Original: sub_804C40C. */
void adv_water_take_colours(struct game_state *g);
/* The same, once the colours of everything that may turn up under water are loaded. */
void adv_water_settle_colours(struct game_state *g, const struct game_data *d);

static inline bool adv_under_water(const struct game_state *g, int y)
{
	return g->water.present && y >= g->water.level;
}

#endif
