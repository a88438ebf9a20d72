/* The picture of a screen outside the acts. It has the console's size, and a larger view frames it in black.
 */
#ifndef ADVANCE_DRAW_DISPLAY_H
#define ADVANCE_DRAW_DISPLAY_H

#include "advance/draw/view.h"

/* Working memory. NULL if there is none. */
struct adv_display_canvas *adv_display_canvas_new(void);
void adv_display_canvas_free(struct adv_display_canvas *canvas);

void adv_draw_display(struct game_view *view, const struct game_state *g);

#endif
