/* The parts of Sonic 1's descriptor that play it. */
#ifndef SONIC1_RULES_H
#define SONIC1_RULES_H

#include "game/game.h"

extern const struct game_rules s1_rules;

#endif
