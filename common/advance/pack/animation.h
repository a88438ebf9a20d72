/* Reads one animation's text and picture. */
#ifndef ADVANCE_PACK_ANIMATION_H
#define ADVANCE_PACK_ANIMATION_H

#include "advance/pack/pieces.h"
#include "io/spill.h"

enum { ANIMATION_MAX_STEPS = 1 << 15, ANIMATION_MAX_TILE_BYTES = 4 << 20 };

/* Large: allocate one and use it for every animation. `art` points into it. */
struct animation_draft {
	struct adv_art art;
	struct adv_cel cel[ADV_MAX_CELS];
	unsigned room; /* for a frame's tiles of 4 bits, or 0 if that is not known; the caller sets it */
	struct animation_source {
		int32_t x, y, tiles /* or -1 */;
		struct pieces_area area; /* of its paint */
		bool is_cut_anew;
	} source[ADV_MAX_CELS];
	struct adv_step step[ANIMATION_MAX_STEPS];
	uint8_t tiles[ANIMATION_MAX_TILE_BYTES];
	/* These two last from one animation to the next. */
	bool palettes_are_untouched;
	struct {
		bool is_set;
		uint16_t colour;
	} recoloured[ADV_MAX_PALETTE_ROWS * ADV_BANK]; /* by the pictures' own palettes */
};

/* `stem` is the path without .txt or .png. `old` is the base's animation, or empty. A failure's message names
 * the file and the place. */
bool animation_read(struct animation_draft *draft, const char *stem, const struct adv_art *old,
                    struct slice palettes, struct error *err);
/* Its second half, once the text is read. */
bool animation_read_picture(struct animation_draft *draft, const char *stem, const struct adv_art *old,
                            struct slice palettes, struct error *err);
/* Whether a frame's tiles are loaded for another frame too. */
bool animation_shares_tiles(const struct animation_draft *draft, size_t frame);

/* grow.c: what the sheets have painted beside the tiles of the base's frames. */
struct animation_spills {
	const struct spills *spills;
	const uint8_t *base, *image; /* the second has what they painted on those tiles */
	size_t anim;
	unsigned room; /* for a frame's tiles */
};
struct spill animation_spill_of(const struct adv_cel *cel, const struct animation_spills *from);
/* Makes the draft a copy of `old`, with the frames that have such paint cut anew. */
bool animation_grow(struct animation_draft *draft, const struct adv_art *old,
                    const struct animation_spills *from, struct error *err);

#endif
