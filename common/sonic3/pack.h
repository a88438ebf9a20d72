/* rompack for Sonic 3 & Knuckles. */
#ifndef SONIC3_PACK_H
#define SONIC3_PACK_H

#include "game/assets.h"

extern const struct game_packing s3_packing;

#endif
