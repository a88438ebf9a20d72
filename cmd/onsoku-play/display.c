#include "display.h"

#include <stdlib.h>
#include <unistd.h>

#include "cast.h"
#include "folders.h"
#include "io/png.h"
#include "io/rgb.h"
#include "menu_paint.h"
#include "notice.h"

enum { STATE_LEFT = 34 }; /* between the lives and the overlay of the buttons */

_Static_assert(SETTING_GHOST - SETTING_COLLISION == GAME_OVERLAY_COUNT, "each overlay has a setting");

/* NULL if there is no run, or no memory for its view. */
static struct game_picture *draw_run(struct app *app)
{
	const int *value = app->settings.value;
	struct session *s = &app->session;
	if (!s->run)
		return NULL;
	const struct game_drawing *drawing = s->run->game->drawing;
	if (!app->view)
		app->view = drawing->view_new(s->run->data, value[SETTING_WIDTH], value[SETTING_HEIGHT],
		                              value[SETTING_FOLLOW]);
	if (!app->view)
		return NULL;

	struct game_picture *picture = drawing->draw(app->view, s->run->state);
	const struct game_state *ghost =
		value[SETTING_GHOST] ? ghost_beside(&s->ghost, s->rom, s->run) : NULL;
	if (ghost && drawing->draw_ghost)
		drawing->draw_ghost(app->view, ghost);
	unsigned overlays = 0;
	for (int i = 0; i < GAME_OVERLAY_COUNT; i++)
		overlays |= value[SETTING_COLLISION + i] ? GAME_OVERLAY_BIT(i) : 0;
	if (drawing->draw_overlays)
		drawing->draw_overlays(picture, s->run->data, s->run->state, overlays);
	return picture;
}

static bool save_dated(const struct image *image, char path[PATH_MAX], struct error *err)
{
	if (!folder_claim_dated(path, "screenshots", ".png", err))
		return false;
	if (image_save(path, image, 1, err))
		return true;
	unlink(path);
	return error_prefix(err, "%s", path);
}

bool display_screenshot(struct app *app, char path[PATH_MAX], struct error *err)
{
	const struct game_picture *picture = draw_run(app);
	uint8_t *rgb = picture ? calloc((size_t)picture->width * (size_t)picture->height, IMAGE_RGB) : NULL;
	if (!rgb)
		return error_set(err, "out of memory");
	struct image image = { .width = (uint32_t)picture->width,
		               .height = (uint32_t)picture->height,
		               .format = IMAGE_RGB,
		               .pixels = rgb };
	rgb_pack(rgb, picture->pixels, (size_t)image.width * image.height);
	bool ok = save_dated(&image, path, err);
	free(rgb);
	return ok;
}

/* Empty in plain play. */
static void describe_run(char *text, size_t size, const struct app *app)
{
	const struct session *s = &app->session;
	const char *replay = s->replaying ? "replay, " : "";
	if (app->paused)
		snprintf(text, size, "%spaused at %zu", replay, s->run->frame);
	else if (app->slowdown > 1)
		snprintf(text, size, "%s1/%d speed", replay, app->slowdown);
	else
		snprintf(text, size, "%s", s->replaying ? "replay" : "");
}

static void show_state(struct app *app, const struct paint_surface *surface)
{
	char state[64], title[128];
	const struct timeline *run = app->session.run;
	describe_run(state, sizeof state, app);
	snprintf(title, sizeof title, "Onsoku: %s%s%s%s", run->game->acts[timeline_progress(run).level].name,
	         cast_suffix(run->game, cast_of(run->game, &run->keys.setup), ", ").text, *state ? ", " : "",
	         state);
	window_set_title(&app->window, title);
	if (!menu_is_open(&app->menu))
		paint_label(surface, STATE_LEFT, surface->height - PAINT_CELL_HEIGHT - 2, PAINT_WHITE, state);
}

static void show_over(struct app *app, struct game_picture *picture)
{
	struct paint_surface surface = paint_surface_of(picture->pixels, picture->width, picture->height);
	if (app->session.run)
		show_state(app, &surface);
	if (menu_is_open(&app->menu))
		menu_paint(&app->menu, &surface);
	notice_paint(&surface);
	window_show(&app->window, picture);
	app->stale = false;
}

static void show_blank(struct app *app)
{
	struct game_picture picture = { .width = app->settings.value[SETTING_WIDTH],
		                        .height = app->settings.value[SETTING_HEIGHT] };
	picture.pixels = calloc((size_t)picture.width * (size_t)picture.height, sizeof *picture.pixels);
	if (!picture.pixels)
		return;
	struct paint_surface s = paint_surface_of(picture.pixels, picture.width, picture.height);
	paint_fill(&s, 0, 0, s.width, s.height, PAINT_RGB(22, 48, 94));
	show_over(app, &picture);
	free(picture.pixels);
}

void display_show(struct app *app)
{
	struct game_picture *picture = draw_run(app);
	if (picture)
		show_over(app, picture);
	else
		show_blank(app);
}
