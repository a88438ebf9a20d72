/* An act's two planes. */
#include <string.h>

#include "advance/draw/view.h"
#include "advance/stage/act.h"

enum { TILE = 8 };

static int modulo(int value, int period)
{
	return (value % period + period) % period;
}

/* Copies `count` cells from tile (x, y) rightward, a metatile at a time, as far as the map has them. */
static void copy_mapped(uint16_t *to, const struct adv_tilemap *plane, int x, int y, int count)
{
	enum { SIDE = ADV_METATILE_TILES };
	if (y < 0 || y >= plane->map_height * SIDE)
		return;
	const uint8_t *row = plane->map + (ptrdiff_t)(y / SIDE) * plane->map_width;
	for (int at = max32(x, 0), end = min32(x + count, plane->map_width * SIDE); at < end;) {
		size_t metatile = row[at / SIDE];
		const uint8_t *cells =
			plane->cells + 2 * (metatile * ADV_METATILE_CELLS + y % SIDE * SIDE + at % SIDE);
		int run = min32(SIDE - at % SIDE, end - at);
		for (ptrdiff_t i = 0; i < run; i++)
			to[at - x + i] = le16(cells + 2 * i);
		at += run;
	}
}

/* Drops the back plane's lower part. The gap repeats the first line of a spare row of the map, whose cells
 * are 0, and so does what lay above the view. */
static void tear_plane(struct game_view *view, struct adv_tear tear, struct gba_background *plane)
{
	const struct game_picture *picture = &view->picture;
	int ring = plane->rows * TILE;
	for (int y = 0; y < picture->height; y++) {
		int from = picture->top + y - tear.gap;
		bool in_gap = from < max32(tear.seam, picture->top & -TILE);
		view->torn_lines[y] = view->plane_lines[y];
		if (picture->top + y >= tear.seam)
			view->torn_lines[y].y = (int16_t)(in_gap ? ring : modulo(from, ring));
	}
	uint16_t *spare = view->plane_maps[ADV_LAYER_BACK] + (ptrdiff_t)plane->rows * plane->columns;
	memset(spare, 0, (size_t)plane->columns * sizeof *spare);
	plane->rows++;
	plane->lines = view->torn_lines;
}

/* Outside the map they are 0, unless it repeats every `period` tiles. */
static void copy_cells(uint16_t *to, const struct adv_tilemap *plane, int x, int y, int count, int period)
{
	memset(to, 0, (size_t)count * sizeof *to);
	if (period && (x < 0 || x + count > plane->map_width * ADV_METATILE_TILES))
		copy_mapped(to, plane, x < 0 ? x + period : x - period, y, count);
	copy_mapped(to, plane, x, y, count);
}

void adv_draw_planes(struct game_view *view, const struct game_state *g, struct gba_scene *scene)
{
	const struct adv_scenery *scenery = &g->video.scenery;
	const struct adv_level *level = &view->data->level[scenery->level];
	const struct game_picture *picture = &view->picture;
	if (view->level != scenery->level)
		adv_point_tiles(view->plane_tiles, &view->data->rom, &level->layer[ADV_LAYER_BACK]);
	view->level = scenery->level;
	bool has_turned = adv_act_at(scenery->level)->has_turned;
	if (!has_turned)
		adv_point_tile_frame(view->plane_tiles, &view->data->rom, &level->layer[ADV_LAYER_FRONT],
		                     scenery->plane_tiles.frame);

	/* As on the console, a plane's map is a ring: a tile keeps its cell for as long as it is in view. */
	int columns = (picture->width + TILE - 1) / TILE + 1, rows = (picture->height + TILE - 1) / TILE + 1;
	int origin = picture->left + scenery->roll_x,
	    period = adv_act_at(scenery->level)->treadmill.period / TILE;
	int left = origin >> 3, top = picture->top >> 3, split = modulo(left, columns);
	struct gba_scroll scroll = { .x = (int16_t)modulo(origin, columns * TILE),
		                     .y = (int16_t)modulo(picture->top, rows * TILE) };
	for (int y = 0; y < picture->height; y++) {
		view->plane_lines[y] = scroll;
		scroll.y = (int16_t)(scroll.y + 1 < rows * TILE ? scroll.y + 1 : 0);
	}
	for (int i = has_turned ? ADV_LAYER_BACK : ADV_LAYER_FRONT; i <= ADV_LAYER_BACK; i++) {
		for (int y = top; y < top + rows; y++) {
			uint16_t *row = view->plane_maps[i] + (ptrdiff_t)modulo(y, rows) * columns;
			copy_cells(row + split, &level->layer[i], left, y, columns - split, period);
			copy_cells(row, &level->layer[i], left + columns - split, y, split, period);
		}
		scene->backgrounds[has_turned ? 0 : 1 + i] =
			(struct gba_background){ .map = view->plane_maps[i],
			                         .columns = columns,
			                         .rows = rows,
			                         .tiles = { view->data->rom.bytes, view->plane_tiles },
			                         .lines = view->plane_lines,
			                         .priority = (uint8_t)(1 + i) };
	}
	if (scenery->tear.on)
		tear_plane(view, scenery->tear, &scene->backgrounds[1 + ADV_LAYER_BACK]);
}
