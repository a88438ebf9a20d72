/* collision.tmj: a Tiled map on which collision shapes are painted over a sheet of a level's pieces. Its
 * layer "current" only shows the shapes as they were extracted. What is on its layer "paint" replaces them.
 */
#ifndef IO_PAINTMAP_H
#define IO_PAINTMAP_H

#include <jansson.h>
#include <stdbool.h>

#include "io/tiled.h"

struct paintmap_form {
	unsigned width, height, cell_px;
	unsigned shapes, shape_columns; /* in shapes.png */
	bool has_two_paths;             /* which the layers "paint-1" and "paint-2" set alone */
};

/* `current` has a cell for each of the map's, and after those as many for a second path. */
json_t *paintmap_new(const struct paintmap_form *form, const char *picture, const struct tiled_cell *current);

/* Calls `paint` for each painted cell. A file that is missing, or is as it was extracted, has none.
 * `paths` has a bit for each that the layer sets. A
 * failure's message names the file and the cell. */
typedef bool paintmap_painter(void *context, unsigned x, unsigned y, struct tiled_cell cell, unsigned paths,
                              struct error *err);
bool paintmap_read(const char *folder, const struct paintmap_form *form, paintmap_painter *paint,
                   void *context, struct error *err);

#endif
