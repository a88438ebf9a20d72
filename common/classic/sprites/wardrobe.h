/* Picks the tiles, colours, scripts and frames that go with one of an object's looks in an act. */
#ifndef CLASSIC_SPRITES_WARDROBE_H
#define CLASSIC_SPRITES_WARDROBE_H

#include "classic/sprites/art.h"
#include "classic/sprites/cast.h"

/* Set `from` and the store's ROM first, and free the store last. */
struct wardrobe {
	const struct sprite_source *from;
	struct art_store store;
	const struct classic_level *level;
	const uint8_t *level_tile[MD_TILES];
	struct art_layers act_layers, layers; /* of the act, and with those of the look at hand */
};

/* `level` must last until the next act is entered. */
void wardrobe_enter(struct wardrobe *w, const struct classic_level *level);

/* Fills a cleared sprite, but for its name. False if its tiles are known not to be its own. */
bool wardrobe_fill(struct wardrobe *w, struct sprite *sprite, const struct cast *cast, unsigned kind,
                   const struct look *look);

/* Gives it other colours than the act's, such as those below the water, but for those that it has loaded
 * itself. */
void wardrobe_tint(const struct wardrobe *w, struct sprite *sprite, const uint16_t colours[MD_COLOURS]);

/* Whether the look is not the object's, but that of another scene which its code leads on to. */
bool wardrobe_is_stray(const struct wardrobe *w, const struct cast *cast, unsigned kind,
                       const struct look *look);

#endif
