#include "io/cutout.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"

enum { MOST_INDEXED = 256 };

bool cutout_make(struct cutout *c, struct extraction *x, int left, int top, int right, int bottom)
{
	*c = (struct cutout){ left, top, max32(right - left, 0), max32(bottom - top, 0), NULL, NULL };
	size_t count =
		((size_t)c->width * (size_t)c->height + 2) & ~(size_t)1; /* which aligns what follows */
	bool has_origins = origins_are_followed();
	c->pixels = extraction_allocate(x, count * (sizeof *c->pixels + has_origins * sizeof *c->origin));
	if (c->pixels && has_origins)
		c->origin = (void *)(c->pixels + count);
	return c->pixels;
}

static uint16_t *row_of(const struct cutout *c, int y)
{
	return c->pixels + (size_t)y * (size_t)c->width;
}

void cutout_trim(struct cutout *c)
{
	int left = c->width, right = 0, top = c->height, bottom = 0;
	for (int y = 0; c->pixels && y < c->height; y++) {
		for (int x = 0; x < c->width; x++) {
			if (row_of(c, y)[x]) {
				left = min32(left, x);
				right = max32(right, x + 1);
				top = min32(top, y);
				bottom = y + 1;
			}
		}
	}
	struct cutout inner = {
		c->left + left, c->top + top, right - left, bottom - top, c->pixels, c->origin
	};
	if (right == 0) {
		free(c->pixels);
		inner = (struct cutout){ 0 };
	}
	for (int y = 0; y < inner.height; y++)
		memmove(row_of(&inner, y), row_of(c, top + y) + left,
		        (size_t)inner.width * sizeof *c->pixels);
	for (int y = 0; inner.origin && y < inner.height; y++)
		memmove(inner.origin + (ptrdiff_t)y * inner.width,
		        c->origin + (ptrdiff_t)(top + y) * c->width + left,
		        (size_t)inner.width * sizeof *c->origin);
	*c = inner;
}

bool cutout_equals(const struct cutout *a, const struct cutout *b, bool mirrored)
{
	if (a->width != b->width || a->height != b->height)
		return false;
	for (int y = 0; y < a->height; y++)
		for (int x = 0; x < a->width; x++)
			if (row_of(a, y)[x] != row_of(b, y)[mirrored ? a->width - 1 - x : x])
				return false;
	return true;
}

void cutout_paste(struct cutout *onto, const struct cutout *c, int x, int y)
{
	int left = x + c->left - onto->left, top = y + c->top - onto->top;
	for (int v = max32(-top, 0); v < min32(c->height, onto->height - top); v++)
		for (int u = max32(-left, 0); u < min32(c->width, onto->width - left); u++)
			if (row_of(c, v)[u])
				row_of(onto, top + v)[left + u] = row_of(c, v)[u];
	for (int v = max32(-top, 0); c->origin && v < min32(c->height, onto->height - top); v++)
		for (int u = max32(-left, 0); u < min32(c->width, onto->width - left); u++)
			origin_cover(&onto->origin[(top + v) * onto->width + left + u],
			             c->origin[v * c->width + u]);
}

static uint8_t index_for(struct image *canvas, const uint8_t rgba[4])
{
	unsigned index = 1;
	while (index < canvas->colours && memcmp(canvas->palette[index], rgba, 4) != 0)
		index++;
	if (index == MOST_INDEXED)
		return MOST_INDEXED - 1;
	if (index >= canvas->colours) {
		memcpy(canvas->palette[index], rgba, 4);
		canvas->colours = index + 1;
	}
	return (uint8_t)index;
}

void cutout_draw(struct image *canvas, const struct cutout *c, int x, int y, cutout_colour *read)
{
	for (int v = 0; v < c->height; v++) {
		for (int u = 0; u < c->width; u++) {
			unsigned to_x = (unsigned)(x + c->left + u), to_y = (unsigned)(y + c->top + v);
			uint8_t rgba[4];
			if (!row_of(c, v)[u] || to_x >= canvas->width || to_y >= canvas->height)
				continue;
			read(rgba, row_of(c, v)[u] % CUTOUT_COLOURS);
			canvas->pixels[(size_t)to_y * canvas->width + to_x] = index_for(canvas, rgba);
		}
	}
}

