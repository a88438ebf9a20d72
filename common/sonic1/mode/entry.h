/* Brings a run to its frame 0. */
#ifndef SONIC1_MODE_ENTRY_H
#define SONIC1_MODE_ENTRY_H

#include "sonic1/state/state.h"

/* The act or the special stage that `setup` names must not be damaged. */
void s1_start_run(struct game_state *g, const struct game_data *d, const struct run_setup *setup);

#endif
