/* romextract's sprites and previews. See onsoku-md-sprites(5). */
#ifndef CLASSIC_SPRITES_EXTRACT_H
#define CLASSIC_SPRITES_EXTRACT_H

#include "classic/extract/extract.h"
#include "classic/sprites/list.h"

/* An act that does not load is passed over: the extraction of the levels says why. */
void sprites_extract(struct extraction *x, const struct classic_source *source,
                     const struct classic_assets *game, const struct sprite_list *list);

#endif
