/* Labyrinth Zone's own settings. Scrap Brain's third act is its fourth. */
#ifndef SONIC1_ZONE_LABYRINTH_ZONE_H
#define SONIC1_ZONE_LABYRINTH_ZONE_H

#include "sonic1/engine/ground.h"

enum { ARENA_X = 0x1DE0, ARENA_Y = 0xC0 };

/* The third act's slide goes round for ever, until a switch changes one chunk. */
enum { LAYOUT_SLIDE_SHUT = 1, LAYOUT_SLIDE_OPEN };

/* Each is part of what the zone does before the objects run. */
void s1_run_currents(struct game_state *g, const struct game_data *d);
void s1_run_slides(struct game_state *g, const struct game_data *d);
void s1_move_water(struct game_state *g);

#endif
