/* The list of games: the only file that names them all. */
#include "advance/game.h"
#include "rush/game.h"
#include "sonic1/game.h"
#include "sonic2/game.h"
#include "sonic3/game.h"

const struct game *const games[] = { &adv_game, &s1_game, &s2_game, &s3_game, &rush_game, NULL };
