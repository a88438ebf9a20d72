/* Pictures that stand in for art in the test courses. */
#ifndef SAMPLE_PLACEHOLDER_H
#define SAMPLE_PLACEHOLDER_H

#include "canvas.h"

struct sprite_size {
	int width, height;
};

/* One of the console's sprite sizes, of at most `tiles` tiles: the smallest that covers `wanted`, or else the
 * one that covers most of it. */
struct sprite_size placeholder_size(struct sprite_size wanted, int tiles);

/* Fills the canvas so that a wrong flip, tile or `seed` gives another picture. */
void placeholder_paint(struct canvas *canvas, int seed);

#endif
