#include "display.h"

#include <stdlib.h>
#include <unistd.h>

#include "folders.h"
#include "io/png.h"
#include "io/rgb.h"
#include "light/light.h"
#include "menu_paint.h"
#include "notice.h"
#include "primer.h"
#include "roll_paint.h"
#include "spots.h"
#include "watch_paint.h"

enum { EDGE = 5, BADGE_HEIGHT = 14 };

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
	if (!app->light)
		app->light = light_new(drawing);
	if (!app->view || !app->light)
		return NULL;

	struct light_choice light = { value[SETTING_LIGHT], value[SETTING_WEATHER], !value[SETTING_FLASHES] };
	struct game_picture *picture =
		light_draw(app->light, app->view, s->run->state, light, (uint32_t)s->run->frame);
	const struct game_state *ghost =
		value[SETTING_GHOST] ? ghost_beside(&s->ghost, s->rom, s->run) : NULL;
	if (ghost && drawing->draw_ghost)
		drawing->draw_ghost(app->view, ghost);
	if (value[SETTING_BLEND])
		blend_picture(&app->blend, picture, s->run->frame);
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
	const char *replay = s->roll.is_open ? "piano roll, " : s->replaying ? "replay, " : "";
	if (app->paused || app->is_away)
		snprintf(text, size, "%spaused at %zu", replay, s->run->frame);
	else if (app->slowdown > 1)
		snprintf(text, size, "%s1/%d speed", replay, app->slowdown);
	else
		snprintf(text, size, "%s", s->replaying ? "replay" : "");
}

static void set_title(struct app *app, const char *state)
{
	char title[160];
	const struct timeline *run = app->session.run;
	struct cast_text cast = loaded_rom_cast(app->session.rom, cast_of(run->game, &run->keys.setup));
	snprintf(title, sizeof title, "Onsoku: %s%s%s%s%s",
	         run->game->acts[timeline_progress(run).level].name, *cast.text ? ", " : "", cast.text,
	         *state ? ", " : "", state);
	window_set_title(&app->window, title);
}

/* At the top of the picture and in its middle, which the games' own displays and the overlays leave free. */
static void paint_badge(struct canvas *c, float middle, const char *state)
{
	struct box badge = { 0, EDGE, canvas_text_width(c, TEXT_BODY, state) + BADGE_HEIGHT + 4,
		             BADGE_HEIGHT };
	badge.x = middle - badge.w / 2;
	canvas_slant(c, badge, PAINT_FADED(COLOUR_NIGHT, 220));
	canvas_text(c, badge, TEXT_BODY, TEXT_MIDDLE, COLOUR_AMBER, state);
}

static void paint_menu_button(struct canvas *c)
{
	struct box button = { c->width - 46 - EDGE, EDGE, 46, BADGE_HEIGHT };
	canvas_slant(c, button, COLOUR_AMBER);
	canvas_text(c, button, TEXT_BOLD, TEXT_MIDDLE, COLOUR_NIGHT, "Menu");
	canvas_spot(c, box_inset(button, -EDGE, -EDGE), SPOT_MENU, 0);
}

void display_show(struct app *app)
{
	struct canvas *c = &app->window.canvas;
	struct game_picture *picture = draw_run(app);
	char state[64] = "";
	struct roll *roll = &app->session.roll;
	window_begin(&app->window, roll->is_open ? COLOUR_NIGHT : PAINT_BLACK);
	struct box whole = { 0, 0, c->width, c->height }, room = roll->is_open ? roll_picture_room(c) : whole;
	if (picture) {
		describe_run(state, sizeof state, app);
		set_title(app, state);
		struct box place = window_put_picture(&app->window, picture, roll->is_open ? &room : NULL);
		watch_paint(c, place, &app->watches, app->session.run);
		if (roll->is_open)
			roll_paint(roll, c, app->session.run, picture, place, app->paused);
	}
	if (menu_is_open(&app->menu)) {
		c->spot_count = 0;
		menu_paint(&app->menu, c, picture);
		room = whole;
		room.h -= MENU_FOOT_HEIGHT;
	} else if (!roll->is_open) {
		if (*state)
			paint_badge(c, room.w / 2, state);
		if (app->primer_frames > 0 && !app->session.replaying)
			primer_paint(c, &app->settings);
		if (app->pointer_ticks > 0)
			paint_menu_button(c);
	}
	notice_paint(c, room);
	window_show(&app->window);
	app->stale = false;
}
