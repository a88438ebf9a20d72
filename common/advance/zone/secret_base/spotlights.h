/* The searchlights that sweep the dark at the start of Secret Base. */
#ifndef ADVANCE_ZONE_SECRET_BASE_SPOTLIGHTS_H
#define ADVANCE_ZONE_SECRET_BASE_SPOTLIGHTS_H

#include "advance/engine/task.h"

/* For the act's `start_events` and `line_effects`. */
void adv_spotlights_start(struct game_state *g, const struct game_data *d);
bool adv_spotlights_shape(const struct game_state *g, const struct game_data *d,
                          struct gba_effects lines[GBA_HEIGHT]);

#endif
