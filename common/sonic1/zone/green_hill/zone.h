/* Green Hill Zone's own settings. */
#ifndef SONIC1_ZONE_GREEN_HILL_ZONE_H
#define SONIC1_ZONE_GREEN_HILL_ZONE_H

#include "sonic1/boss/ship.h"
#include "sonic1/stage/background.h"

enum { ARENA_X = 0x2960, ARENA_Y = 0x300 };

/* What the boss's ship does before it is beaten. */
enum { SHIP_DESCENDS, SHIP_ENTERS, SHIP_WAITS, SHIP_CROSSES };

extern const struct s1_background s1_green_hill_backgrounds[2], s1_ending_backgrounds[2];

s1_rule s1_cycle_green_hill;

#endif
