/* A cartridge's save, as the `save` directive names it. */
#ifndef IO_SAVEFILE_H
#define IO_SAVEFILE_H

#include "game/game.h"

/* Reads the file `name`, which is relative to the folder of the file `beside`. The result lasts as long as
 * the program, so a setup that holds it may be copied freely. NULL on failure. Not for threads. */
const struct run_save *savefile_read(const struct game *game, const char *name, const char *beside,
                                     struct error *err);

#endif
