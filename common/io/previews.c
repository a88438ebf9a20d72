#include "io/previews.h"

#include <string.h>

#include "base/fixed.h"
#include "io/apng.h"
#include "io/gif.h"

enum { END_PAUSE_MS = 500, SHORTEST_MS = 16 };

bool previews_fit(const struct sheet_grid *grid, size_t frames, struct error *err)
{
	return (int64_t)grid->cell_width * grid->cell_height * (int64_t)frames <= SHEET_MAX_PIXELS ||
	       error_set(err, "%zu frames of %d x %d pixels are too many for previews", frames,
	                 grid->cell_width, grid->cell_height);
}

static int show(const struct preview *p, struct image *canvas, int margin, size_t frame)
{
	if (frame >= p->frames)
		frame = p->loop + (frame - p->frames) % (p->frames - p->loop);
	memset(canvas->pixels, 0, (size_t)canvas->width * canvas->height);
	int milliseconds = p->show(canvas, margin + p->grid->anchor_x, p->grid->anchor_y, p->context, frame);
	if (frame + 1 < p->frames)
		return milliseconds;
	if (p->loop >= p->frames)
		return milliseconds + END_PAUSE_MS;
	return p->loop == frame && frame > 0 ? max32(milliseconds, END_PAUSE_MS) : milliseconds;
}

/* With as many more rounds of a loop that has a lead-in as make it last as long as the pause. */
static size_t count_frames(const struct preview *p, struct image *canvas, int margin)
{
	if (p->loop == 0 || p->loop >= p->frames - 1)
		return p->frames;
	int round_ms = 0;
	for (size_t i = p->loop; i < p->frames && round_ms < END_PAUSE_MS; i++)
		round_ms += max32(show(p, canvas, margin, i), SHORTEST_MS);
	return p->frames + (p->frames - p->loop) * (size_t)((END_PAUSE_MS - 1) / max32(round_ms, 1));
}

static void take_palette(struct image *canvas, const struct preview *p)
{
	canvas->colours = p->colours->colours;
	memcpy(canvas->palette, p->colours->palette, sizeof canvas->palette);
}

static bool write_png(FILE *stream, const struct preview *p, struct error *err)
{
	struct film film;
	bool ok = film_make(&film, p->grid->cell_width, p->grid->cell_height, err);
	take_palette(&film.canvas, p);
	size_t frames = ok ? count_frames(p, &film.canvas, FILM_MARGIN) : 0;
	if (ok)
		film_begin(&film, stream, (uint32_t)frames);
	for (size_t i = 0; ok && i < frames; i++)
		ok = film_put_frame(&film, show(p, &film.canvas, FILM_MARGIN, i), err);
	if (ok)
		film_end(&film);
	film_free(&film);
	return ok;
}

static bool write_gif(FILE *stream, const struct preview *p, struct error *err)
{
	struct gif *gif = gif_new(p->grid->cell_width, p->grid->cell_height, err);
	if (!gif)
		return false;
	struct image *canvas = gif_canvas(gif);
	take_palette(canvas, p);
	gif_begin(gif, stream);
	for (size_t i = 0, frames = count_frames(p, canvas, 0); i < frames; i++)
		gif_put_frame(gif, show(p, canvas, 0, i));
	gif_end(gif);
	return true;
}

void previews_write(struct extraction *x, const struct preview *preview, const char *name)
{
	static const struct {
		enum extract_kind kind;
		const char *folder, *ending;
		bool (*write)(FILE *stream, const struct preview *p, struct error *err);
	} formats[] = { { EXTRACT_PREVIEWS, "previews", "png", write_png },
		        { EXTRACT_GIFS, "gifs", "gif", write_gif } };
	for (size_t i = 0; i < COUNT_OF(formats) && preview->frames > 0; i++) {
		struct output out;
		struct error err;
		if (!extraction_wants(x, formats[i].kind) ||
		    !output_file_name(&out, x, "%s/%s.%s", formats[i].folder, name, formats[i].ending))
			continue;
		FILE *stream = output_open(&out);
		if (!stream)
			continue;
		if (formats[i].write(stream, preview, &err)) {
			output_close(&out);
		} else {
			outfile_discard(&out.file);
			extraction_failed(x, out.path, &err);
		}
	}
}
