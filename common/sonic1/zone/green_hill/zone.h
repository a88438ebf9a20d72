/* Green Hill Zone's own settings. */
#ifndef SONIC1_ZONE_GREEN_HILL_ZONE_H
#define SONIC1_ZONE_GREEN_HILL_ZONE_H

#include "sonic1/engine/object.h"

enum { ARENA_X = 0x2960, ARENA_Y = 0x300, S1_BOSS_ACT = 2 };

/* What the boss's ship is doing. */
enum s1_boss_action {
	SHIP_DESCENDS,
	SHIP_ENTERS,
	SHIP_WAITS,
	SHIP_CROSSES,
	SHIP_BURNS,
	SHIP_RECOVERS,
	SHIP_ESCAPES
};

/* Moves the bottom edge and starts the boss, by where the camera is. */
void s1_green_hill_events(struct game_state *g, const struct game_data *d);
void s1_green_hill_cycle_colours(struct game_state *g, const struct game_data *d);
void s1_green_hill_animate_tiles(struct game_state *g, const struct game_data *d);

#endif
