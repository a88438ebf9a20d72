/* The animations of a BAC sprite file. */
#ifndef RUSH_SPRITES_H
#define RUSH_SPRITES_H

#include "game/boost.h"

enum { RUSH_SONIC_AURA = 4, RUSH_SONIC_BURST = 5, RUSH_BLAZE_AURA = 7, RUSH_BLAZE_BURST = 8 };
enum { BAC_MAX_FRAMES = 256, BAC_MAX_PIECES = 4096, BAC_MAX_PIXELS = 4 << 20, BAC_COLOURS = 16 };

/* `anim` points into the rest, so this is never copied. */
struct bac_anim {
	struct boost_anim anim;
	struct boost_frame frames[BAC_MAX_FRAMES];
	uint16_t colours[BAC_MAX_FRAMES][BAC_COLOURS];
	struct boost_piece pieces[BAC_MAX_PIECES];
	uint8_t pixels[BAC_MAX_PIXELS];
};

/* It has at least one frame, and `out` does not need the file. */
bool bac_read_anim(struct bac_anim *out, struct slice file, unsigned number, struct error *err);

#endif
