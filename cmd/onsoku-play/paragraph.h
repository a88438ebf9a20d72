/* Text broken into lines at its blanks and its newlines. Sizes are in pixels. */
#ifndef PARAGRAPH_H
#define PARAGRAPH_H

#include "io/paint.h"

int paragraph_height(const char *text, int width);
void paragraph_paint(const struct paint_surface *s, int x, int y, int width, uint32_t colour,
                     const char *text);

#endif
