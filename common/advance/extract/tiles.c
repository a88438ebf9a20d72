/* Tiles, cells and palettes of levels and of the other tilemaps. */
#include <stdlib.h>

#include "advance/data/reach.h"
#include "advance/extract/canvas.h"

enum { TILE_COLUMNS = 32, MAX_TILEMAPS = 256 };

static void write_tiles(struct extractor *x, const char *folder, const char *name,
                        const struct adv_tilemap *t, const struct adv_tilemap *colours)
{
	size_t size = adv_tile_bytes(t->deep);
	size_t count = adv_tilemap_tile_bytes(t) / size;
	struct output out;
	struct image canvas;
	if (!count || !output_file_name(&out, &x->files, "%s/%s", folder, name) ||
	    !extraction_canvas(&canvas, &x->files, (size_t)TILE_COLUMNS * 8,
	                       (count + TILE_COLUMNS - 1) / TILE_COLUMNS * 8))
		return;
	canvas_set_tilemap_palette(&canvas, colours);
	uint8_t bank[ADV_MAX_STORED_TILES];
	adv_tilemap_banks(t, bank);
	for (int i = 0; i < (int)count; i++)
		canvas_tile(&canvas, canvas_cell_spot(i % TILE_COLUMNS * 8, i / TILE_COLUMNS * 8, 0),
		            t->tiles + (size_t)i * size, bank[i], t->deep);
	output_image(&out, &canvas);
	free(canvas.pixels);
}

static void write_cells(struct extractor *x, const char *folder, const char *name,
                        const struct adv_tilemap *t)
{
	struct output out;
	FILE *stream = output_file_name(&out, &x->files, "%s/%s", folder, name) ? output_open(&out) : NULL;
	if (!stream)
		return;
	fprintf(stream, "# A cell is its tile + 0400 if mirrored + 0800 if upside down + 1000 x its bank.\n");
	fprintf(stream, "tiles %zu\n", t->tiles_size / adv_tile_bytes(t->deep));
	if (t->anim_size || t->anim_frames || t->anim_delay)
		fprintf(stream, "animated %u %u %u\n", t->anim_size / ADV_TILE_BYTES, t->anim_frames,
		        t->anim_delay);
	if (t->first_colour)
		fprintf(stream, "first-colour %u\n", t->first_colour);
	if (!t->metatile_count)
		fprintf(stream, "size %u %u\n", t->width, t->height);
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++) {
		if (t->metatile_count && i % ADV_METATILE_CELLS == 0)
			fprintf(stream, "\nmetatile %zu\n", i / ADV_METATILE_CELLS);
		fprintf(stream, "%04x%c", adv_tilemap_cell(t, i), (i + 1) % t->width ? ' ' : '\n');
	}
	output_close(&out);
}

static void write_palette(struct extractor *x, const char *folder, const struct adv_tilemap *t)
{
	struct slice colours = { t->palette, 2 * (size_t)t->colour_count };
	struct output out;
	if (colours.len && output_file_name(&out, &x->files, "%s/palette.gpl", folder))
		output_palette(&out, colours);
	if (colours.len && extract_wants(x, EXTRACT_PALETTES) &&
	    output_file_name(&out, &x->files, "%s/palette.png", folder))
		output_swatches(&out, colours);
}

void extract_picture(struct extractor *x, const char *folder, const char *name, const struct adv_tilemap *t,
                     const struct adv_tilemap *colours)
{
	struct output out;
	struct image canvas;
	if (!output_file_name(&out, &x->files, "%s/%s", folder, name) ||
	    !extraction_canvas(&canvas, &x->files, (size_t)t->width * 8, (size_t)t->height * 8))
		return;
	canvas_set_tilemap_palette(&canvas, colours);
	for (int i = 0; i < t->width * t->height; i++)
		canvas_cell(&canvas, i % t->width * 8, i / t->width * 8, t, adv_tilemap_cell(t, (size_t)i));
	output_image(&out, &canvas);
	free(canvas.pixels);
}

void extract_level_tiles(struct extractor *x, unsigned number)
{
	struct adv_tilemap planes = adv_level_planes(&x->level[number]);
	const struct adv_tilemap *background = &x->level[number].layer[ADV_LAYER_BACKGROUND];
	write_tiles(x, x->folder[number], "tiles.png", &planes, &planes);
	write_cells(x, x->folder[number], "metatiles.txt", &planes);
	write_tiles(x, x->folder[number], "background-tiles.png", background, &planes);
	write_cells(x, x->folder[number], "background.txt", background);
}

void extract_level_palette(struct extractor *x, unsigned number)
{
	write_palette(x, x->folder[number], &x->level[number].layer[ADV_LAYER_FRONT]);
}

size_t extract_tilemap_count(const struct extractor *x)
{
	size_t count = x->tables->row[ADV_TABLE_TILEMAPS].count;
	return count < MAX_TILEMAPS ? count : MAX_TILEMAPS;
}

void extract_tilemaps(struct extractor *x)
{
	for (unsigned i = ADV_LEVEL_COUNT * ADV_LAYER_COUNT; i < extract_tilemap_count(x); i++) {
		struct adv_tilemap t;
		struct error err;
		if (adv_entry_is_blank(x->rom, x->tables, ADV_TABLE_TILEMAPS, i))
			continue;
		if (!adv_tilemap_load(&t, x->rom, x->tables, i, &err)) {
			extraction_damaged(&x->files, &err);
			continue;
		}
		char folder[NAME_MAX];
		snprintf(folder, sizeof folder, "tilemaps/%s", adv_tilemap_name(i).text);
		if (extract_wants(x, EXTRACT_TILES) || extract_wants(x, EXTRACT_PALETTES))
			write_palette(x, folder, &t);
		if (!extract_wants(x, EXTRACT_TILES))
			continue;
		write_tiles(x, folder, "tiles.png", &t, &t);
		write_cells(x, folder, "cells.txt", &t);
		extract_picture(x, folder, "picture.png", &t, &t);
	}
}
