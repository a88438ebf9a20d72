/* rompack for Sonic 1. */
#ifndef SONIC1_PACK_H
#define SONIC1_PACK_H

#include "game/assets.h"

extern const struct game_packing s1_packing;

#endif
