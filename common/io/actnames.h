/* What to say of an act's name that a game does not have. */
#ifndef IO_ACTNAMES_H
#define IO_ACTNAMES_H

#include "game/game.h"

/* For a name such as 1-4, whose zone is among the `count` acts: writes which act ends that zone, and is true.
 * A range of all the acts would seem to include such a name. */
bool act_is_past_zone(const struct game_act *acts, size_t count, const char *name, struct error *err);

#endif
