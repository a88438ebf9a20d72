/* romextract's sprites and previews. See onsoku-md-sprites(5). */
#ifndef CLASSIC_SPRITES_EXTRACT_H
#define CLASSIC_SPRITES_EXTRACT_H

#include "classic/extract/extract.h"
#include "classic/sprites/list.h"
#include "io/cutout.h"

/* An act that does not load is passed over: the extraction of the levels says why. */
void sprites_extract(struct extraction *x, const struct classic_source *source,
                     const struct classic_assets *game, const struct sprite_list *list);

/* For a game whose rules can show an object whole. */
struct sprite_model {
	/* With the object's place as the anchor; empty to leave it to its main sprite. */
	struct cutout (*portray)(void *context, const struct classic_object *object);
	void *context;
};

/* Writes the map, and act-objects.png: the act with its background, its water and its objects. `model` may be
 * NULL. */
void sprites_chart(const struct act_files *f, const struct classic_source *source,
                   const struct classic_assets *game, const struct sprite_list *list,
                   const struct sprite_model *model);

#endif
