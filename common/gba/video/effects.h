/* The console's windows and colour effects, as plain values that a game's state can hold. */
#ifndef GBA_VIDEO_EFFECTS_H
#define GBA_VIDEO_EFFECTS_H

#include <stdbool.h>
#include <stdint.h>

/* What a window shows and what an effect applies to, in the bit order of WININ and BLDCNT. */
enum gba_layer {
	GBA_LAYER_BACKGROUNDS = 0x0F, /* background n is 1 << n */
	GBA_LAYER_SPRITES = 0x10,
	GBA_LAYER_BACKDROP = 0x20, /* as the target of an effect */
	GBA_SHOW_EFFECT = 0x20,    /* in a window */
	GBA_LAYER_ALL = 0x3F,
};

enum gba_effect { GBA_EFFECT_NONE, GBA_EFFECT_MIX, GBA_EFFECT_BRIGHTEN, GBA_EFFECT_DARKEN };

struct gba_window {
	bool on;
	uint8_t shows; /* enum gba_layer */
	int16_t left, top, right,
		bottom; /* the right and bottom edges are outside it; with `left` past `right` it wraps */
};

struct gba_effects {
	struct gba_window window[2]; /* the first wins where they overlap */
	bool sprite_window_on;
	uint8_t sprite_window_shows, outside_shows; /* with no window on, everything shows */
	uint8_t effect;                             /* enum gba_effect */
	uint8_t upper, lower;                       /* enum gba_layer: the effect's two targets */
	uint8_t upper_weight, lower_weight, fade;   /* sixteenths; more than 16 counts as 16 */
};

#endif
