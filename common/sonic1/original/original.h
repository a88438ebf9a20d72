/* Follows Sonic 1's own code in an emulator, from one wait for a vertical blank to the next. */
#ifndef SONIC1_ORIGINAL_ORIGINAL_H
#define SONIC1_ORIGINAL_ORIGINAL_H

#include "game/original.h"
#include "sonic1/original/landmarks.h"

/* A baked ROM ends with this text. */
#define S1_BAKED_MARK "A run baked by onsoku-movie"

extern const struct game_original s1_original;

const struct s1_landmarks *s1_original_landmarks(const struct original *o);

#endif
