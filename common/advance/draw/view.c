/* The game's side of game_picture.h. */
#include "advance/draw/view.h"

#include <stdlib.h>

#include "gba/video/colour.h"

struct game_view *game_view_new(const struct game_data *data, int width, int height, bool follows)
{
	struct game_view *view = calloc(1, sizeof *view);
	if (!view)
		return NULL;
	width = clamp32(width, GAME_WIDTH, GAME_MAX_WIDTH);
	height = clamp32(height, GAME_HEIGHT, GAME_MAX_HEIGHT);
	view->data = data;
	view->follows = follows;
	view->level = -1;
	view->picture = (struct game_picture){ .width = width, .height = height };
	view->picture.pixels = calloc((size_t)width * height, sizeof *view->picture.pixels);
	view->scratch = calloc((size_t)width * height, sizeof *view->scratch);
	view->compositor = gba_compositor_new(width, height);
	if (view->picture.pixels && view->scratch && view->compositor)
		return view;
	game_view_free(view);
	return NULL;
}

void game_view_free(struct game_view *view)
{
	if (!view)
		return;
	gba_compositor_free(view->compositor);
	free(view->picture.pixels);
	free(view->scratch);
	free(view);
}

static void fill_black(uint32_t *pixels, int count)
{
	for (int i = 0; i < count; i++)
		pixels[i] = COLOUR_OPAQUE;
}

static void draw_walls(const struct game_picture *picture, struct adv_extent visible)
{
	int left = visible.left - picture->left, right = visible.right - picture->left;
	for (int y = 0; y < picture->height; y++) {
		uint32_t *row = picture->pixels + (ptrdiff_t)y * picture->width;
		bool hidden = picture->top + y < visible.top || picture->top + y >= visible.bottom;
		fill_black(row, hidden ? picture->width : left);
		fill_black(row + right, picture->width - right);
	}
}

static void stretch_window(struct gba_window *window, const struct game_picture *picture)
{
	window->left = (int16_t)(window->left * picture->width / GAME_WIDTH);
	window->right = (int16_t)(window->right * picture->width / GAME_WIDTH);
	window->top = (int16_t)(window->top * picture->height / GAME_HEIGHT);
	window->bottom = (int16_t)(window->bottom * picture->height / GAME_HEIGHT);
}

struct game_picture *game_draw(struct game_view *view, const struct game_state *state)
{
	const struct adv_video *video = &state->video;
	struct game_picture *picture = &view->picture;
	adv_frame_view(view, state);
	picture->left = view->framing.left;
	picture->top = view->framing.top;
	view->is_console = picture->width == GAME_WIDTH && picture->height == GAME_HEIGHT &&
	                   picture->left == video->scenery.x && picture->top == video->scenery.y;

	struct gba_scene scene = { .background_colours = video->bg_colours,
		                   .sprite_colours = video->sprite_colours,
		                   .effects = video->effects };
	for (int i = 0; i < 2; i++)
		stretch_window(&scene.effects.window[i], picture);
	adv_draw_planes(view, state, &scene);
	adv_draw_sprites(view, state, &scene);
	gba_compose(view->compositor, &scene, picture->pixels);
	draw_walls(picture, view->framing.visible);
	return picture;
}
