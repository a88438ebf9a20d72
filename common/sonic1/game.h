/* Sonic 1's descriptor. */
#ifndef SONIC1_GAME_H
#define SONIC1_GAME_H

#include "game/game.h"

extern const struct game s1_game;

#endif
