/* A second run, stepped beside the first to be drawn over it. */
#ifndef SIM_GHOST_H
#define SIM_GHOST_H

#include "io/keys.h"
#include "scan/cartridge.h"

struct ghost {
	const char *name; /* of its input, for messages */
	struct keys_reader keys;
	struct game_state *state;
	bool ended;
};

/* A failure's message names the file. Closing is safe after a failed open, and of a ghost that is all 0. */
bool ghost_open(struct ghost *ghost, const char *path, const struct cartridge *c, struct error *err);
bool ghost_step(struct ghost *ghost, const struct cartridge *c, struct error *err);
void ghost_close(struct ghost *ghost);

#endif
