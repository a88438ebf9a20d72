/* An extracted folder that is played. rompack packs it in the background whenever a file in it is saved. */
#ifndef WORKSHOP_H
#define WORKSHOP_H

#include <sys/types.h>

#include "loaded_rom.h"

struct workshop {
	char folder[PATH_MAX], base[2 * PATH_MAX]; /* the second may be empty */
	const char *map;                           /* of the base, or NULL */
	int changes;                               /* an inotify descriptor */
	int quiet_in;                              /* ticks until a change counts; 0 if there is none */
	pid_t packer;                              /* or 0 */
	FILE *image, *messages;                    /* that the packer writes */
};

/* A failure of these names the file. `base` and `map` may be NULL. Freeing NULL is safe. */
struct workshop *workshop_new(const char *folder, const char *base, const char *map, struct error *err);
void workshop_free(struct workshop *w);

/* Packs it, and waits. */
struct loaded_rom *workshop_pack(struct workshop *w, struct error *err);
/* Once for each tick of the clock. True when a packing has ended, with a ROM, or with NULL and the cause. */
bool workshop_tick(struct workshop *w, struct loaded_rom **rom, struct error *err);

#endif
