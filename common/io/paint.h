/* Rectangles, lines and text on a picture of 32-bit pixels. Whatever falls outside it is cut off. */
#ifndef IO_PAINT_H
#define IO_PAINT_H

#include <stdint.h>

/* In memory each pixel is red, green, blue and 255. */
struct paint_surface {
	uint32_t *pixels;
	int width, height;
	int stride; /* pixels from one row to the next */
};

/* A colour's opacity runs from 0 to 255. */
#define PAINT_RGBA(r, g, b, opacity)                                                                         \
	((uint32_t)(r) | (uint32_t)(g) << 8 | (uint32_t)(b) << 16 | (uint32_t)(opacity) << 24)
#define PAINT_RGB(r, g, b) PAINT_RGBA(r, g, b, 255)
#define PAINT_FADED(colour, opacity) (((colour)&0xFFFFFFU) | (uint32_t)(opacity) << 24)
#define PAINT_BLACK PAINT_RGB(0, 0, 0)
#define PAINT_WHITE PAINT_RGB(255, 255, 255)

/* Every character takes one cell, whose last column and last row are clear. */
enum { PAINT_CELL_WIDTH = 6, PAINT_CELL_HEIGHT = 9 };

static inline struct paint_surface paint_surface_of(uint32_t *pixels, int width, int height)
{
	return (struct paint_surface){ pixels, width, height, width };
}

/* The part of `whole` within a rectangle, to keep a text inside a column. Its own top left is 0, 0. */
struct paint_surface paint_part(const struct paint_surface *whole, int x, int y, int width, int height);

void paint_dot(const struct paint_surface *s, int x, int y, uint32_t colour);
void paint_fill(const struct paint_surface *s, int x, int y, int width, int height, uint32_t colour);
/* The outermost pixels of the same rectangle. */
void paint_outline(const struct paint_surface *s, int x, int y, int width, int height, uint32_t colour);
/* With both ends. */
void paint_line(const struct paint_surface *s, int x0, int y0, int x1, int y1, uint32_t colour);

/* One line of UTF-8 from its top left corner; returns the x after it. A character that is not printable ASCII
 * shows as one box. */
int paint_text(const struct paint_surface *s, int x, int y, uint32_t colour, const char *text);
/* The same with a black shadow, to be read over any picture. */
int paint_label(const struct paint_surface *s, int x, int y, uint32_t colour, const char *text);
int paint_text_width(const char *text);

#endif
