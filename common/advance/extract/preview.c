/* An animated PNG for each script. */
#include "advance/extract/sheet.h"
#include "io/apng.h"

/* `script` runs up to `end`, and shows `frames` frames. One that does not repeat rests on its last. */
static void write_film(struct output *out, struct film *film, const struct sheet *sheet,
                       struct adv_swatch *swatch, const struct adv_step *script, const struct adv_step *end,
                       uint32_t frames)
{
	FILE *stream = output_open(out);
	if (!stream)
		return;
	film_begin(film, stream, frames);
	for (const struct adv_step *step = script; step < end; step++) {
		if (step->op != ADV_OP_SHOW)
			continue;
		if (step->arg[ADV_SHOW_CEL] != ADV_NO_FRAME) {
			const struct adv_cel *cel = &sheet->part->art.cel[step->arg[ADV_SHOW_CEL]];
			canvas_cel(&film->canvas, FILM_MARGIN + sheet->grid.anchor_x - cel->anchor_x,
			           sheet->grid.anchor_y - cel->anchor_y, cel,
			           adv_swatch_add(swatch, cel, extractor_of(out)->palettes));
		}
		bool rests = --frames == 0 && end[-1].op != ADV_OP_JUMP;
		struct error err;
		if (!film_put_frame(film,
		                    sheet_milliseconds(step->arg[ADV_SHOW_DELAY]) +
		                            (rests ? FILM_END_PAUSE_MS : 0),
		                    &err)) {
			outfile_discard(&out->file);
			extraction_failed(out->x, out->path, &err);
			return;
		}
	}
	film_end(film);
	output_close(out);
}

static void write_films(struct extractor *x, const struct sheet *sheet)
{
	const struct adv_art *art = &sheet->part->art;
	struct film film;
	struct error err;
	if (!film_make(&film, sheet->grid.cell_width, sheet->grid.cell_height, &err)) {
		extraction_failed(&x->files, NULL, &err);
		film_free(&film);
		return;
	}
	struct adv_swatch swatch = { 0 };
	for (size_t i = 0; i < art->cel_count; i++)
		adv_swatch_add(&swatch, &art->cel[i], x->palettes);
	canvas_set_palette(&film.canvas, swatch.colour, swatch.rows * ADV_BANK);

	const struct adv_step *last = art->step + art->step_count;
	for (const struct adv_step *script = art->step, *end; script < last; script = end) {
		uint32_t frames = 0;
		for (end = script + 1; end < last && end->op != ADV_STEP_VARIANT; end++)
			frames += end->op == ADV_OP_SHOW;
		struct output out;
		if (frames && output_file_name(&out, &x->files, "previews/%s-%d.png", sheet->part->name.text,
		                               script->arg[0]))
			write_film(&out, &film, sheet, &swatch, script, end, frames);
	}
	film_free(&film);
}

bool sheet_write_previews(struct extractor *x, const struct sheet *sheet, struct error *err)
{
	const struct adv_art *art = &sheet->part->art;
	int shows = 0;
	for (size_t i = 0; i < art->step_count; i++)
		shows += art->step[i].op == ADV_OP_SHOW;
	if ((int64_t)sheet->grid.cell_width * sheet->grid.cell_height * shows > SHEET_MAX_PIXELS)
		return error_set(err, "%d frames of %d x %d pixels are too many for previews", shows,
		                 sheet->grid.cell_width, sheet->grid.cell_height);
	write_films(x, sheet);
	return true;
}
