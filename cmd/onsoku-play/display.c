/* Puts together what the window shows: the game, its overlays, the state of the run, the menu and the notice.
 */
#include <unistd.h>

#include "advance/game.h"
#include "app.h"
#include "folders.h"
#include "io/png.h"
#include "io/rgb.h"
#include "notice.h"

enum { STATE_LEFT = 34 }; /* between the lives and the overlay of the buttons */

_Static_assert(SETTING_GHOST - SETTING_COLLISION == GAME_OVERLAY_COUNT, "each overlay has a setting");

static struct game_picture *blank_picture(const int *value)
{
	static uint32_t pixels[ADV_VIEW_WIDTH * ADV_VIEW_HEIGHT];
	static struct game_picture picture;
	picture = (struct game_picture){ .width = value[SETTING_WIDTH],
		                         .height = value[SETTING_HEIGHT],
		                         .pixels = pixels };
	struct paint_surface s = paint_surface_of(pixels, picture.width, picture.height);
	paint_fill(&s, 0, 0, s.width, s.height, PAINT_RGB(22, 48, 94));
	return &picture;
}

static struct game_picture *draw_run(struct app *app)
{
	const int *value = app->settings.value;
	struct session *s = &app->session;
	if (s->run && !app->view)
		app->view = adv_view_new(s->cartridge->cartridge.data, value[SETTING_WIDTH],
		                         value[SETTING_HEIGHT], value[SETTING_FOLLOW]);
	if (!s->run || !app->view)
		return blank_picture(value);

	struct game_picture *picture = adv_draw(app->view, s->run->state);
	const struct game_state *ghost =
		value[SETTING_GHOST] ? ghost_beside(&s->ghost, s->cartridge, s->run) : NULL;
	if (ghost)
		adv_draw_ghost(app->view, ghost);
	unsigned overlays = 0;
	for (int i = 0; i < GAME_OVERLAY_COUNT; i++)
		overlays |= value[SETTING_COLLISION + i] ? GAME_OVERLAY_BIT(i) : 0;
	adv_draw_overlays(picture, s->cartridge->cartridge.data, s->run->state, overlays);
	return picture;
}

bool display_screenshot(struct app *app, char path[PATH_MAX], struct error *err)
{
	static uint8_t rgb[ADV_VIEW_WIDTH * ADV_VIEW_HEIGHT * IMAGE_RGB];
	const struct game_picture *picture = draw_run(app);
	struct image image = { .width = (uint32_t)picture->width,
		               .height = (uint32_t)picture->height,
		               .format = IMAGE_RGB,
		               .pixels = rgb };
	rgb_pack(rgb, picture->pixels, (size_t)image.width * image.height);
	if (!folder_claim_dated(path, "screenshots", ".png", err))
		return false;
	if (image_save(path, &image, 1, err))
		return true;
	unlink(path);
	return error_prefix(err, "%s", path);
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
	snprintf(title, sizeof title, "Onsoku: %s, %s%s%s",
	         setting_text(SETTING_ACT, (int)adv_progress(run->state).level).text,
	         setting_text(SETTING_CHARACTER, settings_cast(&run->keys.setup)).text, *state ? ", " : "",
	         state);
	window_set_title(&app->window, title);
	if (!menu_is_open(&app->menu))
		paint_label(surface, STATE_LEFT, surface->height - PAINT_CELL_HEIGHT - 2, PAINT_WHITE, state);
}

void display_show(struct app *app)
{
	struct game_picture *picture = draw_run(app);
	struct paint_surface surface = paint_surface_of(picture->pixels, picture->width, picture->height);
	if (app->session.run)
		show_state(app, &surface);
	if (menu_is_open(&app->menu))
		menu_paint(&app->menu, &surface);
	notice_paint(&surface);
	window_show(&app->window, picture);
	app->stale = false;
}
