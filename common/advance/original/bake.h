/* Makes a copy of a ROM that plays a run by itself from power-on. */
#ifndef ADVANCE_ORIGINAL_BAKE_H
#define ADVANCE_ORIGINAL_BAKE_H

#include "advance/original/landmarks.h"
#include "io/keys.h"

/* Release `baked` with rom_close. */
bool adv_bake(struct rom *baked, const struct rom *rom, const struct adv_landmarks *marks,
              const struct keys *run, struct error *err);

#endif
