/* The Mega Drive, in a libretro core that is loaded at run time. */
#ifndef REF_RETRO_H
#define REF_RETRO_H

#include "game/emulator.h"

extern const struct emulator_backend retro_backend;

#endif
