/* A second camera for a baked ROM, which stays on Sonic when he outruns the game's own. */
#ifndef SONIC1_BAKE_CAMERA_H
#define SONIC1_BAKE_CAMERA_H

#include "base/builder.h"
#include "sonic1/original/landmarks.h"

/* The view's place in work RAM, which the camera's two halves share. Every reset clears it. */
enum {
	S1_VIEW_X = 0xFFF5D0,
	S1_VIEW_Y = S1_VIEW_X + 2,
	S1_VIEW_COLUMN = S1_VIEW_Y + 2, /* the first block of those that the plane holds */
	S1_VIEW_ROW = S1_VIEW_COLUMN + 2,
	S1_VIEW_MOVED = S1_VIEW_ROW + 2, /* a byte: the plane has yet to catch up */
	S1_VIEW_END = S1_VIEW_MOVED + 2,
};

/* Moves the view, and draws the backgrounds, sprites and water from it. */
bool s1_bake_camera(struct builder *image, const struct s1_landmarks *marks, struct error *err);
/* Keeps the foreground plane filled around the view. */
bool s1_bake_plane(struct builder *image, const struct s1_landmarks *marks, struct error *err);

#endif
