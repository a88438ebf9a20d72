/* An act's text files, as onsoku-md-folder(5) and romextract(1) describe them. */
#include "classic/extract/act.h"

FILE *act_open(struct output *out, struct extraction *x, const char *folder, const char *name)
{
	return output_file_name(out, x, "%s%s%s", folder, folder[0] ? "/" : "", name) ? output_open(out)
	                                                                              : NULL;
}

static void write_chunks(FILE *stream, const struct classic_level *level)
{
	size_t side = level->chunk_side;
	for (size_t chunk = level->generation == CLASSIC_SONIC1; chunk < level->chunk_count; chunk++) {
		fprintf(stream, "chunk %zu\n", chunk);
		for (size_t i = 0; i < side * side; i++)
			fprintf(stream, "%04x%c", level->chunks[chunk * side * side + i],
			        (i + 1) % side ? ' ' : '\n');
	}
}

void act_write_zone_text(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct output out;
	FILE *stream = act_open(&out, f->x, f->zone_folder, "chunks.txt");
	if (stream) {
		write_chunks(stream, level);
		output_close(&out);
	}
	stream = act_open(&out, f->x, f->zone_folder, "blocks.txt");
	if (!stream)
		return;
	fprintf(stream, "tiles %u\n", level->tile_count);
	for (unsigned block = 0; block < level->block_count; block++) {
		const uint16_t *cell = level->blocks[block];
		fprintf(stream, "block %u\t%04x %04x %04x %04x\n", block, cell[0], cell[1], cell[2], cell[3]);
	}
	output_close(&out);
}

void act_write_zone_collision(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct output out;
	FILE *stream = act_open(&out, f->x, f->zone_folder, "collision.txt");
	if (!stream)
		return;
	fprintf(stream, "# block\tshape%s\n", level->path_count > 1 ? "\ton the second path" : "");
	unsigned count = level->generation == CLASSIC_SONIC1 ? level->block_count : CLASSIC_MAX_BLOCKS;
	for (unsigned block = 0; block < count; block++) {
		if (!level->shape_of[0][block] && !level->shape_of[1][block])
			continue;
		fprintf(stream, "%u", block);
		for (size_t path = 0; path < level->path_count; path++)
			fprintf(stream, "\t%u", level->shape_of[path][block]);
		fputc('\n', stream);
	}
	output_close(&out);
}

void act_write_shapes(const struct act_files *f)
{
	struct output out;
	FILE *stream = act_open(&out, f->x, "", "shapes.txt");
	if (!stream)
		return;
	fputs("# shape\tangle\theights, left to right\twidths, top to bottom\n", stream);
	for (unsigned shape = 0; shape < CLASSIC_SHAPES; shape++) {
		fprintf(stream, "%u\t%u", shape, f->level->angles[shape]);
		for (size_t i = 0; i < CLASSIC_BLOCK_PX; i++)
			fprintf(stream, "%c%d", i ? ' ' : '\t', f->level->heights[shape][i]);
		for (size_t i = 0; i < CLASSIC_BLOCK_PX; i++)
			fprintf(stream, "%c%d", i ? ' ' : '\t', f->level->widths[shape][i]);
		fputc('\n', stream);
	}
	output_close(&out);
}

void act_write_objects(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct output out;
	FILE *stream = act_open(&out, f->x, f->folder, "objects.tsv");
	if (!stream)
		return;
	fprintf(stream, "act\tlist\tkind\tname\tx\ty\tsubtype\tflip_x\tflip_y\t%s\n",
	        level->generation == CLASSIC_SONIC3 ? "any_height" : "remember");
	for (const struct classic_object *o = level->objects; o < level->objects + level->object_count; o++)
		fprintf(stream, "%s\tobjects\t%u\t%s\t%u\t%u\t%u\t%d\t%d\t%d\n", f->act->name, o->kind,
		        classic_kind_name(f->kind_names, o->kind).text, o->x, o->y, o->subtype, o->flip_x,
		        o->flip_y, o->marked);
	for (const struct classic_point *ring = level->rings; ring < level->rings + level->ring_count; ring++)
		fprintf(stream, "%s\trings\t0\tring\t%u\t%u\t0\t0\t0\t0\n", f->act->name, ring->x, ring->y);
	output_close(&out);
}

void act_write_cycles(const struct act_files *f)
{
	const struct classic_level *level = f->level;
	struct output out;
	FILE *stream = level->cycle_count ? act_open(&out, f->x, f->folder, "cycles.tsv") : NULL;
	if (!stream)
		return;
	fputs("palette\tcolour\tduration\tsteps\n", stream);
	for (const struct classic_cycle *c = level->cycles; c < level->cycles + level->cycle_count; c++) {
		for (size_t i = 0; i < c->count; i++) {
			fprintf(stream, "%s\t%zu\t%u", c->under_water ? "water" : "dry", c->first + i,
			        c->refreshes);
			for (size_t step = 0; step < c->steps; step++) {
				uint8_t rgba[4];
				md_read_colour(rgba, f->rom->bytes + c->at + step * c->stride + 2 * i);
				fprintf(stream, "%c#%02x%02x%02x", step ? ' ' : '\t', rgba[0], rgba[1],
				        rgba[2]);
			}
			fputc('\n', stream);
		}
	}
	output_close(&out);
}
