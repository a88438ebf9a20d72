/* The game's side of game_picture.h. */
#include "advance/draw/view.h"

#include <stdlib.h>

#include "advance/draw/display.h"
#include "advance/engine/mode.h"
#include "advance/extra/boost.h"
#include "gba/video/colour.h"

struct game_view *adv_view_new(const struct game_data *data, int width, int height, bool follows)
{
	struct game_view *view = calloc(1, sizeof *view);
	if (!view)
		return NULL;
	width = clamp32(width, GBA_WIDTH, ADV_VIEW_WIDTH);
	height = clamp32(height, GBA_HEIGHT, ADV_VIEW_HEIGHT);
	view->data = data;
	view->follows = follows;
	view->level = -1;
	view->picture = (struct game_picture){ .width = width, .height = height };
	view->picture.pixels = calloc((size_t)width * height, sizeof *view->picture.pixels);
	view->scratch = calloc((size_t)width * height, sizeof *view->scratch);
	view->dots = calloc((size_t)width * height, sizeof *view->dots);
	view->compositor = gba_compositor_new(width, height);
	view->display = adv_display_canvas_new();
	if (view->display && view->picture.pixels && view->scratch && view->dots && view->compositor)
		return view;
	adv_view_free(view);
	return NULL;
}

void adv_view_free(struct game_view *view)
{
	if (!view)
		return;
	gba_compositor_free(view->compositor);
	adv_display_canvas_free(view->display);
	free(view->picture.pixels);
	free(view->scratch);
	free(view->dots);
	free(view);
}

static void fill_black(uint32_t *pixels, int count)
{
	for (int i = 0; i < count; i++)
		pixels[i] = COLOUR_OPAQUE;
}

static void draw_walls(const struct game_picture *picture, const struct adv_framing *f)
{
	int left = f->visible.left - f->left, right = f->visible.right - f->left;
	for (int y = 0; y < picture->height; y++) {
		uint32_t *row = picture->pixels + (ptrdiff_t)y * picture->width;
		bool hidden = f->top + y < f->visible.top || f->top + y >= f->visible.bottom;
		fill_black(row, hidden ? picture->width : left);
		fill_black(row + right, picture->width - right);
	}
}

static void stretch_window(struct gba_window *window, const struct game_picture *picture)
{
	window->left = (int16_t)(window->left * picture->width / GBA_WIDTH);
	window->right = (int16_t)(window->right * picture->width / GBA_WIDTH);
	window->top = (int16_t)(window->top * picture->height / GBA_HEIGHT);
	window->bottom = (int16_t)(window->bottom * picture->height / GBA_HEIGHT);
}

/* Along one axis. With `extends`, an edge at the screen's side is at the view's. */
static int16_t move_edge(int edge, int by, int screen, int view, bool extends)
{
	if (extends && (edge <= 0 || edge >= screen))
		return (int16_t)(edge <= 0 ? 0 : view);
	return (int16_t)clamp32(edge + by, 0, view);
}

static void fit_windows(struct gba_effects *effects, const struct game_picture *picture,
                        const struct adv_scenery *scenery, bool extends)
{
	int dx = scenery->x - picture->left, dy = scenery->y - picture->top;
	for (struct gba_window *w = effects->window; w < effects->window + COUNT_OF(effects->window); w++) {
		if (!adv_act_at(scenery->level)->windows_in_world) {
			stretch_window(w, picture);
			continue;
		}
		w->left = move_edge(w->left, dx, GBA_WIDTH, picture->width, extends);
		w->right = move_edge(w->right, dx, GBA_WIDTH, picture->width, extends);
		w->top = move_edge(w->top, dy, GBA_HEIGHT, picture->height, extends);
		w->bottom = move_edge(w->bottom, dy, GBA_HEIGHT, picture->height, extends);
	}
}

/* Windows are stretched over a larger view. Effects by line are anchored to its middle, as backgrounds are,
 * unless they have a window. */
static void set_effects(struct game_view *view, const struct game_state *state, struct gba_scene *scene)
{
	const struct game_picture *picture = &view->picture;
	const struct adv_act *act = adv_act_at(state->video.scenery.level);
	struct gba_effects lines[GBA_HEIGHT];
	scene->effects = state->video.effects;
	fit_windows(&scene->effects, picture, &state->video.scenery, true);
	if (!act->line_effects)
		return;
	for (int y = 0; y < GBA_HEIGHT; y++)
		lines[y] = state->video.effects;
	if (!act->line_effects(state, view->data, lines))
		return;
	bool stretches = scene->effects.window[0].on || scene->effects.window[1].on;
	for (int y = 0; y < picture->height; y++) {
		int line =
			stretches ? y * GBA_HEIGHT / picture->height : y - (picture->height - GBA_HEIGHT) / 2;
		if (act->windows_in_world)
			line = y + picture->top - state->video.scenery.y;
		view->line_effects[y] = lines[clamp32(line, 0, GBA_HEIGHT - 1)];
		fit_windows(&view->line_effects[y], picture, &state->video.scenery, false);
	}
	scene->line_effects = view->line_effects;
}

/* Along one axis. The boost's shake takes the view no further out of the act than it is. */
static int shaken(int at, int shake, int last)
{
	return clamp32(at + shake, min32(at, 0), max32(at, last));
}

/* The act shakes; the walls and the HUD stand still. */
static void set_origin(struct game_view *view, const struct game_state *state)
{
	const struct adv_collision *act = &adv_level_of(state, view->data)->collision;
	struct game_picture *picture = &view->picture;
	const struct adv_scenery *scenery = &state->video.scenery;
	int dx, dy;
	adv_boost_shake(&state->boost, &dx, &dy);
	picture->left = shaken(view->framing.left + scenery->quake_x, dx, act->width - picture->width);
	picture->top = shaken(view->framing.top + scenery->quake_y, dy, act->height - picture->height);
}

struct game_picture *adv_draw(struct game_view *view, const struct game_state *state)
{
	const struct adv_video *video = &state->video;
	struct game_picture *picture = &view->picture;
	view->in_act = adv_in_act(state);
	if (!view->in_act) {
		adv_draw_display(view, state);
		return picture;
	}
	adv_frame_view(view, state);
	set_origin(view, state);
	view->is_console = picture->width == GBA_WIDTH && picture->height == GBA_HEIGHT &&
	                   picture->left == video->scenery.x && picture->top == video->scenery.y;

	struct gba_scene scene = { .background_colours = video->bg_colours,
		                   .sprite_colours = video->sprite_colours };
	set_effects(view, state, &scene);
	adv_draw_planes(view, state, &scene);
	adv_draw_backgrounds(view, state, &scene);
	adv_draw_water(view, state, &scene);
	adv_draw_sprites(view, state, &scene);
	gba_compose(view->compositor, &scene, picture->pixels);
	view->scene = scene;
	if (state->setup.extras & EXTRA_BOOST)
		adv_draw_boost(view, state, &scene);
	draw_walls(picture, &view->framing);
	return picture;
}
