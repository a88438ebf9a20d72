/* The camera. It also decides what spawns and what despawns, so it is part of the game. */
#ifndef ADVANCE_STAGE_CAMERA_H
#define ADVANCE_STAGE_CAMERA_H

#include "advance/state.h"

void adv_camera_start(struct game_state *g, const struct game_data *d);

#endif
