/* The overlays, a file each. */
#ifndef ADVANCE_OVERLAY_OVERLAY_H
#define ADVANCE_OVERLAY_OVERLAY_H

#include "advance/state.h"
#include "io/paint.h"

/* A picture, and the state that it shows. */
struct adv_sheet {
	struct paint_surface surface;
	int left, top; /* the act's pixel under its first one */
	const struct game_state *g;
	const struct game_data *d;
};

void adv_overlay_collision(const struct adv_sheet *sheet);
void adv_overlay_sensors(const struct adv_sheet *sheet);
void adv_overlay_boxes(const struct adv_sheet *sheet);
void adv_overlay_speeds(const struct adv_sheet *sheet);
void adv_overlay_buttons(const struct adv_sheet *sheet);

#endif
