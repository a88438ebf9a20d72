/* The parts of Sonic Advance's descriptor that run and patch the original's code. */
#ifndef ADVANCE_ORIGINAL_ORIGINAL_H
#define ADVANCE_ORIGINAL_ORIGINAL_H

#include "game/original.h"

extern const struct game_original adv_original;
extern const struct game_baking adv_baking;

#endif
