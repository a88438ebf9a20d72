/* Pictures in memory, and the shapes that are painted on them. */
#ifndef SAMPLE_CANVAS_H
#define SAMPLE_CANVAS_H

#include "palette.h"

enum { TILE = 8 };

struct canvas {
	int width, height;
	uint8_t *pixels; /* 0 is clear */
};

struct point {
	number x, y;
};

struct canvas canvas_new(int width, int height);

static inline uint8_t *canvas_at(const struct canvas *canvas, int x, int y)
{
	return canvas->pixels + (size_t)y * (size_t)canvas->width + (size_t)x;
}

/* The same, of a canvas that repeats without end. */
static inline uint8_t canvas_pattern(const struct canvas *canvas, int x, int y)
{
	return *canvas_at(canvas, x % canvas->width, y % canvas->height);
}

void canvas_copy(struct canvas *to, int to_x, int to_y, const struct canvas *from, int x, int y, int width,
                 int height);

/* A PNG in `rows` rows of the palette. */
void canvas_save(const struct canvas *canvas, const char *path, int row, int rows);

/* One that the command `picture` made. */
const struct canvas *picture_named(const char *name);

/* Runs the block with shapes going to `canvas`, and the origin at (x, y). */
void draw_on(struct canvas *canvas, int x, int y, struct block block);
/* Sends the shapes of a running block elsewhere. */
void draw_switch(struct canvas *canvas);
struct canvas *draw_target(void);

/* Strokes between these two become one shape, with one outline. */
void shape_begin(void);
void shape_stroke(struct point from, struct point to, number from_radius, number to_radius);
void shape_end(struct paint paint);

#endif
