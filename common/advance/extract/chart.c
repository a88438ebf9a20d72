#include "advance/extract/chart.h"

#include <stdlib.h>

#include "advance/draw/view.h"
#include "advance/engine/registry.h"
#include "advance/extract/icons.h"
#include "advance/extract/studio.h"

enum { TILE = 8, MOST_OBJECT_PIXELS = 64 << 20 };
/* Secret Base's background holds a wall's pattern, then girders, and then the night sky. */
enum { WALL_HEIGHT = 64, NIGHT_TOP = 104, FIRST_ACT_DOOR = 1488 };

struct chart {
	const struct adv_level *level;
	const struct mosaic *planes;
	struct image sky, band; /* indexed, like the planes */
	uint16_t colours[GBA_COLOURS];
	int sky_top, water_line;
	int door;              /* in Secret Base, where the wall takes the sky's place; elsewhere INT_MAX */
	uint16_t above, below; /* the plain colours beyond the background */
	struct cutout ring;
	struct cutout object[ADV_LIST_COUNT][ADV_MAX_ENTITIES];
};

/* X-Zone's is one view whose edges do not meet, so it is drawn once, and its last two columns, which are
 * dithered, go on to the level's end. So does the Moon's sky, which has one Earth, while its ground repeats.
 */
static bool draw_sky(struct chart *c, struct extractor *x, unsigned level)
{
	const struct adv_tilemap *t = &c->level->layer[ADV_LAYER_BACKGROUND];
	size_t width = (size_t)max32((int)t->width, 1) * TILE;
	bool is_one_view = level == ADV_ACT_7_1 || level == ADV_ACT_7_2;
	if (!extraction_canvas(&c->sky, &x->files, is_one_view ? width + c->band.width : width,
	                       (size_t)max32((int)t->height, 1) * TILE))
		return false;
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++)
		canvas_cell(&c->sky, (int)(i % t->width) * TILE, (int)(i / t->width) * TILE, t,
		            adv_tilemap_cell(t, i));
	for (size_t y = 0; y < c->sky.height; y++) {
		uint8_t *row = c->sky.pixels + y * c->sky.width;
		size_t period = level == ADV_ACT_7_2 && row[0] != c->sky.pixels[0] ? width : 2;
		for (size_t u = width; u < c->sky.width; u++)
			row[u] = row[u - period];
	}
	return true;
}

static int door_of(unsigned level)
{
	enum { SECOND_CHAO_HUNT = ADV_ACT_COUNT + 1 };
	if (level == ADV_ACT_2_1)
		return FIRST_ACT_DOOR;
	return level == ADV_ACT_2_2 || level == SECOND_CHAO_HUNT ? 0 : INT_MAX;
}

/* An object that counts on another to load its colours may find none. */
static bool is_black(const struct cutout *c)
{
	for (size_t i = 0; c->pixels && i < (size_t)c->width * (size_t)c->height; i++)
		if (c->pixels[i] % CUTOUT_COLOURS)
			return false;
	return c->pixels;
}

static struct cutout portray(struct extractor *x, struct studio *studio, enum adv_list list,
                             const struct adv_entity *entity)
{
	if (studio && adv_placed_kind(list, entity->kind)) {
		struct cutout c = studio_portrait(studio, list, entity);
		if (!is_black(&c))
			return c;
		free(c.pixels);
	}
	return icon_cutout(x, list, entity->kind);
}

static void take_portraits(struct chart *c, struct extractor *x, struct studio *studio)
{
	size_t pixels = 0;
	for (enum adv_list which = ADV_LIST_INTERACTABLES; which < ADV_LIST_COUNT; which++) {
		const struct adv_entities *list = &c->level->list[which];
		for (size_t i = 0; i < list->count && pixels < MOST_OBJECT_PIXELS; i++) {
			struct cutout *picture = &c->object[which][i];
			*picture = portray(x, studio, which, &list->entity[i]);
			pixels += (size_t)picture->width * (size_t)picture->height;
		}
	}
}

/* Of a row of the background's tiles. */
static uint16_t mean_colour(const struct chart *c, int top)
{
	size_t count = (size_t)TILE * c->sky.width;
	const uint8_t *pixels = c->sky.pixels + (size_t)top * c->sky.width;
	uint16_t mean = 0;
	for (int shift = 0; shift < 15; shift += 5) {
		size_t sum = count / 2;
		for (size_t i = 0; i < count; i++)
			sum += c->colours[pixels[i]] >> shift & 31;
		mean |= (uint16_t)(sum / (count ? count : 1) << shift);
	}
	return mean;
}

