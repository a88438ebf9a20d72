/* Animated GIF files, which repeat for ever. Colour 0 is clear. */
#ifndef IO_GIF_H
#define IO_GIF_H

#include <stdio.h>

#include "io/png.h"

struct gif;

/* NULL after a failure. */
struct gif *gif_new(int width, int height, struct error *err);
/* Set its palette before gif_begin, and draw each frame on it. */
struct image *gif_canvas(struct gif *gif);
void gif_begin(struct gif *gif, FILE *stream);
void gif_put_frame(struct gif *gif, int milliseconds);
/* Frees it. The caller checks the stream. */
void gif_end(struct gif *gif);

#endif
