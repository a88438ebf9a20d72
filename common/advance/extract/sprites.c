/* Each animation's files, and a sheet for each character. */
#include <stdlib.h>
#include <unistd.h>

#include "advance/extract/sheet.h"
#include "io/previews.h"

static void write_cel(FILE *stream, const struct sheet *sheet, int index)
{
	const struct adv_cel *cel = &sheet->part->art.cel[index];
	if (!index || cel->row != cel[-1].row)
		fprintf(stream, "colours %u\n", cel->row);
	if (!index || cel->bank != cel[-1].bank)
		fprintf(stream, "bank %u\n", cel->bank);
	if (cel->deep != (index && cel[-1].deep))
		fprintf(stream, "depth %d\n", cel->deep ? 8 : 4);
	int left;
	int top;
	sheet_place(sheet, index, cel, &left, &top);
	fprintf(stream, "frame %d  %d %d  %u %u  %d %d\n", index, left, top, cel->width, cel->height,
	        cel->anchor_x, cel->anchor_y);
	if (cel->flip)
		fprintf(stream, "\tflip %u\n", cel->flip);
	if (cel->with != ADV_NO_FRAME)
		fprintf(stream, "\twith %d\n", cel->with);
	else if (!cel->piece_count || cel->tile_count != adv_cel_tiles_used(cel))
		fprintf(stream, "\ttiles %u\n", cel->tile_count);
	for (const struct adv_piece *piece = cel->piece; piece < cel->piece + cel->piece_count; piece++) {
		fprintf(stream, "\tpiece %u %u  %u %u  %u", piece->x, piece->y, piece->width, piece->height,
		        piece->tile);
		if (piece->flip)
			fprintf(stream, "  %u", piece->flip);
		fputc('\n', stream);
	}
}

static void write_text(struct output *out, const struct sheet *sheet)
{
	const struct adv_art *art = &sheet->part->art;
	FILE *stream = output_open(out);
	if (!stream)
		return;
	fputs("# See onsoku-folder(5).\n", stream);
	for (int i = 0; i < (int)art->cel_count; i++)
		write_cel(stream, sheet, i);
	for (const struct adv_step *step = art->step; step < art->step + art->step_count; step++) {
		fprintf(stream, "%c%s", step->op == ADV_STEP_VARIANT ? '\n' : '\t',
		        adv_step_syntax[step->op].word);
		for (size_t i = 0; i < adv_step_syntax[step->op].args; i++)
			fprintf(stream, " %d", step->arg[i]);
		fputs(step->op == ADV_OP_SHOW && step->arg[ADV_SHOW_KEEPS_TILES] ? " keep\n" : "\n", stream);
	}
	output_close(out);
}

static bool write_animation(struct extractor *x, const struct sheet_part *part, struct error *err)
{
	struct sheet sheet;
	struct output out;
	if (!sheet_plan(&sheet, part, 1, err))
		return false;
	if (extract_wants(x, EXTRACT_SPRITES)) {
		if (output_file_name(&out, &x->files, "sprites/%s.txt", part->name.text))
			write_text(&out, &sheet);
		sheet_write(x, &sheet, "sprites", part->name.text);
	}
	return !previews_wanted(&x->files) || !sheet.grid.cells || sheet_write_previews(x, &sheet, err);
}

/* A folder must not get a second file for one number, so it keeps the former name where it has that. */
static struct adv_name name_in_folder(const struct extractor *x, unsigned anim)
{
	struct adv_name former = adv_anim_former_name(anim, x->sprites.count);
	char path[PATH_MAX];
	snprintf(path, sizeof path, "%s/sprites/%s.txt", x->files.request->dir, former.text);
	return !x->files.request->list && access(path, F_OK) == 0 ? former
	                                                          : adv_anim_name(anim, x->sprites.count);
}

void extract_animation(struct extractor *x, unsigned anim)
{
	struct sheet_part part = { .name = name_in_folder(x, anim) };
	struct error err;
	if (!adv_art_from_rom(&part.art, x->rom, &x->sprites, anim, &err)) {
		extraction_damaged(&x->files, &err);
	} else if (part.art.step_count && !write_animation(x, &part, &err)) {
		error_prefix(&err, "animation %u", anim);
		extraction_damaged(&x->files, &err);
	}
	adv_art_free(&part.art);
}

void extract_cast_sheet(struct extractor *x, const struct adv_cast *who)
{
	struct sheet_part *part = extraction_allocate(&x->files, (who->end - who->first) * sizeof *part);
	if (!part)
		return;
	struct error err;
	size_t count = 0;
	for (unsigned anim = who->first; anim < who->end && anim < x->sprites.count; anim++) {
		part[count].name = adv_anim_name(anim, x->sprites.count);
		count += adv_art_from_rom(&part[count].art, x->rom, &x->sprites, anim,
		                          &err); /* reported elsewhere */
	}
	struct sheet sheet;
	if (sheet_plan(&sheet, part, count, &err)) {
		sheet_write(x, &sheet, "sheets", who->name);
	} else {
		error_prefix(&err, "%s", who->name);
		extraction_damaged(&x->files, &err);
	}
	for (size_t i = 0; i < count; i++)
		adv_art_free(&part[i].art);
	free(part);
}

void extract_sprite_palettes(struct extractor *x)
{
	struct output out;
	if (x->palettes.len && output_file_name(&out, &x->files, "sprites/palettes.gpl"))
		output_palette(&out, x->palettes);
	if (x->palettes.len && extract_wants(x, EXTRACT_PALETTES) &&
	    output_file_name(&out, &x->files, "sprites/palettes.png"))
		output_swatches(&out, x->palettes);
}
