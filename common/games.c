/* The list of games: the only file that names them all. */
#include "advance/game.h"

const struct game *const games[] = { &adv_game, NULL };
