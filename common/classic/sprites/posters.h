/* The labelled sheets of the characters and of each zone's enemies and bosses. */
#ifndef CLASSIC_SPRITES_POSTERS_H
#define CLASSIC_SPRITES_POSTERS_H

#include "classic/sprites/assembly.h"
#include "io/poster.h"

/* Its frames by animation, and then those that no script shows. */
void posters_write_character(struct extraction *x, const struct sprite_character *who,
                             const struct sprite *sprite, const struct sprite_survey *survey);

enum { POSTERS_MAX_LOOKS = 256 };

/* It starts as zeros but for the poster's `x`. */
struct zone_poster {
	struct poster poster;
	char zone[SPRITE_NAME_SIZE];
	uint32_t shown[POSTERS_MAX_LOOKS]; /* the checksums of its sprites, and its figures' numbers */
	size_t shown_count;
};

/* Writes the sheet of the zone before, if this act's title begins another. NULL ends the last. */
void posters_enter_act(struct zone_poster *z, const char *title, const char *subject);
/* The object whole, in each of its figures, and then all the frames that those are made of. */
void posters_add(struct zone_poster *z, const char *name, const struct assembly *a);

#endif
