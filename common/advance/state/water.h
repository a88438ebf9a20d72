/* The water of an act that has any. */
#ifndef ADVANCE_STATE_WATER_H
#define ADVANCE_STATE_WATER_H

#include <stdbool.h>
#include <stdint.h>

/* What a frame's ripple of the sky is made from. */
struct adv_ripple {
	int16_t sky_x, sky_y;
	int16_t line; /* of the surface, on the screen */
	uint16_t ticks;
};

struct adv_water {
	bool present;
	bool filled_screen;    /* in the last frame */
	int16_t level, target; /* the surface's height in the act, and where it is creeping to */
	uint32_t frame;        /* in which its task last ran, or 0 */
	struct adv_ripple ripple, last_ripple;
	uint8_t bubbles;  /* small ones that there are */
	bool has_colours; /* in the pools */
};

/* The colours that those under water are mixed from. They do not follow later changes by themselves. */
struct adv_water_colours {
	uint16_t bg[256], sprite[256];
};

#endif
