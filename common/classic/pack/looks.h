/* Tells whether an edit to one zone has changed how another looks, through the data that they share. */
#ifndef CLASSIC_PACK_LOOKS_H
#define CLASSIC_PACK_LOOKS_H

#include "classic/level/level.h"

/* A checksum of each chunk's cells, with the blocks and the zone's tiles that those name. */
struct classic_looks {
	bool is_noted;
	uint32_t chunk[UINT8_MAX + 1];
};

/* The tiles after the zone's own must be blank. */
void classic_note_looks(struct classic_looks *looks, const struct classic_level *level);

/* The first chunk that the act places and that differs, or -1. */
int classic_changed_look(const struct classic_looks *a, const struct classic_looks *b,
                         const struct classic_level *level);

#endif
