/* The sheets of an act's tiles, blocks, animations and colours. */
#include <stdlib.h>

#include "classic/extract/act.h"
#include "classic/extract/draw.h"

enum { COLUMNS = 16 };

static size_t rows_for(size_t count)
{
	return count ? (count + COLUMNS - 1) / COLUMNS : 1;
}

static void finish(struct output *out, struct image *sheet, const struct classic_level *level)
{
	draw_set_palette(sheet, level->palette);
	output_image(out, sheet);
	free(sheet->pixels);
}

void act_write_tiles(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct output out;
	struct image sheet;
	if (!output_file_name(&out, f->x, "%s/tiles.png", f->zone_folder) ||
	    !extraction_canvas(&sheet, f->x, 8 * (size_t)COLUMNS, 8 * rows_for(level->tile_count)))
		return;
	uint16_t line_of[MD_TILES];
	classic_choose_lines(line_of, level);
	for (size_t tile = 0; tile < level->tile_count; tile++)
		draw_cell(&sheet, 8 * (tile % COLUMNS), 8 * (tile / COLUMNS), level->vram,
		          (unsigned)tile | line_of[tile]);
	finish(&out, &sheet, level);
}

void act_write_blocks(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct output out;
	struct image sheet;
	if (!output_file_name(&out, f->x, "%s/blocks.png", f->folder) ||
	    !extraction_canvas(&sheet, f->x, (size_t)CLASSIC_BLOCK_PX * COLUMNS,
	                       CLASSIC_BLOCK_PX * rows_for(level->block_count)))
		return;
	for (size_t block = 0; block < level->block_count; block++)
		draw_block(&sheet, CLASSIC_BLOCK_PX * (block % COLUMNS), CLASSIC_BLOCK_PX * (block / COLUMNS),
		           level, (struct classic_cell){ .block = (uint16_t)block });
	finish(&out, &sheet, level);
}

/* A row for each frame. */
static void write_animation(const struct act_files *f, const struct classic_animation *animation,
                            const uint16_t line_of[MD_TILES])
{
	struct output out;
	struct image sheet;
	if (!output_file_name(&out, f->x, "%s/animated-%03x.png", f->folder, animation->tile) ||
	    !extraction_canvas(&sheet, f->x, 8 * (size_t)animation->tile_count,
	                       8 * (size_t)animation->frame_count))
		return;
	uint8_t *tiles = extraction_allocate(f->x, (size_t)animation->tile_count * MD_TILE_BYTES);
	for (unsigned frame = 0; tiles && frame < animation->frame_count; frame++) {
		classic_animation_tiles(tiles, animation, frame, f->rom);
		for (unsigned i = 0; i < animation->tile_count; i++)
			draw_cell(&sheet, 8 * (size_t)i, 8 * (size_t)frame, tiles,
			          i | line_of[animation->tile + i]);
	}
	free(tiles);
	finish(&out, &sheet, f->level);
}

void act_write_animations(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	const struct classic_animation *end = level->animations + level->animation_count;
	uint16_t line_of[MD_TILES];
	classic_choose_lines(line_of, level);
	for (const struct classic_animation *a = level->animations; a < end; a++)
		write_animation(f, a, line_of);
	struct output out;
	FILE *stream = level->animation_count ? act_open(&out, f->x, f->folder, "animated.tsv") : NULL;
	if (!stream)
		return;
	fputs("tile\ttiles\tdurations\n", stream);
	for (const struct classic_animation *a = level->animations; a < end; a++) {
		fprintf(stream, "0x%03x\t%u", a->tile, a->tile_count);
		for (size_t i = 0; i < a->frame_count; i++)
			fprintf(stream, "%c%d", i ? ' ' : '\t', a->frame[i].refreshes + 1);
		fputc('\n', stream);
	}
	output_close(&out);
}

static void write_swatches(const struct act_files *f, const char *name, const uint16_t colours[MD_COLOURS])
{
	uint8_t bytes[2 * MD_COLOURS];
	for (size_t i = 0; i < MD_COLOURS; i++)
		put_be16(bytes + 2 * i, colours[i]);
	struct output out;
	if (output_file_name(&out, f->x, "%s/%s.png", f->folder, name))
		output_colour_picture(&out, (struct slice){ bytes, sizeof bytes }, md_read_colour);
}

void act_write_swatches(const struct act_files *f)
{
	write_swatches(f, "palette", f->level->palette);
	if (f->level->has_water)
		write_swatches(f, "palette-water", f->level->water_palette);
}
