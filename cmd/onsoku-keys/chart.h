/* One act's part of the plot: a map of where two runs went, with a graph of the lead below it. */
#ifndef KEYS_CHART_H
#define KEYS_CHART_H

#include "io/paint.h"
#include "race.h"

enum { CHART_MAX_WIDTH = 1920, CHART_MAX_HEIGHT = 1280 };

struct chart {
	const struct race *race;
	int interval;
	int left, top; /* the act's pixel at the map's corner */
	double scale;  /* the act's pixels to one of ours */
	int map_height;
	int width, height; /* of the whole chart; it may be drawn on a wider surface */
};

struct chart chart_lay_out(const struct race *race, int interval);

/* Clears the surface, and gives the part of it on which the caller may draw the act. */
struct paint_surface chart_begin(const struct chart *chart, const struct paint_surface *whole);
/* Draws the paths, the splits and the graph. */
void chart_finish(const struct chart *chart, const struct paint_surface *whole, const char *act);

#endif