/* What each colour becomes in the file: an index, or red, green and blue. */
struct inks {
	bool used[CUTOUT_COLOURS];
	uint8_t ink[CUTOUT_COLOURS][4];
};

static void choose_inks(struct inks *inks, struct image *shape, cutout_colour *read)
{
	unsigned count = 0;
	for (unsigned colour = 0; colour < CUTOUT_COLOURS; colour++)
		count += inks->used[colour];
	shape->format = count <= MOST_INDEXED ? IMAGE_INDEXED : IMAGE_RGB;
	for (unsigned colour = 0; colour < CUTOUT_COLOURS; colour++) {
		if (!inks->used[colour])
			continue;
		read(shape->format == IMAGE_RGB ? inks->ink[colour] : shape->palette[shape->colours],
		     (uint16_t)colour);
		if (shape->format == IMAGE_INDEXED)
			inks->ink[colour][0] = (uint8_t)shape->colours++;
	}
}

/* Much of a map is plain, so it is gone through in runs of pixels, and one that is the same as the run above
 * it is skipped. */
enum { RUN = 64 };

static size_t run_end(const struct cutout *band, size_t x)
{
	return x + RUN < (size_t)band->width ? x + RUN : (size_t)band->width;
}

static bool repeats_above(const struct cutout *band, size_t x, int y)
{
	return y > 0 && x + RUN <= (size_t)band->width &&
	       memcmp(row_of(band, y) + x, row_of(band, y - 1) + x, RUN * sizeof *band->pixels) == 0;
}

static void note_colours(struct inks *inks, const struct cutout *band)
{
	for (int y = 0; y < band->height; y++) {
		const uint16_t *from = row_of(band, y);
		for (size_t run = 0; run < (size_t)band->width; run += RUN)
			if (!repeats_above(band, run, y))
				for (size_t x = run, end = run_end(band, run); x < end; x++)
					inks->used[from[x] % CUTOUT_COLOURS] = true;
	}
}

static void put_run(uint8_t *restrict row, const struct inks *inks, const uint16_t *from, size_t count,
                    bool is_indexed)
{
	if (is_indexed)
		for (size_t x = 0; x < count; x++)
			row[x] = inks->ink[from[x] % CUTOUT_COLOURS][0];
	else
		for (size_t x = 0; x < count; x++)
			memcpy(row + x * IMAGE_RGB, inks->ink[from[x] % CUTOUT_COLOURS], IMAGE_RGB);
}

static void put_rows(struct image_writer *writer, const struct image *shape, const struct inks *inks,
                     const struct cutout *band, uint8_t *row)
{
	for (int y = 0; y < band->height && band->top + y < (int)shape->height; y++) {
		for (size_t run = 0; run < shape->width; run += RUN)
			if (!repeats_above(band, run, y))
				put_run(row + run * shape->format, inks, row_of(band, y) + run,
				        run_end(band, run) - run, shape->format == IMAGE_INDEXED);
		image_put_row(writer, row);
	}
}

void cutout_write_bands(struct output *out, int width, int height, int band_height,
                        cutout_band_painter *paint, const void *context, cutout_colour *read)
{
	struct image shape = { .width = (uint32_t)width, .height = (uint32_t)height };
	struct inks *inks = extraction_allocate(out->x, sizeof *inks);
	uint8_t *row = extraction_allocate(out->x, (size_t)width * IMAGE_RGB);
	struct cutout band = { 0 };
	struct error err;
	if (inks && row && cutout_make(&band, out->x, 0, 0, width, band_height)) {
		for (band.top = 0; band.top < height; band.top += band_height) {
			paint(context, &band);
			note_colours(inks, &band);
		}
		choose_inks(inks, &shape, read);
		struct image_writer *writer = image_begin(out->path, &shape, 1, &err);
		for (band.top = 0; writer && band.top < height; band.top += band_height) {
			paint(context, &band);
			put_rows(writer, &shape, inks, &band, row);
		}
		if (!writer || !image_end(writer, &err))
			extraction_failed(out->x, out->path, &err);
	}
	free(band.pixels);
	free(row);
	free(inks);
}
