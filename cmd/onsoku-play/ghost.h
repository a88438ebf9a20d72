/* Another run, kept level with the player's by the act's clock: a file that was named, or else the best run.
 */
#ifndef GHOST_H
#define GHOST_H

#include "records.h"

struct ghost {
	struct timeline *run;
	bool is_named;
	int level; /* that the best run was looked up for, plus one; 0 if it has not been */
};

/* A failure names the file. */
bool ghost_name(struct ghost *ghost, const struct loaded_rom *rom, const char *path, struct error *err);
/* A new run has begun, which may have another best. */
void ghost_renew(struct ghost *ghost);
void ghost_close(struct ghost *ghost);

/* Its state as long after its clock began as `run` is after its own; NULL if it never plays that act. */
const struct game_state *ghost_beside(struct ghost *ghost, const struct loaded_rom *rom,
                                      const struct timeline *run);

#endif
