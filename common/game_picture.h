/* What a tool may ask of any game's picture. Drawing reads a state and never changes it. */
#ifndef GAME_PICTURE_H
#define GAME_PICTURE_H

#include "game.h"

/* A view onto the game, with the memory to draw it. One thread at a time may use it. */
struct game_view;

struct game_picture {
	int width, height;
	uint32_t *pixels; /* rows from the top; in memory each pixel is red, green, blue and 255 */
	int left, top;    /* the act's pixel that the picture's first one shows */
};

/* From GAME_WIDTH x GAME_HEIGHT, the console's own picture, to GAME_MAX_WIDTH x GAME_MAX_HEIGHT.
 * With `follows` the view keeps the player in sight when the game's camera falls behind.
 * Gives NULL when memory runs out. */
struct game_view *game_view_new(const struct game_data *data, int width, int height, bool follows);
void game_view_free(struct game_view *view);

/* The picture of the last step, which the caller may draw over. It lasts until the next call. */
struct game_picture *game_draw(struct game_view *view, const struct game_state *state);

#endif
