#include "chart.h"

#include <math.h>
#include <stdlib.h>

#include "base/fixed.h"

enum {
	MARGIN_PX = 160,
	TITLE_HEIGHT = 20,
	GRAPH_HEIGHT = 140,
	MAX_MAP_HEIGHT = CHART_MAX_HEIGHT - TITLE_HEIGHT - GRAPH_HEIGHT
};
enum { LEAST_WIDTH = 480, GRAPH_INSET = 16, LONGEST_STRIDE_PX = 64, GRAPH_STEP_PX = 8 };

#define PAPER PAINT_RGB(16, 20, 32)
#define SKY PAINT_RGB(30, 40, 64)
#define RULE PAINT_RGBA(255, 255, 255, 48)
#define FIRST PAINT_WHITE
#define LEVEL PAINT_RGB(255, 220, 80)
#define GAIN PAINT_RGB(70, 210, 255)
#define LOSS PAINT_RGB(255, 90, 70)

static const struct point *point_at(const struct race *race, int runner, size_t at)
{
	const struct point *p = &race->tracks[runner].points[at];
	return p->dead || p->level != race->visits[runner].level ? NULL : p;
}

struct chart chart_lay_out(const struct race *race, int interval)
{
	const int32_t *start = race->tracks[0].points[race->visits[0].first].at;
	int low[2] = { start[AXIS_X], start[AXIS_Y] }, high[2] = { start[AXIS_X], start[AXIS_Y] };
	for (int runner = 0; runner < RUNNERS; runner++) {
		for (size_t at = race->visits[runner].first; at <= race->visits[runner].last; at++) {
			const struct point *p = point_at(race, runner, at);
			for (int axis = 0; p && axis < 2; axis++) {
				low[axis] = min32(low[axis], p->at[axis]);
				high[axis] = max32(high[axis], p->at[axis]);
			}
		}
	}
	double width = high[AXIS_X] - low[AXIS_X] + 2.0 * MARGIN_PX,
	       height = high[AXIS_Y] - low[AXIS_Y] + 2.0 * MARGIN_PX;
	struct chart chart = { race, interval, low[AXIS_X] - MARGIN_PX, low[AXIS_Y] - MARGIN_PX,
		               .scale = fmax(1, fmax(width / CHART_MAX_WIDTH, height / MAX_MAP_HEIGHT)) };
	chart.width = max32((int)(width / chart.scale), LEAST_WIDTH);
	chart.map_height = (int)(height / chart.scale);
	chart.height = TITLE_HEIGHT + chart.map_height + GRAPH_HEIGHT;
	return chart;
}

static struct paint_surface map_of(const struct chart *chart, const struct paint_surface *whole)
{
	return paint_part(whole, 0, TITLE_HEIGHT, whole->width, chart->map_height);
}

struct paint_surface chart_begin(const struct chart *chart, const struct paint_surface *whole)
{
	paint_fill(whole, 0, 0, whole->width, chart->height, PAPER);
	paint_fill(whole, 0, TITLE_HEIGHT, whole->width, chart->map_height, SKY);
	return map_of(chart, whole);
}

static int on_map(const struct chart *chart, enum axis axis, int pixel)
{
	return (int)((pixel - (axis == AXIS_X ? chart->left : chart->top)) / chart->scale);
}

static uint32_t colour_of(long gain)
{
	return gain > 0 ? GAIN : gain < 0 ? LOSS : LEVEL;
}

static void draw_path(const struct chart *chart, const struct paint_surface *map, int runner, size_t first,
                      size_t last, uint32_t colour)
{
	for (size_t at = first; at < last; at++) {
		const struct point *a = point_at(chart->race, runner, at),
				   *b = point_at(chart->race, runner, at + 1);
		if (!a || !b ||
		    abs(a->at[AXIS_X] - b->at[AXIS_X]) + abs(a->at[AXIS_Y] - b->at[AXIS_Y]) >
		            LONGEST_STRIDE_PX)
			continue;
		for (int thick = 0; thick <= runner; thick++)
			paint_line(map, on_map(chart, AXIS_X, a->at[AXIS_X]) + thick,
			           on_map(chart, AXIS_Y, a->at[AXIS_Y]) + thick,
			           on_map(chart, AXIS_X, b->at[AXIS_X]) + thick,
			           on_map(chart, AXIS_Y, b->at[AXIS_Y]) + thick, colour);
	}
}

