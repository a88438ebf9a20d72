/* Animated PNG files, which repeat for ever. Colour 0 is clear. */
#ifndef IO_APNG_H
#define IO_APNG_H

#include <stdio.h>

#include "io/png.h"

/* Draw each frame on `canvas`, FILM_MARGIN pixels to the right: its first column becomes the byte that starts
 * each row. */
enum { FILM_MARGIN = 1 };

struct film {
	FILE *stream;
	struct image canvas;
	uint8_t *chunk; /* a sequence number, then a compressed frame */
	size_t room;
	uint32_t sequence;
};

/* Set the canvas's palette after this, and free it even on failure. */
bool film_make(struct film *film, int width, int height, struct error *err);
void film_free(struct film *film);

void film_begin(struct film *film, FILE *stream, uint32_t frames);
/* Writes the canvas. */
bool film_put_frame(struct film *film, int milliseconds, struct error *err);
void film_end(struct film *film);

#endif
