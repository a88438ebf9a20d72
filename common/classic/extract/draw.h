/* Draws the console's tiles on an indexed picture of 64 colours. What is drawn must lie inside it. */
#ifndef CLASSIC_EXTRACT_DRAW_H
#define CLASSIC_EXTRACT_DRAW_H

#include "classic/level/level.h"
#include "io/png.h"

/* Colour 0 becomes clear. */
void draw_set_palette(struct image *canvas, const uint16_t colours[MD_COLOURS]);
/* Colour 0 becomes the one that the console shows behind both planes. */
void draw_set_backdrop(struct image *canvas, uint16_t colour);

/* `cell` is a plane's word, whose tile is one of `tiles`. Clear pixels are left out. */
void draw_cell(struct image *canvas, size_t left, size_t top, const uint8_t *tiles, unsigned cell);
void draw_block(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                struct classic_cell cell);

#endif
