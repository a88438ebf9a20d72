/* Animated PNG files. libpng writes only still ones, so the chunks are put together here. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "advance/extract/sheet.h"

enum { INDEXED = 3, FRAME_CONTROL_BYTES = 26, END_PAUSE_MS = 500 };

struct film {
	FILE *stream;
	struct image canvas; /* one column wider than a frame, for the byte that starts each row */
	uint8_t *chunk;      /* a sequence number, then a compressed frame */
	size_t room;
	uint32_t sequence;
};

static void put_be32(uint8_t *p, uint32_t value)
{
	for (int i = 0; i < 4; i++)
		p[i] = (uint8_t)(value >> (24 - 8 * i));
}

static void put_chunk(FILE *stream, const char *type, const uint8_t *data, size_t len)
{
	uint8_t word[4];
	put_be32(word, (uint32_t)len);
	fwrite(word, 1, sizeof word, stream);
	fputs(type, stream);
	fwrite(data, 1, len, stream);
	put_be32(word, (uint32_t)crc32(crc32(0, (const uint8_t *)type, 4), data, (unsigned)len));
	fwrite(word, 1, sizeof word, stream);
}

static void put_head(const struct film *film, uint32_t frames)
{
	uint8_t bytes[3 * 256] = { [8] = 8, [9] = INDEXED };
	fputs("\x89PNG\r\n\x1A\n", film->stream);
	put_be32(bytes, film->canvas.width - 1);
	put_be32(bytes + 4, film->canvas.height);
	put_chunk(film->stream, "IHDR", bytes, 13);
	put_be32(bytes, frames);
	put_be32(bytes + 4, 0); /* for ever */
	put_chunk(film->stream, "acTL", bytes, 8);
	for (size_t i = 0; i < film->canvas.colours; i++)
		memcpy(bytes + 3 * i, film->canvas.palette[i], 3);
	put_chunk(film->stream, "PLTE", bytes, 3 * (size_t)film->canvas.colours);
	put_chunk(film->stream, "tRNS", (const uint8_t[]){ 0 }, 1);
}

static bool put_frame(struct film *film, int milliseconds)
{
	struct image *canvas = &film->canvas;
	bool first = !film->sequence;
	uint8_t control[FRAME_CONTROL_BYTES] = { 0 };
	put_be32(control, film->sequence++);
	put_be32(control + 4, canvas->width - 1);
	put_be32(control + 8, canvas->height);
	put_be32(control + 20,
	         (uint32_t)(milliseconds < UINT16_MAX ? milliseconds : UINT16_MAX) << 16 | 1000);
	put_chunk(film->stream, "fcTL", control, sizeof control);

	for (size_t y = 0; y < canvas->height; y++)
		canvas->pixels[y * canvas->width] = 0; /* no filter */
	uLongf len = film->room;
	if (compress(film->chunk + 4, &len, canvas->pixels, (uLong)canvas->width * canvas->height) != Z_OK)
		return false;
	if (first) {
		put_chunk(film->stream, "IDAT", film->chunk + 4, len);
	} else {
		put_be32(film->chunk, film->sequence++);
		put_chunk(film->stream, "fdAT", film->chunk, len + 4);
	}
	return true;
}

/* `script` runs up to `end`, and shows `frames` frames. One that does not repeat rests on its last. */
static void write_film(struct output *out, struct film *film, const struct sheet *sheet,
                       struct adv_swatch *swatch, const struct adv_step *script, const struct adv_step *end,
                       uint32_t frames)
{
	film->stream = output_open(out);
	if (!film->stream)
		return;
	film->sequence = 0;
	put_head(film, frames);
	for (const struct adv_step *step = script; step < end; step++) {
		if (step->op != ADV_OP_SHOW)
			continue;
		memset(film->canvas.pixels, 0, (size_t)film->canvas.width * film->canvas.height);
		if (step->arg[ADV_SHOW_CEL] != ADV_NO_FRAME) {
			const struct adv_cel *cel = &sheet->part->art.cel[step->arg[ADV_SHOW_CEL]];
			canvas_cel(&film->canvas, 1 + sheet->anchor_x - cel->anchor_x,
			           sheet->anchor_y - cel->anchor_y, cel,
			           adv_swatch_add(swatch, cel, extractor_of(out)->palettes));
		}
		bool rests = --frames == 0 && end[-1].op != ADV_OP_JUMP;
		if (!put_frame(film,
		               sheet_milliseconds(step->arg[ADV_SHOW_DELAY]) + (rests ? END_PAUSE_MS : 0))) {
			outfile_discard(&out->file);
			extraction_failed(out->x, out->path, &(struct error){ "out of memory" });
			return;
		}
	}
	put_chunk(film->stream, "IEND", film->chunk, 0);
	output_close(out);
}

static void write_films(struct extractor *x, const struct sheet *sheet)
{
	const struct adv_art *art = &sheet->part->art;
	struct film film = { 0 };
	if (!extraction_canvas(&film.canvas, &x->files, (size_t)sheet->cell_width + 1,
	                       (size_t)sheet->cell_height))
		return;
	film.room = compressBound((uLong)film.canvas.width * film.canvas.height);
	film.chunk = extraction_allocate(&x->files, film.room + 4);
	struct adv_swatch swatch = { 0 };
	for (size_t i = 0; i < art->cel_count; i++)
		adv_swatch_add(&swatch, &art->cel[i], x->palettes);
	canvas_set_palette(&film.canvas, swatch.colour, swatch.rows * ADV_BANK);

	const struct adv_step *last = art->step + art->step_count;
	for (const struct adv_step *script = art->step, *end; film.chunk && script < last; script = end) {
		uint32_t frames = 0;
		for (end = script + 1; end < last && end->op != ADV_STEP_VARIANT; end++)
			frames += end->op == ADV_OP_SHOW;
		struct output out;
		if (frames && output_file_name(&out, &x->files, "previews/%s-%d.png", sheet->part->name.text,
		                               script->arg[0]))
			write_film(&out, &film, sheet, &swatch, script, end, frames);
	}
	free(film.chunk);
	free(film.canvas.pixels);
}

bool sheet_write_previews(struct extractor *x, const struct sheet *sheet, struct error *err)
{
	const struct adv_art *art = &sheet->part->art;
	int shows = 0;
	for (size_t i = 0; i < art->step_count; i++)
		shows += art->step[i].op == ADV_OP_SHOW;
	if ((int64_t)sheet->cell_width * sheet->cell_height * shows > SHEET_MAX_PIXELS)
		return error_set(err, "%d frames of %d x %d pixels are too many for previews", shows,
		                 sheet->cell_width, sheet->cell_height);
	write_films(x, sheet);
	return true;
}
