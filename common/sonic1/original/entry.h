/* Takes the original from power-on to where a run begins. */
#ifndef SONIC1_ORIGINAL_ENTRY_H
#define SONIC1_ORIGINAL_ENTRY_H

#include "game/emulator.h"
#include "game/setup.h"
#include "sonic1/original/landmarks.h"

/* Before the monitor is installed: puts the `start` directive into the ROM's table. */
bool s1_entry_move_start(const struct emulator *e, const struct s1_landmarks *marks,
                         const struct run_setup *setup, struct error *err);

/* Leaves the game waiting for the interrupt of frame 1. */
bool s1_entry_enter(const struct emulator *e, const struct run_setup *setup, struct error *err);

#endif
