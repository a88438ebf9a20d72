/* The act's picture is put together from what the two runs see of it, so it shows a hack's level, or a boss's
 * arena, as it is when it is played. */
#include "plot.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "base/paths.h"
#include "chart.h"
#include "game/layers.h"
#include "io/png.h"
#include "io/rgb.h"

enum { SHOT_DISTANCE_PX = 48 };

struct plot {
	const struct cartridge *c;
	struct game_view *view;
	struct game_layers layers;
	uint32_t *pixels; /* of one chart */
	struct replay {
		struct game_state *state;
		size_t played;
	} replays[RUNNERS];
};

static bool plot_open(struct plot *p, const struct track tracks[RUNNERS], struct error *err)
{
	const struct game *game = p->c->game;
	const struct game_drawing *drawing = game->drawing;
	if (!drawing || !drawing->describe)
		return cartridge_offers(p->c, NULL, "pictures of its terrain", err);
	p->view = drawing->view_new(p->c->data, drawing->max_width, drawing->max_height, true);
	p->pixels = calloc((size_t)CHART_MAX_WIDTH * CHART_MAX_HEIGHT, sizeof *p->pixels);
	if (!p->view || !p->pixels || !game_layers_open(&p->layers, drawing->max_width, drawing->max_height))
		return error_set(err, "out of memory");
	for (int i = 0; i < RUNNERS; i++) {
		if (!(p->replays[i].state = malloc(game->rules->state_size)))
			return error_set(err, "out of memory");
		if (!game->rules->start(p->replays[i].state, p->c->data, &tracks[i].keys.setup, err))
			return false;
	}
	return true;
}

static void plot_close(struct plot *p)
{
	if (p->view)
		p->c->game->drawing->view_free(p->view);
	game_layers_close(&p->layers);
	free(p->pixels);
	for (int i = 0; i < RUNNERS; i++)
		free(p->replays[i].state);
}

static void paste_terrain(struct plot *p, const struct game_state *state, const struct chart *chart,
                          const struct paint_surface *map)
{
	const struct game_drawing *drawing = p->c->game->drawing;
	const struct game_picture *picture = drawing->draw(p->view, state);
	if (!drawing->describe(p->view, state, &p->layers))
		return;
	for (int y = 0; y < picture->height; y++) {
		for (int x = 0; x < picture->width; x++) {
			int at = y * picture->width + x;
			if (p->layers.layer[at] == GAME_LAYER_TERRAIN)
				paint_dot(map, (int)((picture->left + x - chart->left) / chart->scale),
				          (int)((picture->top + y - chart->top) / chart->scale),
				          p->layers.colours[at]);
		}
	}
}

static void survey(struct plot *p, int runner, const struct chart *chart, const struct paint_surface *map)
{
	const struct track *track = &chart->race->tracks[runner];
	const struct visit *visit = &chart->race->visits[runner];
	struct replay *replay = &p->replays[runner];
	const struct point *shot = NULL;
	for (; replay->played <= visit->last; replay->played++) {
		const struct point *now = &track->points[replay->played];
		p->c->game->rules->step(replay->state, p->c->data, track->keys.frames[replay->played]);
		if (replay->played < visit->first || now->level != visit->level ||
		    (shot &&
		     abs(now->at[AXIS_X] - shot->at[AXIS_X]) + abs(now->at[AXIS_Y] - shot->at[AXIS_Y]) <
		             SHOT_DISTANCE_PX))
			continue;
		shot = now;
		paste_terrain(p, replay->state, chart, map);
	}
}

static void write_chart(struct plot *p, const struct chart *chart, int width, struct image_writer *writer)
{
	struct paint_surface whole = paint_surface_of(p->pixels, width, chart->height);
	struct paint_surface map = chart_begin(chart, &whole);
	for (int runner = 0; runner < RUNNERS; runner++)
		survey(p, runner, chart, &map);
	chart_finish(chart, &whole, p->c->game->acts[chart->race->visits[0].level].name);
	uint8_t row[CHART_MAX_WIDTH * IMAGE_RGB];
	for (ptrdiff_t y = 0; y < chart->height; y++) {
		rgb_pack(row, p->pixels + y * width, width);
		image_put_row(writer, row);
	}
}

static bool write_charts(struct plot *p, const char *path, const struct track tracks[RUNNERS], int interval,
                         struct error *err)
{
	struct image shape = { .format = IMAGE_RGB };
	int count = 0;
	for (struct race race = { .tracks = tracks }; race_next(&race);) {
		if (++count > PLOT_MAX_ACTS)
			return error_set(err, "the runs play more than %d acts", PLOT_MAX_ACTS);
		struct chart chart = chart_lay_out(&race, interval);
		shape.width = (uint32_t)max32((int32_t)shape.width, chart.width);
		shape.height += (uint32_t)chart.height;
	}
	struct image_writer *writer = image_begin(path, &shape, 1, err);
	for (struct race race = { .tracks = tracks }; writer && race_next(&race);) {
		struct chart chart = chart_lay_out(&race, interval);
		write_chart(p, &chart, (int)shape.width, writer);
	}
	return writer && image_end(writer, err);
}

bool plot_save(const char *path, const struct cartridge *c, const struct track tracks[RUNNERS], int interval,
               struct error *err)
{
	struct plot p = { .c = c };
	bool ok = plot_open(&p, tracks, err) && (write_charts(&p, path, tracks, interval, err) ||
	                                         error_prefix(err, "%s", output_name(path)));
	plot_close(&p);
	return ok;
}
