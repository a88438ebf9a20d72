/* An act's two planes and its background. */
#include <string.h>

#include "advance/draw/view.h"
#include "advance/stage/act.h"

enum { TILE = 8, BACKGROUND_PX = ADV_BACKGROUND_TILES * TILE };

static void point_tiles(uint32_t *slots, const struct rom *rom, const uint8_t *tiles, size_t bytes)
{
	for (size_t i = 0; i < bytes / GBA_TILE_BYTES && i < GBA_TILE_SLOTS; i++)
		slots[i] = (uint32_t)(tiles - rom->bytes + i * GBA_TILE_BYTES);
}

static void change_level(struct game_view *view, const struct adv_level *level)
{
	const struct adv_tilemap *back = &level->layer[ADV_LAYER_BACK],
				 *sky = &level->layer[ADV_LAYER_BACKGROUND];
	memset(view->plane_tiles, 0, sizeof view->plane_tiles);
	memset(view->background_tiles, 0, sizeof view->background_tiles);
	point_tiles(view->plane_tiles, &view->data->rom, back->tiles, back->tiles_size);
	point_tiles(view->background_tiles, &view->data->rom, sky->tiles, sky->tiles_size);
	for (size_t i = 0; i < COUNT_OF(view->background_map); i++) {
		size_t cell = i / ADV_BACKGROUND_TILES * sky->width + i % ADV_BACKGROUND_TILES;
		view->background_map[i] =
			cell < (size_t)sky->width * sky->height ? le16(sky->cells + 2 * cell) : 0;
	}
}

static int modulo(int value, int period)
{
	return (value % period + period) % period;
}

/* Copies `count` cells from tile (x, y) rightward, a metatile at a time. Outside the map they are 0. */
static void copy_cells(uint16_t *to, const struct adv_tilemap *plane, int x, int y, int count)
{
	enum { SIDE = ADV_METATILE_TILES };
	memset(to, 0, (size_t)count * sizeof *to);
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

static void draw_background(struct game_view *view, const struct adv_scenery *scenery,
                            struct gba_scene *scene)
{
	const struct game_picture *picture = &view->picture;
	const struct adv_act *act = adv_act_at(scenery->level);
	int margin_x = (picture->width - GBA_WIDTH) / 2, margin_y = (picture->height - GBA_HEIGHT) / 2;
	for (int y = 0; y < picture->height; y++) {
		struct gba_scroll *line = &view->background_lines[y];
		*line = act->background(clamp32(y - margin_y, 0, BACKGROUND_PX - 1),
		                        picture->left + margin_x - scenery->loop_x, scenery);
		line->x = (int16_t)(line->x - margin_x);
	}
	scene->backgrounds[3] =
		(struct gba_background){ .map = view->background_map,
		                         .columns = ADV_BACKGROUND_TILES,
		                         .rows = ADV_BACKGROUND_TILES,
		                         .tiles = { view->data->rom.bytes, view->background_tiles },
		                         .lines = view->background_lines,
		                         .priority = 3 };
}

void adv_draw_planes(struct game_view *view, const struct game_state *g, struct gba_scene *scene)
{
	const struct adv_scenery *scenery = &g->video.scenery;
	const struct adv_level *level = &view->data->level[scenery->level];
	const struct game_picture *picture = &view->picture;
	if (view->level != scenery->level)
		change_level(view, level);
	view->level = scenery->level;
	const struct adv_tilemap *front = &level->layer[ADV_LAYER_FRONT];
	if (front->anim_frames)
		point_tiles(view->plane_tiles, &view->data->rom,
		            adv_tilemap_frame(front, scenery->tile_frame), front->anim_size);

	/* As on the console, a plane's map is a ring: a tile keeps its cell for as long as it is in view. */
	int columns = (picture->width + TILE - 1) / TILE + 1, rows = (picture->height + TILE - 1) / TILE + 1;
	int left = picture->left >> 3, top = picture->top >> 3, split = modulo(left, columns);
	struct gba_scroll scroll = { .x = (int16_t)modulo(picture->left, columns * TILE),
		                     .y = (int16_t)modulo(picture->top, rows * TILE) };
	for (int y = 0; y < picture->height; y++) {
		view->plane_lines[y] = scroll;
		scroll.y = (int16_t)(scroll.y + 1 < rows * TILE ? scroll.y + 1 : 0);
	}
	for (int i = ADV_LAYER_FRONT; i <= ADV_LAYER_BACK; i++) {
		for (int y = top; y < top + rows; y++) {
			uint16_t *row = view->plane_maps[i] + (ptrdiff_t)modulo(y, rows) * columns;
			copy_cells(row + split, &level->layer[i], left, y, columns - split);
			copy_cells(row, &level->layer[i], left + columns - split, y, split);
		}
		scene->backgrounds[1 + i] =
			(struct gba_background){ .map = view->plane_maps[i],
			                         .columns = columns,
			                         .rows = rows,
			                         .tiles = { view->data->rom.bytes, view->plane_tiles },
			                         .lines = view->plane_lines,
			                         .priority = (uint8_t)(1 + i) };
	}
	if (adv_act_at(scenery->level)->background)
		draw_background(view, scenery, scene);
}
