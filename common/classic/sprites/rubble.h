/* Sprites that belong to no object: Lava Reef's loose rocks, and the blocks of the slot machine's maze. */
#ifndef CLASSIC_SPRITES_RUBBLE_H
#define CLASSIC_SPRITES_RUBBLE_H

#include "classic/sprites/extractor.h"
#include "classic/sprites/wardrobe.h"

enum { RUBBLE_MAX_KINDS = 64, RUBBLE_MAX_PLACES = 4096 };

struct rubble {
	struct rubble_place {
		int kind, x, y;
	} place[RUBBLE_MAX_PLACES]; /* the first is in front */
	size_t count;
	struct cutout picture[RUBBLE_MAX_KINDS];
	uint8_t vram[MD_TILES * MD_TILE_BYTES];
};

/* Fills a cleared one for the act that the wardrobe has entered. It stays empty if the act has none, or if
 * its tables are not found. */
void rubble_load(struct rubble *rubble, struct extraction *x, const struct wardrobe *w);
void rubble_paint(const struct rubble *rubble, struct cutout *band);
void rubble_free(struct rubble *rubble);

#endif
