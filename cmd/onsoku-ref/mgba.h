/* The Game Boy Advance's back end: mGBA with its built-in BIOS. Hooks and jumps are for Thumb code. This is
 * the only part of the project that knows libmgba. */
#ifndef REF_MGBA_H
#define REF_MGBA_H

#include "game/emulator.h"

extern const struct emulator_backend mgba_backend;

#endif
