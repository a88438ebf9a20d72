/* The labelled sheets of the characters and of each zone's enemies. */
#ifndef CLASSIC_SPRITES_POSTERS_H
#define CLASSIC_SPRITES_POSTERS_H

#include "classic/sprites/extractor.h"
#include "io/poster.h"

/* Its frames by animation, and then those that no script shows. */
void posters_write_character(struct extraction *x, const struct sprite *sprite,
                             const struct sprite_survey *survey);

enum { POSTERS_MAX_LOOKS = 256 };

/* It starts as zeros but for the poster's `x`. */
struct zone_poster {
	struct poster poster;
	char zone[SPRITE_NAME_SIZE];
	uint32_t shown[POSTERS_MAX_LOOKS]; /* the checksums of the sprites that it has */
	size_t shown_count;
};

/* Writes the sheet of the zone before, if this act's title begins another. NULL ends the last. */
void posters_enter_act(struct zone_poster *z, const char *title);
void posters_add_enemy(struct zone_poster *z, const char *name, const struct sprite *sprite,
                       const struct sprite_survey *survey);

/* Whether `name`, which may be NULL, is one of the words, each of which stands between spaces. */
bool sprite_name_is_among(const char *name, const char *words);

#endif
