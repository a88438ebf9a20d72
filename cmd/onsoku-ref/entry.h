/* The way from power-on into an act: the part of act.c that comes before frame 1. */
#ifndef REF_ENTRY_H
#define REF_ENTRY_H

#include "act.h"

void entry_attach(struct act *act);

/* What to hold in the next frame of the menus. */
unsigned entry_buttons(struct act *act);
void entry_hear_song(struct act *act);

#endif
