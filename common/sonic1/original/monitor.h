/* Code of our own, added to the emulator's copy of the ROM, that makes the console infinitely fast as the
 * game sees it. A libretro core has no breakpoints, so the two sides meet in a few unused bytes of work RAM.
 * The game gets a vertical interrupt only while it waits for one, and only when we say so. */
#ifndef SONIC1_ORIGINAL_MONITOR_H
#define SONIC1_ORIGINAL_MONITOR_H

#include "game/emulator.h"
#include "game/setup.h"
#include "sonic1/original/landmarks.h"
#include "sonic1/original/ram.h"

/* Before the first refresh. */
bool s1_monitor_install(const struct emulator *e, const struct rom *rom, const struct s1_landmarks *marks,
                        const struct run_setup *setup, struct error *err);

/* From power-on until the game waits for the interrupt of frame 1. */
bool s1_monitor_enter(const struct emulator *e, const struct run_setup *setup, struct error *err);
/* One whole frame with that input, and its lag. */
bool s1_monitor_step(const struct emulator *e, unsigned input, struct error *err);

/* Runs until the game waits for a vertical interrupt. `requests` gets what it has put in each slot of the
 * sound queue since the last one, or 0. */
bool s1_monitor_run(const struct emulator *e, uint8_t requests[S1_RAM_SOUND_QUEUE_SIZE], struct error *err);

/* Lets the waiting game have its interrupt. The second also draws the picture that the interrupt has sent,
 * with the game held still. */
void s1_monitor_interrupt(const struct emulator *e);
bool s1_monitor_interrupt_and_draw(const struct emulator *e, struct error *err);

#endif
