/* Spawns one entry of an act's lists, wherever the camera is. stage/spawn.c has it. */
#ifndef ADVANCE_STAGE_ENTITY_H
#define ADVANCE_STAGE_ENTITY_H

#include "advance/state.h"

/* Not a ring. It does nothing if the place is alive or used up. */
void adv_spawn_entity(struct game_state *g, const struct game_data *d, enum adv_list list,
                      const struct adv_entity *entity);

#endif
