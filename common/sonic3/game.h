/* Sonic 3 & Knuckles's descriptor. */
#ifndef SONIC3_GAME_H
#define SONIC3_GAME_H

#include "game/game.h"

extern const struct game s3_game;

#endif
