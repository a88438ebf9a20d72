/* Follows Sonic 1's own code in an emulator, from one wait for a vertical blank to the next. */
#ifndef SONIC1_ORIGINAL_ORIGINAL_H
#define SONIC1_ORIGINAL_ORIGINAL_H

#include "game/original.h"

extern const struct game_original s1_original;

#endif
