/* Sprites that belong to no object, as Lava Reef's loose rocks do. */
#ifndef CLASSIC_SPRITES_RUBBLE_H
#define CLASSIC_SPRITES_RUBBLE_H

#include "classic/sprites/extractor.h"

enum { RUBBLE_MAX_PIECES = 64 };

struct rubble {
	const uint8_t *places;
	size_t count;
	struct cutout piece[RUBBLE_MAX_PIECES];
};

/* Fills a cleared one. It stays empty if the act has none, or if its tables are not found. */
void rubble_load(struct rubble *rubble, struct extraction *x, const struct sprite_source *from,
                 const struct classic_level *level);
void rubble_paint(const struct rubble *rubble, struct cutout *band);
void rubble_free(struct rubble *rubble);

#endif