static void mark_split(const struct chart *chart, const struct paint_surface *map, const struct split *split,
                       long gain)
{
	const struct race *race = chart->race;
	int place = on_map(chart, race->axis, race->tracks[0].points[split->at[0]].at[race->axis]);
	char text[32];
	int width = snprintf(text, sizeof text, "%+ld", gain) * PAINT_CELL_WIDTH;
	bool across = race->axis == AXIS_X;
	paint_fill(map, across ? place : 0, across ? 0 : place, across ? 1 : map->width,
	           across ? map->height : 1, RULE);
	int size = across ? width : PAINT_CELL_HEIGHT, before = race->way > 0 ? place - size - 2 : place + 3;
	if (gain && chart->interval / chart->scale > size)
		paint_label(map, across ? before : 2, across ? 2 : before, colour_of(gain), text);
}

/* The second run's path has the colour of what it gains on the way to each split. */
static void draw_map(const struct chart *chart, const struct paint_surface *map)
{
	const struct race *race = chart->race;
	struct split last = race_start(race), split = last;
	paint_fill(map, 0, 0, map->width, map->height, PAINT_FADED(PAPER, 110));
	draw_path(chart, map, 0, race->visits[0].first, race->visits[0].last, FIRST);
	for (; race_next_split(race, chart->interval, &split); last = split) {
		long gain = split_lead(&split) - split_lead(&last);
		mark_split(chart, map, &split, gain);
		draw_path(chart, map, 1, last.at[1], split.at[1], colour_of(gain));
	}
	draw_path(chart, map, 1, last.at[1], race->visits[1].last, LEVEL);
}

/* In an act that is run sideways, the graph lines up with the map. */
static int graph_x(const struct chart *chart, const struct split *split)
{
	const struct race *race = chart->race;
	int place = on_map(chart, race->axis, race->tracks[0].points[split->at[0]].at[race->axis]);
	if (race->axis == AXIS_X)
		return place;
	return (race->way > 0 ? place : chart->map_height - place) * chart->width / chart->map_height;
}

static void draw_graph(const struct chart *chart, const struct paint_surface *graph)
{
	const struct race *race = chart->race;
	struct split start = race_start(race);
	long most = 0, least = 0;
	for (struct split s = start; race_next_split(race, GRAPH_STEP_PX, &s);) {
		long lead = split_lead(&s) - split_lead(&start);
		most = lead > most ? lead : most;
		least = lead < least ? lead : least;
	}
	double unit = (GRAPH_HEIGHT - 2.0 * GRAPH_INSET) / fmax((double)(most - least), 1);
	int zero = GRAPH_INSET + (int)((double)most * unit), x = graph_x(chart, &start);
	for (struct split s = start; race_next_split(race, GRAPH_STEP_PX, &s); x = graph_x(chart, &s)) {
		long lead = split_lead(&s) - split_lead(&start);
		int y = zero - (int)((double)lead * unit), to = graph_x(chart, &s);
		paint_fill(graph, min32(x, to), min32(y, zero), abs(to - x), abs(y - zero) + 1,
		           PAINT_FADED(colour_of(lead), 180));
	}
	char text[64];
	paint_fill(graph, 0, zero, graph->width, 1, RULE);
	snprintf(text, sizeof text, "Most frames ahead: %ld", most);
	paint_label(graph, 4, GRAPH_INSET - PAINT_CELL_HEIGHT - 2, GAIN, text);
	snprintf(text, sizeof text, "Most frames behind: %ld", -least);
	paint_label(graph, 4, GRAPH_HEIGHT - GRAPH_INSET + 3, LOSS, text);
}

void chart_finish(const struct chart *chart, const struct paint_surface *whole, const char *act)
{
	struct paint_surface map = map_of(chart, whole);
	struct paint_surface graph =
		paint_part(whole, 0, TITLE_HEIGHT + chart->map_height, whole->width, GRAPH_HEIGHT);
	draw_map(chart, &map);
	draw_graph(chart, &graph);
	int y = (TITLE_HEIGHT - PAINT_CELL_HEIGHT) / 2, x = paint_text(whole, 4, y, FIRST, act);
	x = paint_text(whole, x, y, FIRST, "    The first run is white. The second ");
	x = paint_text(whole, x, y, GAIN, "gains, ");
	x = paint_text(whole, x, y, LEVEL, "keeps pace ");
	paint_text(whole, x, y, LOSS, "or loses.");
}
