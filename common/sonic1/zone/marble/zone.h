/* Marble Zone's own settings. */
#ifndef SONIC1_ZONE_MARBLE_ZONE_H
#define SONIC1_ZONE_MARBLE_ZONE_H

#include "sonic1/stage/background.h"

enum { ARENA_X = 0x1800, ARENA_Y = 0x210, LAVA_Y = ARENA_Y + 216 };

extern const struct s1_background s1_marble_backgrounds[2];

#endif
