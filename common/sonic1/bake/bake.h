/* Makes a copy of Sonic 1 that plays a run by itself, whatever the emulator's timing. See onsoku-movie(1). */
#ifndef SONIC1_BAKE_BAKE_H
#define SONIC1_BAKE_BAKE_H

#include "game/original.h"

extern const struct game_baking s1_baking;

#endif
