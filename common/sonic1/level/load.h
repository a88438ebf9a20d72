/* Sonic 1's acts. */
#ifndef SONIC1_LEVEL_LOAD_H
#define SONIC1_LEVEL_LOAD_H

#include "classic/level/level.h"
#include "sonic1/state/zones.h"

enum { S1_LAYOUT_COLUMNS = 64, S1_LAYOUT_ROWS = 8 };

/* It leaves out the animations and cycles; s1_level_load_animated adds them. */
classic_level_loader s1_level_load;
classic_level_loader s1_level_load_animated;

#endif
