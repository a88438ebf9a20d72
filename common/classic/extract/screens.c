#include "classic/extract/screens.h"

#include <stdlib.h>
#include <string.h>

#include "classic/extract/act.h"
#include "classic/extract/draw.h"
#include "classic/level/loader.h"

enum { MOST_CELLS = 64 * 64, SQUARE_PX = 8 };

struct scene {
	uint8_t vram[MD_TILES * MD_TILE_BYTES], moving[MD_TILES * MD_TILE_BYTES], cells[2 * MOST_CELLS];
	uint16_t colours[MD_COLOURS];
};

static bool follow(const struct classic_source *source, struct classic_reference reference, size_t *at,
                   struct error *err)
{
	*at = source->tables->row[reference.table].at;
	return !reference.pointer ||
	       classic_follow_pointer(source, reference.table, 4 * (size_t)(reference.pointer - 1), at, err);
}

static bool load_tiles(struct scene *scene, const struct classic_source *source,
                       const struct classic_screen *screen, struct error *err)
{
	if (screen->cue)
		return classic_cue_load(scene->vram, source, screen->cue, err);
	size_t at, first = (size_t)screen->first_tile * MD_TILE_BYTES;
	struct decoded got;
	return follow(source, screen->tiles, &at, err) &&
	       md_decode_at(classic_decoder(screen->form), source->rom, "tiles", at, scene->vram + first,
	                    sizeof scene->vram - first, &got, err);
}

static bool load_runs(struct scene *scene, const struct classic_source *source,
                      const struct classic_screen *screen, struct error *err)
{
	size_t at;
	struct decoded got;
	if (!screen->runs)
		return true;
	if (!follow(source, screen->moving, &at, err) ||
	    !md_decode_at(kosinski_decode, source->rom, "tiles", at, scene->moving, sizeof scene->moving,
	                  &got, err))
		return false;
	for (const struct classic_tile_run *run = screen->runs; run->count; run++)
		memcpy(scene->vram + (size_t)run->to * MD_TILE_BYTES,
		       scene->moving + (size_t)run->from * MD_TILE_BYTES, (size_t)run->count * MD_TILE_BYTES);
	return true;
}

static bool load_colours(struct scene *scene, const struct classic_source *source,
                         const struct classic_screen_colours *colours, size_t step, struct error *err)
{
	size_t at;
	struct slice words;
	if (!colours->count)
		return true;
	if (!follow(source, colours->from, &at, err) ||
	    !rom_slice(source->rom, "colours", at + colours->from.offset, 2 + step * (colours->count - 1),
	               &words, err))
		return false;
	for (size_t i = 0; i < colours->count; i++)
		scene->colours[colours->first + i] = be16(words.bytes + step * i);
	return true;
}

static bool load_scene(struct scene *scene, const struct classic_source *source,
                       const struct classic_screen *screen, struct error *err)
{
	size_t at;
	struct decoded got;
	bool ok = follow(source, screen->cells, &at, err) &&
	          md_decode_at(enigma_decode, source->rom, "cells", at, scene->cells, sizeof scene->cells,
	                       &got, err) &&
	          load_tiles(scene, source, screen, err) && load_runs(scene, source, screen, err);
	for (size_t i = 0; ok && i < screen->palettes; i++)
		ok = classic_palette_load(scene->colours, source, screen->palette[i], err);
	for (size_t i = 0; ok && i < COUNT_OF(screen->colours); i++)
		ok = load_colours(scene, source, &screen->colours[i], 2, err);
	return ok && load_colours(scene, source, &screen->flat, 0, err);
}

static bool is_found(const struct classic_source *source, const struct classic_screen *screen)
{
	const struct classic_reference parts[] = { screen->cells,           screen->tiles,
		                                   screen->moving,          screen->colours[0].from,
		                                   screen->colours[1].from, screen->flat.from };
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		if (parts[i].table && !classic_has_table(source, parts[i].table))
			return false;
	return true;
}

static unsigned cell_at(const struct scene *scene, const struct classic_screen *screen, size_t index)
{
	return (be16(scene->cells + screen->cells.offset + 2 * index) + screen->added) & UINT16_MAX;
}

