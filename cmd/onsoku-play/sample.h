/* The cartridges of our own that come with the program, and what they and their characters are called. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "scan/cartridge.h"

struct sample {
	const char *file, *name;
	const char *const *characters; /* in the places of the game's own, or NULL */
};

/* NULL if the game has none. */
const struct sample *sample_of(const struct game *game);
/* NULL unless the cartridge is its game's sample, byte for byte. */
const struct sample *sample_in(const struct cartridge *c);

#endif
