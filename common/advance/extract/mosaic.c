#include "advance/extract/mosaic.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = ADV_METATILE_PX };

bool mosaic_make_metatiles(struct image *canvas, struct extractor *x, size_t count, size_t columns)
{
	return extraction_canvas(canvas, &x->files, columns * SIDE, (count + columns - 1) / columns * SIDE);
}

void mosaic_cell_place(const struct image *canvas, size_t index, int *left, int *top)
{
	size_t columns = canvas->width / SIDE;
	size_t metatile = index / ADV_METATILE_CELLS;
	*left = (int)(metatile % columns * SIDE + index % ADV_METATILE_TILES * 8);
	*top = (int)(metatile / columns * SIDE + index % ADV_METATILE_CELLS / ADV_METATILE_TILES * 8);
}

static void overlay(uint8_t *restrict to, const uint8_t *restrict from)
{
	for (size_t i = 0; i < SIDE; i++)
		to[i] = (uint8_t)(from[i] | (to[i] & -(from[i] == 0)));
}

static void draw_band(struct image *band, const struct mosaic_layer *layer, size_t row, bool over)
{
	for (size_t column = 0; row < layer->height && column < layer->width && column < band->width / SIDE;
	     column++) {
		const uint8_t *from = layer->metatiles->pixels +
		                      (size_t)layer->map[row * layer->width + column] * SIDE * SIDE;
		uint8_t *to = band->pixels + column * SIDE;
		for (size_t y = 0; y < SIDE; y++, from += SIDE, to += band->width) {
			if (over)
				overlay(to, from);
			else
				memcpy(to, from, SIDE);
		}
	}
}

void mosaic_draw_band(struct image *band, const struct mosaic *mosaic, size_t row)
{
	draw_band(band, &mosaic->layer[0], row, false);
	if (mosaic->layer[1].map)
		draw_band(band, &mosaic->layer[1], row, true);
	if (mosaic->decorate)
		mosaic->decorate(mosaic->context, band, (int)row * SIDE);
}

void mosaic_write(struct output *out, const struct mosaic *mosaic)
{
	struct image shape = *mosaic->palette;
	struct image band;
	struct error err;
	shape.width = mosaic->layer[0].width * SIDE;
	shape.height = mosaic->layer[0].height * SIDE;
	if (!extraction_canvas(&band, out->x, shape.width, SIDE))
		return;
	struct image_writer *writer = image_begin(out->path, &shape, 1, &err);
	for (size_t row = 0; writer && row < mosaic->layer[0].height; row++) {
		mosaic_draw_band(&band, mosaic, row);
		for (size_t y = 0; y < SIDE; y++)
			image_put_row(writer, band.pixels + y * band.width);
	}
	if (!writer || !image_end(writer, &err))
		extraction_failed(out->x, out->path, &err);
	free(band.pixels);
}
