/* The cartridge's save, one for each ROM. A run from power-on begins with it, and writes to it as it is
 * played. The run itself names a copy that never changes, so its recording stays true. */
#ifndef BACKUP_H
#define BACKUP_H

#include "loaded_rom.h"
#include "timeline.h"

/* Sets `setup->save`, unless there is no save yet. A damaged one is moved aside, with a notice. */
bool backup_attach(const struct loaded_rom *rom, struct run_setup *setup, struct error *err);
/* Stores what the run has last written. */
bool backup_store(const struct loaded_rom *rom, const struct timeline *run, struct error *err);

#endif
