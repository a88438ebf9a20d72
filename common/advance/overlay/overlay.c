/* The game's side of game_overlay.h. */
#include "advance/overlay/overlay.h"

#include "advance/engine/mode.h"
#include "advance/game.h"

void adv_draw_overlays(struct game_picture *picture, const struct game_data *data,
                       const struct game_state *state, unsigned overlays)
{
	const struct adv_sheet sheet = { paint_surface_of(picture->pixels, picture->width, picture->height),
		                         picture->left, picture->top, state, data };
	if (!adv_in_act(state))
		overlays &= GAME_OVERLAY_BIT(GAME_OVERLAY_BUTTONS);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_COLLISION))
		adv_overlay_collision(&sheet);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_BOXES))
		adv_overlay_boxes(&sheet);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_SENSORS))
		adv_overlay_sensors(&sheet);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_SPEEDS))
		adv_overlay_speeds(&sheet);
	if (overlays & GAME_OVERLAY_BIT(GAME_OVERLAY_BUTTONS))
		adv_overlay_buttons(&sheet);
}
