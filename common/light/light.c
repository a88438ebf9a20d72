#include <stdlib.h>

#include "light/stage.h"

enum { PLANES = 6, GRIDS = 3, LINES = 3 };

static void share_out(struct light *l, size_t plane, size_t grid, size_t line)
{
	uint8_t **planes[PLANES] = { &l->luma,        &l->material,     &l->sky,
		                     &l->solid_cover, &l->sprite_cover, &l->spare };
	for (size_t i = 0; i < PLANES; i++)
		*planes[i] = l->planes + i * plane + LIGHT_MARGIN * l->stride + LIGHT_MARGIN;
	l->lamps = l->grids;
	l->air = l->lamps + grid;
	l->spare_grid = l->air + grid;
	l->sky_line = l->spare_grid + grid;
	l->lamp_line = l->sky_line + line;
	l->air_line = l->lamp_line + line;
}

struct light *light_new(const struct game_drawing *drawing)
{
	struct light *l = calloc(1, sizeof *l);
	if (!l)
		return NULL;
	size_t width = (size_t)drawing->max_width, height = (size_t)drawing->max_height;
	size_t line = width + 3 * (size_t)LIGHT_MARGIN,
	       plane = line * (height + 2 * (size_t)LIGHT_MARGIN + 1);
	size_t grid = (width / LIGHT_CELL + 2) * (height / LIGHT_CELL + 2);
	size_t grid_bytes = (GRIDS * grid + LINES * line) * sizeof(rgb);
	l->drawing = drawing;
	l->stride = (ptrdiff_t)line;
	bool has_layers = game_layers_open(&l->layers, drawing->max_width, drawing->max_height);
	l->lines = calloc(height, sizeof *l->lines);
	l->planes = calloc(PLANES, plane);
	l->grids = aligned_alloc(sizeof(rgb), grid_bytes);
	if (!has_layers || !l->lines || !l->planes || !l->grids) {
		light_free(l);
		return NULL;
	}
	share_out(l, plane, grid, line);
	return l;
}

void light_free(struct light *light)
{
	if (!light)
		return;
	game_layers_close(&light->layers);
	free(light->lines);
	free(light->planes);
	free(light->grids);
	free(light);
}

/* The game's own fade goes over the lit picture. */
static void fade(const struct light *l)
{
	const struct game_layers *layers = &l->layers;
	uint32_t *pixels = l->picture->pixels;
	rgb end = rgb_grey(layers->fades_to_white);
	for (int i = 0; i < l->picture->width * l->picture->height; i++)
		if (layers->fade[i] && layers->layer[i] != GAME_LAYER_SCREEN)
			pixels[i] = rgb_to_pixel(rgb_mix(rgb_of_pixel(pixels[i]), end,
			                                 (float)layers->fade[i] / GAME_FULL_FADE));
}

struct game_picture *light_draw(struct light *light, struct game_view *view, const struct game_state *state,
                                struct light_choice choice, uint32_t frame)
{
	struct game_picture *picture = light->drawing->draw(view, state);
	light->layers.view = view;
	light->layers.state = state;
	light->layers.fades = false;
	if (!light_is_on(choice) || !light->drawing->describe ||
	    !light->drawing->describe(view, state, &light->layers))
		return picture;
	if (!light->picture) { /* the first one that is lit */
		light_list_paints(light->paints);
		light_make_noise(light->noise);
	}
	light->picture = picture;
	light->choice = choice;
	light->frame = frame;
	light->columns = picture->width / LIGHT_CELL + 2;
	light->rows = picture->height / LIGHT_CELL + 2;
	light_find_sky(light);
	light_set_mood(light);
	light_survey(light);
	light_fill_grids(light);
	light_shade(light);
	light_add_weather(light);
	if (light->layers.fades)
		fade(light);
	return picture;
}
