/* Sonic Rush, of which only the boost's sprites and the sound archives are read. */
#ifndef RUSH_GAME_H
#define RUSH_GAME_H

#include "game/game.h"

extern const struct game rush_game;

#endif
