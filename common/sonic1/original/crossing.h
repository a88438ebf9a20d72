/* Converts between a run and the other ways to count its frames. struct game_original has the terms. */
#ifndef SONIC1_ORIGINAL_CROSSING_H
#define SONIC1_ORIGINAL_CROSSING_H

#include "game/original.h"
#include "sonic1/original/landmarks.h"

bool s1_cross(const struct emulator *e, const struct rom *rom, const struct s1_landmarks *marks,
              enum original_crossing crossing, const struct keys *from, struct keys *to, struct error *err);

#endif
