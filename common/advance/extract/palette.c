/* Colours as a GIMP palette, and as a picture of swatches. */
#include <stdlib.h>
#include <string.h>

#include "advance/extract/canvas.h"

enum { SWATCH_PX = 16 };

void output_palette(struct output *out, struct slice colours)
{
	FILE *stream = output_open(out);
	if (!stream)
		return;
	const char *name = strrchr(out->path, '/') + 1;
	fprintf(stream, "GIMP Palette\nName: %.*s\nColumns: %d\n#\n", (int)strcspn(name, "."), name,
	        ADV_BANK);
	for (size_t i = 0; i < colours.len / 2; i++) {
		uint8_t rgba[4];
		canvas_rgba(rgba, le16(colours.bytes + 2 * i));
		fprintf(stream, "%3u %3u %3u\t%zu:%zu\n", rgba[0], rgba[1], rgba[2], i / ADV_BANK,
		        i % ADV_BANK);
	}
	output_close(out);
}

void output_swatches(struct output *out, struct slice colours)
{
	size_t rows = (colours.len / 2 + ADV_BANK - 1) / ADV_BANK;
	struct image image = { .width = ADV_BANK, .height = (uint32_t)rows, .format = IMAGE_RGBA };
	image.pixels = extract_allocate(out->x, rows * ADV_BANK * IMAGE_RGBA);
	for (size_t i = 0; image.pixels && i < colours.len / 2; i++)
		canvas_rgba(image.pixels + i * IMAGE_RGBA, le16(colours.bytes + 2 * i));
	struct error err;
	if (image.pixels && !image_save(out->path, &image, SWATCH_PX, &err))
		extract_failed(out->x, out->path, &err);
	free(image.pixels);
}