/* Of the background from that row of pixels down. */
static uint16_t commonest_colour(const struct chart *c, size_t top)
{
	size_t count[UINT8_MAX + 1] = { 0 };
	uint8_t best = 0;
	for (size_t i = top * c->sky.width; i < (size_t)c->sky.width * c->sky.height; i++)
		if (++count[c->sky.pixels[i]] > count[best])
			best = c->sky.pixels[i];
	return c->colours[best];
}

static int first_sky_row(const struct chart *c)
{
	return c->door < INT_MAX ? min32(NIGHT_TOP, (int)c->sky.height - TILE) : 0;
}

/* Cosmic Angel's background is a dark wall with lights at its top and bottom, and Casino Paradise's ends in
 * bright arches over the dark. */
static void choose_plain_colours(struct chart *c, unsigned level)
{
	enum { THIRD_CHAO_HUNT = ADV_ACT_COUNT + 2, FOURTH_CHAO_HUNT };
	if (level == ADV_ACT_6_2 || level == FOURTH_CHAO_HUNT) {
		c->above = c->below = commonest_colour(c, 0);
		return;
	}
	bool is_casino = level == ADV_ACT_3_1 || level == ADV_ACT_3_2 || level == THIRD_CHAO_HUNT;
	c->above = mean_colour(c, first_sky_row(c));
	c->below = is_casino ? commonest_colour(c, c->sky.height - 1)
	                     : mean_colour(c, (int)c->sky.height - TILE);
}

/* Columns `first` to `end` of the planes, in front of a row of the background, or else of a plain colour.
 * Both lie at the edge of a tile. */
static void paint_row(const struct chart *c, uint16_t *restrict to, const uint8_t *planes,
                      const uint8_t *behind, uint16_t plain, size_t first, size_t end)
{
	size_t period = behind ? c->sky.width : 1, x = first;
	for (; x < end && x < first + period; x++)
		to[x] = behind ? c->colours[behind[x % period]] : plain;
	for (size_t run; x < end; x += run) {
		run = x - first < end - x ? x - first : end - x;
		memcpy(to + x, to + first, run * sizeof *to);
	}
	static const uint8_t clear[TILE];
	for (x = first; x < end; x += TILE) {
		if (memcmp(planes + x, clear, TILE) == 0)
			continue;
#pragma GCC unroll 8
		for (size_t i = 0; i < TILE; i++) {
			uint16_t front = c->colours[planes[x + i]], back = to[x + i];
			to[x + i] = planes[x + i] ? front : back;
		}
	}
}

/* The background repeats to the right, and has plain colours above and below. */
static void paint_scenery(const struct chart *c, struct cutout *band)
{
	struct image indexed = c->band;
	int first = first_sky_row(c);
	mosaic_draw_band(&indexed, c->planes, (size_t)band->top / ADV_METATILE_PX);
	for (int y = 0; y < band->height; y++) {
		int row = band->top + y - c->sky_top;
		const uint8_t *sky = row >= first && row < (int)c->sky.height
		                             ? c->sky.pixels + (size_t)row * c->sky.width
		                             : NULL;
		const uint8_t *wall =
			c->sky.pixels + (size_t)(band->top + y) % WALL_HEIGHT % c->sky.height * c->sky.width;
		const uint8_t *from = indexed.pixels + (size_t)y * indexed.width;
		uint16_t *to = band->pixels + (size_t)y * indexed.width,
			 plain = row < first ? c->above : c->below;
		size_t door = (size_t)min32(c->door, (int)indexed.width);
		paint_row(c, to, from, sky, plain, 0, door);
		paint_row(c, to, from, wall, plain, door, indexed.width);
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
	const struct game_state *act = studio ? studio_act(studio) : NULL;
	int width = (int)planes->layer[0].width * ADV_METATILE_PX,
	    height = (int)planes->layer[0].height * ADV_METATILE_PX;
	c->level = &x->level[level];
	c->planes = planes;
	c->door = door_of(level);
	c->water_line = act && act->water.present ? act->water.level : height;
	struct adv_tilemap colours = adv_level_planes(c->level);
	adv_tilemap_colours(&colours, c->colours);
	if (act)
		memcpy(c->colours, act->video.bg_colours, sizeof c->colours);
	c->ring = icon_cutout(x, ADV_LIST_RINGS, 0);
	take_portraits(c, x, studio);
	if (extraction_canvas(&c->band, out->x, (size_t)width, ADV_METATILE_PX) && draw_sky(c, x, level)) {
		c->sky_top =
			clamp32(c->level->start_y - (int)c->sky.height / 2, 0, height - (int)c->sky.height);
		choose_plain_colours(c, level);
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
