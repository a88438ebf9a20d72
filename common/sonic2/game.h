/* Sonic 2's descriptor. */
#ifndef SONIC2_GAME_H
#define SONIC2_GAME_H

#include "game/game.h"

extern const struct game s2_game;

#endif
