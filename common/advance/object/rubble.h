/* The four pieces that fly from a broken stone. */
#ifndef ADVANCE_OBJECT_RUBBLE_H
#define ADVANCE_OBJECT_RUBBLE_H

#include "advance/state.h"

struct adv_rubble_style {
	struct {
		uint16_t anim;
		uint8_t tiles;
	} chip, chunk; /* there are two of each */
	int16_t scale; /* at the start */
	bool lingers;  /* the pieces last longer, and hardly grow */
};

extern const struct adv_rubble_style adv_rock_rubble;

/* The pieces start at (x, y) in the act, and spread out from a point of the screen as they grow. */
void adv_rubble_add(struct game_state *g, const struct game_data *d, const struct adv_rubble_style *style,
                    int x, int y, int screen_x, int screen_y);

#endif
