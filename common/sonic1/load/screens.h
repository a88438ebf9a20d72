/* Reads the art, tilemaps, palettes and mazes of all that lies around the acts. */
#ifndef SONIC1_LOAD_SCREENS_H
#define SONIC1_LOAD_SCREENS_H

#include "sonic1/state/data.h"

/* An act plays without them, so what is damaged counts as not found. False only with no memory. */
bool s1_load_screens(struct game_data *d, const struct classic_source *source);

#endif
