/* Smooth shapes at any size, as masks of white with an opacity for each pixel. */
#ifndef SHAPES_H
#define SHAPES_H

#include <SDL.h>
#include <stdbool.h>

enum shape_kind { SHAPE_NONE, SHAPE_DISC, SHAPE_WEDGE, SHAPE_GLYPH };

/* A wedge is the lower right half of its rectangle. A glyph is the letter of io/paint.h with its dots joined
 * into strokes; its size is that of eight dots by eight, and it has a margin of one dot all round. */
struct shape {
	enum shape_kind kind;
	int width, height;         /* pixels */
	int letter, weight, slant; /* ASCII; a stroke's width and the lean, in hundredths of a dot */
};

enum { GLYPH_DOTS = 8 };

/* NULL if memory is short. */
SDL_Surface *shape_draw(const struct shape *shape);
/* How many dots wide a letter is. All digits are alike. */
int shape_letter_width(int letter);
/* The picture of share/onsoku.svg, or NULL. */
SDL_Surface *shape_icon(int side);

#endif
