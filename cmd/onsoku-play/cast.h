/* Who plays a run, as one number: each of the game's characters, then the first one with the follower. */
#ifndef CAST_H
#define CAST_H

#include "game/game.h"

struct cast_text {
	char text[32];
};

/* At least 1: a game with no choice of character has one cast, whose name and label are empty. */
int cast_count(const struct game *game);
int cast_of(const struct game *game, const struct run_setup *setup);
void cast_choose(const struct game *game, int cast, struct run_setup *setup);

/* For the settings and for file names, as in "sonic+tails". */
struct cast_text cast_name(const struct game *game, int cast);
/* The name after `joint`, or nothing if there is no name. */
struct cast_text cast_suffix(const struct game *game, int cast, const char *joint);
/* For the menu, as in "Sonic with Tails". `names` stand in for the game's own, unless NULL. */
struct cast_text cast_label(const struct game *game, const char *const *names, int cast);

#endif
