/* The UI graphics, each as a picture of glyphs, a palette and its settings. */
#include <stdlib.h>

#include "advance/extract/canvas.h"

enum { WIDEST = 256 };

static void write_picture(struct output *out, const struct adv_ui_graphic *g, int glyphs,
                          struct slice palette)
{
	int width = g->width * 8;
	int height = g->height * 8;
	int columns = glyphs < WIDEST / width ? glyphs : WIDEST / width;
	struct image canvas;
	if (!extraction_canvas(&canvas, out->x, (size_t)columns * (size_t)width,
	                       (size_t)((glyphs + columns - 1) / columns) * (size_t)height))
		return;
	uint16_t colour[ADV_BANK];
	for (size_t i = 0; i < ADV_BANK; i++)
		colour[i] = le16(palette.bytes + 2 * i);
	canvas_set_palette(&canvas, colour, ADV_BANK);
	int each = g->width * g->height;
	for (int tile = 0; tile < glyphs * each; tile++) {
		int left = tile / each % columns * width + tile % g->width * 8;
		int top = tile / each / columns * height + tile % each / g->width * 8;
		canvas_tile(&canvas, canvas_cell_spot(left, top, 0),
		            extractor_of(out)->rom->bytes + g->tiles_at + (size_t)tile * ADV_TILE_BYTES, 0,
		            false);
	}
	output_image(out, &canvas);
	free(canvas.pixels);
}

static void write_graphic(struct extractor *x, const char *name, const struct adv_ui_graphic *g, int glyphs)
{
	static const uint8_t black[2 * ADV_BANK];
	struct slice palette = { g->palette_at ? x->rom->bytes + g->palette_at : black, sizeof black };
	struct output out;
	if (output_file_name(&out, &x->files, "ui/%s.gpl", name))
		output_palette(&out, palette);
	if (!extract_wants(x, EXTRACT_SPRITES))
		return;
	if (output_file_name(&out, &x->files, "ui/%s.png", name))
		write_picture(&out, g, glyphs, palette);
	FILE *stream = output_file_name(&out, &x->files, "ui/%s.txt", name) ? output_open(&out) : NULL;
	if (!stream)
		return;
	fprintf(stream, "glyph %d %d\ncount %d\n", g->width * 8, g->height * 8, glyphs);
	output_close(&out);
}

void extract_ui(struct extractor *x)
{
	for (unsigned i = 0; i < ADV_UI_COUNT; i++) {
		struct adv_ui_graphic graphic;
		struct error err;
		if (!adv_ui_graphic_load(&graphic, x->rom, x->tables, i, &err))
			extraction_damaged(&x->files, &err);
		size_t glyphs = adv_ui_glyph_count(x->rom, &graphic);
		if (glyphs)
			write_graphic(x, adv_ui_name(i).text, &graphic, (int)glyphs);
	}
}
