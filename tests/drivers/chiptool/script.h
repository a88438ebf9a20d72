/* What the YM2612 is fed in a comparison: for each sample the DAC's value, and at most one other write. */
#ifndef CHIPTOOL_SCRIPT_H
#define CHIPTOOL_SCRIPT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct cue {
	uint8_t part, reg, value; /* written before the sample; `reg` is 0 for no write */
	uint8_t dac;
};

struct script {
	struct cue *cue; /* the caller frees it */
	size_t count;
};

/* Seeded writes that dwell on a feature. Fails for a feature that is not known. */
bool script_random(struct script *script, const char *feature, uint64_t seed, size_t count);

/* The YM2612's writes in a VGM file of songrender's, with its loop played `loops` times. */
bool script_from_vgm(struct script *script, const char *path, unsigned loops);

#endif
