#include "game/layers.h"

#include <stdlib.h>

bool game_layers_open(struct game_layers *layers, int width, int height)
{
	size_t count = (size_t)width * (size_t)height;
	/* The spare line is for reading many pixels at a time. */
	*layers = (struct game_layers){ .layer = calloc(count + (size_t)width, 1),
		                        .colours = calloc(count, sizeof *layers->colours),
		                        .fade = calloc(count, 1),
		                        .rows = calloc((size_t)height, sizeof *layers->rows) };
	return layers->layer && layers->colours && layers->fade && layers->rows;
}

void game_layers_close(struct game_layers *layers)
{
	free(layers->layer);
	free(layers->colours);
	free(layers->fade);
	free(layers->rows);
}
