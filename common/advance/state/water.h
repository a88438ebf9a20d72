/* The water of an act that has any. */
#ifndef ADVANCE_STATE_WATER_H
#define ADVANCE_STATE_WATER_H

#include <stdbool.h>
#include <stdint.h>

struct adv_water {
	bool present;
	bool filled_screen;    /* in the last frame */
	int16_t level, target; /* the surface's height in the act, and where it is creeping to */
	uint32_t frame;        /* in which its task last ran, or 0 */
	uint8_t bubbles;       /* small ones that there are */
	/* The colours that those under water are mixed from. They do not follow later changes by themselves.
	 */
	bool has_colours;
	uint16_t bg_colours[256], sprite_colours[256];
};

#endif
