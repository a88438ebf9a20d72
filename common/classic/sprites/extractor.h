/* What the parts of the sprites' extractor share. */
#ifndef CLASSIC_SPRITES_EXTRACTOR_H
#define CLASSIC_SPRITES_EXTRACTOR_H

#include "classic/sprites/extract.h"
#include "classic/sprites/sprite.h"

enum { OBJECT_KINDS = 256 };

struct sprite_source {
	struct classic_source source;
	const struct classic_assets *game;
	const struct sprite_list *list;
};

struct sprite_extractor {
	struct extraction *x;
	const struct sprite_source *from;
	bool *matched;        /* for each name that the request picks */
	struct sprite sprite; /* the one at hand */
};

/* Clears the sprite at hand. */
struct sprite *sprites_begin(struct sprite_extractor *e);
/* Whether the request asks for this name. An object's starts with its number. */
bool sprites_picked(struct sprite_extractor *e, const char *name, bool numbered);

void sprites_extract_characters(struct sprite_extractor *e);
void sprites_extract_objects(struct sprite_extractor *e);

#endif
