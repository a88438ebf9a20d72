/* What the rules of an act and the save tell each other. */
#ifndef ADVANCE_SAVE_PROGRESS_H
#define ADVANCE_SAVE_PROGRESS_H

#include "advance/save/save.h"
#include "advance/state.h"

/* Loads the run's save, and lays its directives over that. Returns whether it held a record. */
bool adv_progress_load(struct game_state *g, const struct game_data *d, const struct run_setup *setup);
/* Takes the options and the emeralds from the save, as an act is made. */
void adv_progress_apply(struct game_state *g);
void adv_progress_clear_act(struct game_state *g, unsigned rings);
/* The game silences the driver while it writes. */
void adv_progress_store(struct game_state *g);

/* Whether the X Zone would lead on to the Moon. */
bool adv_moon_is_open(const struct game_state *g);

#endif
