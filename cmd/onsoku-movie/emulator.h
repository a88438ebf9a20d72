/* Has onsoku-ref turn refreshes from power-on into an act's frames, or the reverse. */
#ifndef MOVIE_EMULATOR_H
#define MOVIE_EMULATOR_H

#include "io/keys.h"
#include "scan/cartridge.h"

enum crossing { TO_ACT_FRAMES, TO_REFRESHES };

/* Replaces `keys` by the result. */
bool emulator_convert(struct keys *keys, const struct cartridge *cartridge, enum crossing crossing,
                      struct error *err);

#endif
