/* Star Light Zone's own settings. */
#ifndef SONIC1_ZONE_STAR_LIGHT_ZONE_H
#define SONIC1_ZONE_STAR_LIGHT_ZONE_H

#include "sonic1/stage/background.h"

enum { ARENA_X = 0x2000, ARENA_Y = 0x210 };

#endif
