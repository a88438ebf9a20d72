/* A fade of the whole picture to or from black. Translucent sprites stay bright above it. */
#ifndef ADVANCE_SCREEN_FADE_H
#define ADVANCE_SCREEN_FADE_H

#include "gba/video/effects.h"

enum { ADV_FADE_DONE = 32 * 256 };

struct adv_fade {
	int16_t progress, speed; /* up to ADV_FADE_DONE */
	uint8_t window;          /* which of the two it covers the screen with */
	bool from_black;
	bool white : 1; /* in place of black */
	bool dims_translucent : 1;
	bool keeps_weights : 1;
};

/* Sets the display for the fade as it stands. Original: sub_80543A4. */
void adv_fade_show(const struct adv_fade *fade, struct gba_effects *effects);
/* The same, and moves it on; true once it is done. Original: sub_805423C. */
bool adv_fade_step(struct adv_fade *fade, struct gba_effects *effects);

void adv_close_windows(struct gba_effects *effects);
void adv_end_effect(struct gba_effects *effects);

#endif
