/* rompack for Sonic 2. */
#ifndef SONIC2_PACK_H
#define SONIC2_PACK_H

#include "game/assets.h"

extern const struct game_packing s2_packing;

#endif
