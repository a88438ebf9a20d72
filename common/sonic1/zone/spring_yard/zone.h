/* Spring Yard Zone's own settings. */
#ifndef SONIC1_ZONE_SPRING_YARD_ZONE_H
#define SONIC1_ZONE_SPRING_YARD_ZONE_H

#include "sonic1/stage/background.h"

enum { ARENA_X = 0x2C00, ARENA_Y = 0x4CC };

#endif
