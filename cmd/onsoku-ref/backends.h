/* The list of emulators: one back end for each console. */
#ifndef REF_BACKENDS_H
#define REF_BACKENDS_H

#include "game/emulator.h"

/* Closing is safe after a failed open, and of zeros. */
bool emulator_open(struct emulator *emulator, const struct console *console, const struct rom *rom,
                   struct slice save, struct error *err);
void emulator_close(struct emulator *emulator);

#endif
