/* The original's way from power-on into an act: all that comes before frame 1. */
#ifndef ADVANCE_ORIGINAL_ENTRY_H
#define ADVANCE_ORIGINAL_ENTRY_H

#include "advance/original/act.h"

void adv_entry_attach(struct act *act);

/* What to hold in the next frame of the menus. */
unsigned adv_entry_buttons(struct act *act);
void adv_entry_hear_song(struct act *act);

/* Whether the menus of a new game lead to this start. */
bool adv_entry_menus_reach(const struct run_setup *setup, struct error *err);
/* Fails if the options or the mode differ from a new game's. */
bool adv_entry_check_settings(const struct act *act, struct error *err);

#endif
