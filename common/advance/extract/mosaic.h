/* A picture of a whole level, put together from pictures of its metatiles a band at a time. */
#ifndef ADVANCE_EXTRACT_MOSAIC_H
#define ADVANCE_EXTRACT_MOSAIC_H

#include "advance/extract/canvas.h"

struct mosaic_layer {
	const uint8_t *map;
	unsigned width, height;        /* metatiles */
	const struct image *metatiles; /* one below the other */
};

struct mosaic {
	struct mosaic_layer layer[2]; /* the second, if it has a map, is drawn over the first */
	const struct image *palette;
	/* NULL, or draws on a band whose first row is row `top` of the level. */
	void (*decorate)(const void *context, struct image *band, int top);
	const void *context;
};

/* One row of metatiles, on a picture of that size. */
void mosaic_draw_band(struct image *band, const struct mosaic *mosaic, size_t row);
void mosaic_write(struct output *out, const struct mosaic *mosaic);

/* A picture with room for `count` metatiles, `columns` to a row. */
bool mosaic_make_metatiles(struct image *canvas, struct extractor *x, size_t count, size_t columns);

/* Where cell `index` of a run of metatiles lies in such a picture. */
void mosaic_cell_place(const struct image *canvas, size_t index, int *left, int *top);

enum { MOSAIC_TILESET_COLUMNS = 16 /* in the picture that Tiled uses */ };

#endif
