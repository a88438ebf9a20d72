/* Sonic 1's sound. */
#ifndef SONIC1_MIX_MIX_H
#define SONIC1_MIX_MIX_H

#include "game/sound.h"

extern const struct game_mixing s1_mixing;

#endif
