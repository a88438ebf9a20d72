#include "advance/extract/chart.h"

#include <stdlib.h>

#include "advance/draw/view.h"
#include "advance/engine/registry.h"
#include "advance/extract/icons.h"
#include "advance/extract/studio.h"

enum { TILE = 8, MOST_OBJECT_PIXELS = 64 << 20 };

struct chart {
	const struct adv_level *level;
	const struct mosaic *planes;
	struct image sky, band; /* indexed, like the planes */
	uint16_t colours[GBA_COLOURS];
	int sky_top, water_line;
	struct cutout ring;
	struct cutout object[ADV_LIST_COUNT][ADV_MAX_ENTITIES];
};

static bool draw_sky(struct chart *c, struct extractor *x)
{
	const struct adv_tilemap *t = &c->level->layer[ADV_LAYER_BACKGROUND];
	if (!extraction_canvas(&c->sky, &x->files, (size_t)max32((int)t->width, 1) * TILE,
	                       (size_t)max32((int)t->height, 1) * TILE))
		return false;
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++)
		canvas_cell(&c->sky, (int)(i % t->width) * TILE, (int)(i / t->width) * TILE, t,
		            adv_tilemap_cell(t, i));
	return true;
}

static void take_portraits(struct chart *c, struct extractor *x, struct studio *studio)
{
	size_t pixels = 0;
	for (enum adv_list which = ADV_LIST_INTERACTABLES; which < ADV_LIST_COUNT; which++) {
		const struct adv_entities *list = &c->level->list[which];
		for (size_t i = 0; i < list->count && pixels < MOST_OBJECT_PIXELS; i++) {
			struct cutout *picture = &c->object[which][i];
			uint8_t kind = list->entity[i].kind;
			*picture = studio && adv_placed_kind(which, kind)
			                   ? studio_portrait(studio, which, &list->entity[i])
			                   : icon_cutout(x, which, kind);
			pixels += (size_t)picture->width * (size_t)picture->height;
		}
	}
}

/* Of the background's first row of tiles, or its last. */
static uint16_t mean_colour(const struct chart *c, bool of_last)
{
	size_t count = (size_t)TILE * c->sky.width;
	const uint8_t *pixels = c->sky.pixels + (of_last ? (size_t)c->sky.height * c->sky.width - count : 0);
	uint16_t mean = 0;
	for (int shift = 0; shift < 15; shift += 5) {
		size_t sum = count / 2;
		for (size_t i = 0; i < count; i++)
			sum += c->colours[pixels[i]] >> shift & 31;
		mean |= (uint16_t)(sum / (count ? count : 1) << shift);
	}
	return mean;
}

/* The background repeats to the right, and has plain colours above and below. */
static void paint_scenery(const struct chart *c, struct cutout *band)
{
	struct image indexed = c->band;
	uint16_t above = mean_colour(c, false), below = mean_colour(c, true);
	mosaic_draw_band(&indexed, c->planes, (size_t)band->top / ADV_METATILE_PX);
	for (int y = 0; y < band->height; y++) {
		int row = band->top + y - c->sky_top;
		const uint8_t *sky = row >= 0 && row < (int)c->sky.height
		                             ? c->sky.pixels + (size_t)row * c->sky.width
		                             : NULL;
		const uint8_t *from = indexed.pixels + (size_t)y * indexed.width;
		uint16_t *to = band->pixels + (size_t)y * indexed.width, plain = row < 0 ? above : below;
		for (size_t x = 0, u = 0; x < indexed.width; x++, u = u + 1 == c->sky.width ? 0 : u + 1)
			to[x] = from[x] ? c->colours[from[x]] : sky ? c->colours[sky[u]] : plain;
	}
}

static void paint_band(const void *chart, struct cutout *band)
{
	const struct chart *c = chart;
	paint_scenery(c, band);
	static const enum adv_list order[] = { ADV_LIST_INTERACTABLES, ADV_LIST_RINGS, ADV_LIST_ITEMBOXES,
		                               ADV_LIST_ENEMIES };
	for (size_t n = 0; n < COUNT_OF(order); n++) {
		const struct adv_entities *list = &c->level->list[order[n]];
		for (size_t i = 0; i < list->count; i++)
			cutout_paste(band, order[n] == ADV_LIST_RINGS ? &c->ring : &c->object[order[n]][i],
			             list->entity[i].x, list->entity[i].y);
	}
	size_t dry_rows = (size_t)clamp32(c->water_line - band->top, 0, band->height);
	for (size_t i = dry_rows * (size_t)band->width; i < (size_t)band->height * (size_t)band->width; i++)
		band->pixels[i] = adv_under_water(band->pixels[i] % CUTOUT_COLOURS);
}

void chart_write(struct output *out, unsigned level, const struct mosaic *planes)
{
	struct extractor *x = extractor_of(out);
	struct chart *c = extraction_allocate(out->x, sizeof *c);
	if (!c)
		return;
	struct studio *studio = studio_open(x, level);
	const struct game_state *act = studio && level < ADV_ACT_COUNT ? studio_act(studio) : NULL;
	int width = (int)planes->layer[0].width * ADV_METATILE_PX,
	    height = (int)planes->layer[0].height * ADV_METATILE_PX;
	c->level = &x->level[level];
	c->planes = planes;
	c->water_line = act && act->water.present ? act->water.level : height;
	struct adv_tilemap colours = adv_level_planes(c->level);
	adv_tilemap_colours(&colours, c->colours);
	if (act)
		memcpy(c->colours, act->video.bg_colours, sizeof c->colours);
	c->ring = icon_cutout(x, ADV_LIST_RINGS, 0);
	take_portraits(c, x, studio);
	if (draw_sky(c, x) && extraction_canvas(&c->band, out->x, (size_t)width, ADV_METATILE_PX)) {
		c->sky_top =
			clamp32(c->level->start_y - (int)c->sky.height / 2, 0, height - (int)c->sky.height);
		cutout_write_bands(out, width, height, ADV_METATILE_PX, paint_band, c, canvas_rgba);
	}

	for (enum adv_list which = 0; which < ADV_LIST_COUNT; which++)
		for (size_t i = 0; i < c->level->list[which].count; i++)
			free(c->object[which][i].pixels);
	free(c->ring.pixels);
	free(c->band.pixels);
	free(c->sky.pixels);
	free(c);
	free(studio);
}
