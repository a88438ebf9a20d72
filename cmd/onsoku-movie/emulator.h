/* Converts between the ways to count a run's frames, by starting onsoku-ref. */
#ifndef MOVIE_EMULATOR_H
#define MOVIE_EMULATOR_H

#include "io/keys.h"
#include "scan/cartridge.h"

/* Replaces `keys`. Free it after a failure too. */
bool emulator_convert(struct keys *keys, const struct cartridge *cartridge, enum original_crossing crossing,
                      struct error *err);

#endif