static void write_scene(struct extraction *x, const struct scene *scene, const struct classic_screen *screen)
{
	size_t width = screen->width, count = width * screen->height;
	struct output out;
	FILE *stream = output_file_name(&out, x, "screens/%s.txt", screen->name) ? output_open(&out) : NULL;
	if (stream) {
		fprintf(stream, "size %zu %u\n", width, screen->height);
		for (size_t i = 0; i < count; i++)
			fprintf(stream, "%04x%c", cell_at(scene, screen, i), (i + 1) % width ? ' ' : '\n');
		output_close(&out);
	}
	struct image picture;
	if (!output_file_name(&out, x, "screens/%s.png", screen->name) ||
	    !extraction_canvas(&picture, x, 8 * width, 8 * (size_t)screen->height))
		return;
	draw_set_palette(&picture, scene->colours);
	for (size_t i = 0; i < (size_t)screen->behind.width * screen->behind.height; i++)
		draw_cell(&picture, 8 * (screen->behind.column + i % screen->behind.width),
		          8 * (screen->behind.row + i / screen->behind.width), scene->vram,
		          be16(scene->cells + 2 * i));
	for (size_t i = 0; i < count; i++)
		draw_cell(&picture, 8 * (i % width), 8 * (i / width), scene->vram, cell_at(scene, screen, i));
	output_image(&out, &picture);
	free(picture.pixels);
}

void classic_write_screens(struct extraction *x, const struct classic_source *source,
                           const struct classic_screen *screens, size_t count)
{
	for (const struct classic_screen *screen = screens; screen < screens + count; screen++) {
		if (!is_found(source, screen))
			continue;
		struct scene *scene = extraction_allocate(x, sizeof *scene);
		struct error err;
		if (scene && load_scene(scene, source, screen, &err)) {
			write_scene(x, scene, screen);
		} else if (scene) {
			error_prefix(&err, "screen %s", screen->name);
			extraction_damaged(x, &err);
		}
		free(scene);
	}
}

/* NULL for an empty square, and for one that the game does not know. */
static const struct classic_square *square_of(const struct classic_grid *grid, size_t index)
{
	for (const struct classic_square *square = grid->squares; square->name; square++)
		if (grid->bytes[index] >= square->first && grid->bytes[index] <= square->last)
			return square;
	return NULL;
}

/* A pixel's index is its square's byte. */
static void write_plan(struct output *out, const struct classic_grid *grid)
{
	struct image plan = { grid->side, grid->side, IMAGE_INDEXED, .colours = 256,
		              .pixels = (uint8_t *)grid->bytes };
	for (size_t i = 0; i < plan.colours; i++)
		plan.palette[i][3] = UINT8_MAX;
	for (const struct classic_square *square = grid->squares; square->name; square++)
		for (size_t i = square->first; i <= square->last; i++)
			put_be32(plan.palette[i], square->colour << 8 | UINT8_MAX);
	struct error err;
	if (!image_save(out->path, &plan, SQUARE_PX, &err))
		extraction_failed(out->x, out->path, &err);
}

static void write_squares(FILE *stream, const struct classic_grid *grid)
{
	fprintf(stream, "kind\tname\tcolumn\trow\n-\tstart\t%u\t%u\n", grid->start_column, grid->start_row);
	for (size_t i = 0; i < (size_t)grid->side * grid->side; i++) {
		const struct classic_square *square = square_of(grid, i);
		if (grid->bytes[i])
			fprintf(stream, "%u\t%s\t%zu\t%zu\n", grid->bytes[i],
			        square ? square->name : "unknown", i % grid->side, i / grid->side);
	}
}

void classic_write_grid(struct extraction *x, const char *folder, const struct classic_grid *grid)
{
	struct output out;
	FILE *stream = extraction_wants(x, EXTRACT_OBJECTS) ? act_open(&out, x, folder, "objects.tsv") : NULL;
	if (stream) {
		write_squares(stream, grid);
		output_close(&out);
	}
	if (!extraction_wants(x, EXTRACT_MAP))
		return;
	stream = act_open(&out, x, folder, "layout.txt");
	if (stream) {
		for (size_t i = 0; i < (size_t)grid->side * grid->side; i++)
			fprintf(stream, "%02x%c", grid->bytes[i], (i + 1) % grid->side ? ' ' : '\n');
		output_close(&out);
	}
	if (output_file_name(&out, x, "%s/layout.png", folder))
		write_plan(&out, grid);
}

void classic_special_damaged(struct extraction *x, unsigned number, struct error *err)
{
	error_prefix(err, "special stage %u", number + 1);
	extraction_damaged(x, err);
}
