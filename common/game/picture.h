/* The part of a game that draws it. Drawing reads a state and never changes it. */
#ifndef GAME_PICTURE_H
#define GAME_PICTURE_H

#include "game/rules.h"

/* A view onto the game, with the memory to draw it. One thread at a time may use it. */
struct game_view;

struct game_layers; /* see game/layers.h */

struct game_picture {
	int width, height;
	uint32_t *pixels; /* rows from the top; in memory each pixel is red, green, blue and 255 */
	int left, top;    /* the act's pixel that the picture's first one shows */
};

/* What can be drawn over a picture to show the game's workings. */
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

struct game_drawing {
	int max_width, max_height; /* of a view; the smallest is the console's screen */

	/* With `follows` the view keeps the player in sight when the game's camera falls behind.
	 * Gives NULL when memory runs out. */
	struct game_view *(*view_new)(const struct game_data *data, int width, int height, bool follows);
	void (*view_free)(struct game_view *view);

	/* The picture of the last step, which the caller may draw over. It lasts until the next call. */
	struct game_picture *(*draw)(struct game_view *view, const struct game_state *state);

	/* The rest may be NULL. */
	/* Says what each pixel shows of the picture that `draw` has just given for `state`. It is false if
	 * that is not a picture of an act. */
	bool (*describe)(struct game_view *view, const struct game_state *state, struct game_layers *layers);
	/* `picture` is what `draw` gave for `state`. `overlays` has a GAME_OVERLAY_BIT for each one wanted.
	 */
	void (*draw_overlays)(struct game_picture *picture, const struct game_data *data,
	                      const struct game_state *state, unsigned overlays);
	/* Adds the player of another run, translucent, to the view's last picture. One who is out of sight is
	 * pointed to from the edge, and one in another act is left out. */
	void (*draw_ghost)(struct game_view *view, const struct game_state *ghost);
};

#endif
