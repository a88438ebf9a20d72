/* Best times. Each is kept as the input of its run, so a time is always what that input gives. */
#ifndef RECORDS_H
#define RECORDS_H

#include "base/clock.h"
#include "loaded_rom.h"
#include "timeline.h"

/* Runs compete only within one of these. */
struct record_class {
	uint8_t level, cast, extras; /* as the settings and struct run_setup have them */
	bool helped;                 /* by rewinding, slow motion, frame advance, a saved state or a replay */
};

/* The class in which a run's present act counts. */
struct record_class record_class_of(const struct timeline *run, bool helped);

/* The best run, stepped to where it clears the act, or NULL. */
struct timeline *record_load(const struct loaded_rom *rom, struct record_class class);
/* Its time in frames, or 0. */
uint32_t record_time(const struct loaded_rom *rom, struct record_class class);
/* A failure names the file. */
bool record_save(const struct loaded_rom *rom, struct record_class class, const struct timeline *run,
                 struct error *err);

#endif
