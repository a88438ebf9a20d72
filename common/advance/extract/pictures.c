/* Pictures of a level: each plane, the whole, and the whole with its objects. */
#include <stdlib.h>
#include <string.h>

#include "advance/extract/chart.h"

static bool draw_metatiles(struct image *canvas, struct extractor *x, const struct adv_tilemap *t,
                           const struct adv_tilemap *colours, size_t columns)
{
	if (!mosaic_make_metatiles(canvas, x, t->metatile_count, columns))
		return false;
	canvas_set_tilemap_palette(canvas, colours);
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++) {
		int left;
		int top;
		mosaic_cell_place(canvas, i, &left, &top);
		canvas_cell(canvas, left, top, t, adv_tilemap_cell(t, i));
	}
	return true;
}

/* The colour that the background starts with stands in for it. */
static void set_sky(struct image *palette, const struct adv_tilemap *background)
{
	uint8_t index = 0;
	canvas_cell(&(struct image){ .width = 1, .height = 1, .pixels = &index }, 0, 0, background,
	            adv_tilemap_cell(background, 0));
	memmove(palette->palette[0], palette->palette[index], 3);
	palette->palette[0][3] = UINT8_MAX;
}

static void write_mosaics(struct extractor *x, unsigned number, struct image metatiles[2])
{
	const struct adv_tilemap *plane = x->level[number].layer;
	struct mosaic_layer layer[2];
	struct output out;
	for (size_t i = 0; i < 2; i++) {
		layer[i] = (struct mosaic_layer){ plane[i].map, plane[i].map_width, plane[i].map_height,
			                          &metatiles[i] };
		if (output_file_name(&out, &x->files, "%s/%s.png", x->folder[number],
		                     i == ADV_LAYER_BACK ? "back" : "front"))
			mosaic_write(&out,
			             &(struct mosaic){ .layer = { layer[i] }, .palette = &metatiles[i] });
	}
	struct image palette = metatiles[ADV_LAYER_FRONT];
	set_sky(&palette, &plane[ADV_LAYER_BACKGROUND]);
	struct mosaic whole = { .layer = { layer[ADV_LAYER_BACK], layer[ADV_LAYER_FRONT] },
		                .palette = &palette };
	if (output_file_name(&out, &x->files, "%s/act.png", x->folder[number]))
		mosaic_write(&out, &whole);
	if (output_file_name(&out, &x->files, "%s/act-objects.png", x->folder[number]))
		chart_write(&out, number, &whole);
}

void extract_level_pictures(struct extractor *x, unsigned number)
{
	const struct adv_tilemap *layer = x->level[number].layer;
	struct adv_tilemap planes = adv_level_planes(&x->level[number]);
	struct output out;
	struct image tileset;
	if (output_file_name(&out, &x->files, "%s/metatiles.png", x->folder[number]) &&
	    draw_metatiles(&tileset, x, &planes, &planes, MOSAIC_TILESET_COLUMNS)) {
		output_image(&out, &tileset);
		free(tileset.pixels);
	}
	extract_picture(x, x->folder[number], "background.png", &layer[ADV_LAYER_BACKGROUND], &planes);

	struct image metatiles[2] = { 0 };
	if (draw_metatiles(&metatiles[0], x, &layer[0], &planes, 1) &&
	    draw_metatiles(&metatiles[1], x, &layer[1], &planes, 1))
		write_mosaics(x, number, metatiles);
	free(metatiles[0].pixels);
	free(metatiles[1].pixels);
}
