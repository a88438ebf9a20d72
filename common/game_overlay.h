/* What a tool may draw over any game's picture to show its workings. It reads a state and never changes it.
 */
#ifndef GAME_OVERLAY_H
#define GAME_OVERLAY_H

#include "game_picture.h"

enum game_overlay {
	GAME_OVERLAY_COLLISION,
	GAME_OVERLAY_SENSORS,
	GAME_OVERLAY_BOXES,
	GAME_OVERLAY_SPEEDS,
	GAME_OVERLAY_BUTTONS,
	GAME_OVERLAY_COUNT
};

#define GAME_OVERLAY_BIT(overlay) (1U << (overlay))
#define GAME_ALL_OVERLAYS (GAME_OVERLAY_BIT(GAME_OVERLAY_COUNT) - 1)

/* One lower-case word, for options and settings. */
static inline const char *game_overlay_name(enum game_overlay overlay)
{
	static const char *const names[GAME_OVERLAY_COUNT] = { "collision", "sensors", "boxes", "speeds",
		                                               "buttons" };
	return names[overlay];
}

/* `picture` is what game_draw gave for `state`, and `overlays` has a GAME_OVERLAY_BIT for each one wanted. */
void game_draw_overlays(struct game_picture *picture, const struct game_data *data,
                        const struct game_state *state, unsigned overlays);

/* Adds the player of another run, translucent, to the picture that game_draw last gave for `view`. One who is
 * out of sight is pointed to from the edge, and one in another act is left out. */
void game_draw_ghost(struct game_view *view, const struct game_state *ghost);

#endif
