#include "pictures.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "base/paths.h"
#include "captions.h"
#include "io/png.h"
#include "io/rgb.h"

enum { PANELS = 3 }; /* ours, theirs and the difference */

static bool in_file(const char *path, struct error *err)
{
	return error_prefix(err, "%s", output_name(path));
}

bool pictures_open(struct pictures *p, const struct options *o, const struct cartridge *c, struct error *err)
{
	*p = (struct pictures){ .options = o, .cartridge = c };
	if (!o->video && !o->prefix)
		return true;
	if (!cartridge_offers(c, c->game->drawing, "pictures", err))
		return false;
	p->view = c->game->drawing->view_new(c->data, o->width, o->height, o->follows);
	p->rgb = calloc((size_t)o->width * o->height * PANELS, IMAGE_RGB);
	p->light = light_new(c->game->drawing);
	if (!p->view || !p->rgb || !p->light)
		return error_set(err, "out of memory");
	if (o->ghost && !ghost_open(&p->ghost, o->ghost, c, err))
		return false;
	if (film_is_named(o->video)) {
		struct film_shape shape = { o->width, o->height, o->scale, c->console->rate,
			                    c->game->mixing != NULL };
		return film_open(&p->film, o->video, shape, err);
	}
	return !o->video || outfile_open(&p->video, o->video, err) || in_file(o->video, err);
}

bool pictures_close(struct pictures *p, bool keep, struct error *err)
{
	ghost_close(&p->ghost);
	if (p->view)
		p->cartridge->game->drawing->view_free(p->view);
	light_free(p->light);
	free(p->rgb);
	if (p->video.stream && keep)
		return outfile_commit(&p->video, err) || in_file(p->options->video, err);
	if (p->video.stream)
		outfile_discard(&p->video);
	return film_close(&p->film, keep, err);
}

static bool write_video(struct pictures *p, const struct game_picture *picture, struct error *err)
{
	size_t width = (size_t)picture->width, height = (size_t)picture->height,
	       scale = (size_t)p->options->scale;
	if (scale == 1) {
		rgb_pack(p->rgb, picture->pixels, width * height);
		fwrite(p->rgb, width * IMAGE_RGB, height, p->video.stream);
	}
	for (size_t y = 0; scale > 1 && y < height; y++) {
		for (size_t x = 0; x < width; x++)
			for (size_t i = 0; i < scale; i++)
				memcpy(p->rgb + (x * scale + i) * IMAGE_RGB, &picture->pixels[y * width + x],
				       IMAGE_RGB);
		for (size_t i = 0; i < scale; i++)
			fwrite(p->rgb, IMAGE_RGB, width * scale, p->video.stream);
	}
	if (!ferror(p->video.stream))
		return true;
	error_from_errno(err);
	return in_file(p->options->video, err);
}

/* The difference is magenta on a dimmed copy. Returns how many pixels differ. */
static size_t lay_side_by_side(uint8_t *rgb, const struct game_picture *picture, const struct image *other)
{
	static const uint8_t magenta[IMAGE_RGB] = { 255, 0, 255 };
	size_t width = other->width, panel = width * IMAGE_RGB, differing = 0;
	for (size_t i = 0; i < width * other->height; i++) {
		const uint8_t *theirs = other->format == IMAGE_INDEXED ? other->palette[other->pixels[i]]
		                                                       : other->pixels + i * other->format;
		uint8_t *to = rgb + i / width * panel * PANELS + i % width * IMAGE_RGB;
		memcpy(to, &picture->pixels[i], IMAGE_RGB);
		memcpy(to + panel, theirs, IMAGE_RGB);
		memset(to + 2 * panel, (to[0] + to[1] + to[2]) / 8, IMAGE_RGB);
		if (memcmp(to, theirs, IMAGE_RGB) != 0) {
			memcpy(to + 2 * panel, magenta, IMAGE_RGB);
			differing++;
		}
	}
	return differing;
}

static bool compare(struct pictures *p, const struct game_picture *picture, struct image *out,
                    struct error *err)
{
	const char *path = p->options->original;
	struct image other;
	bool ok = image_load(path, &other, err);
	if (ok && (other.width != out->width || other.height != out->height))
		ok = error_set(err, "the picture is %ux%u, and ours %ux%u", (unsigned)other.width,
		               (unsigned)other.height, (unsigned)out->width, (unsigned)out->height);
	if (ok)
		cli_warn("%zu pixels differ", lay_side_by_side(p->rgb, picture, &other));
	out->width *= PANELS;
	image_free(&other);
	return ok || error_prefix(err, "%s", input_name(path));
}

static bool write_still(struct pictures *p, const struct game_picture *picture, uint32_t frame,
                        struct error *err)
{
	char path[PATH_MAX];
	struct image image = { .width = (uint32_t)picture->width,
		               .height = (uint32_t)picture->height,
		               .format = IMAGE_RGB,
		               .pixels = p->rgb };
	if (!frames_png_path(path, sizeof path, p->options->prefix, &p->options->stills, frame, err))
		return error_prefix(err, "-o");
	if (!p->options->original)
		rgb_pack(p->rgb, picture->pixels, (size_t)image.width * image.height);
	else if (!compare(p, picture, &image, err))
		return false;
	return image_save(path, &image, (unsigned)p->options->scale, err) || in_file(path, err);
}

bool pictures_take(struct pictures *p, const struct game_state *state, uint32_t frame,
                   const struct watch_cell watched[], size_t watched_count, struct error *err)
{
	if (!p->view)
		return true;
	if (p->ghost.state && !ghost_step(&p->ghost, p->cartridge, err))
		return false;
	bool still = frames_has(&p->options->stills, frame);
	if (!still && !p->options->video)
		return true;
	const struct game_drawing *drawing = p->cartridge->game->drawing;
	struct game_picture *picture = light_draw(p->light, p->view, state, p->options->light, frame);
	if (p->ghost.state && !p->ghost.ended)
		drawing->draw_ghost(p->view, p->ghost.state);
	drawing->draw_overlays(picture, p->cartridge->data, state, p->options->overlays);
	if (p->options->timer)
		captions_draw_timer(picture, p->cartridge->console, frame);
	captions_draw_watches(picture, watched, watched_count);
	p->last = picture;
	return (!still || write_still(p, picture, frame, err)) && pictures_show_last(p, err);
}

bool pictures_show_last(struct pictures *p, struct error *err)
{
	return (!p->video.stream || write_video(p, p->last, err)) &&
	       (!p->film.feed || film_put_picture(&p->film, p->last, err));
}
