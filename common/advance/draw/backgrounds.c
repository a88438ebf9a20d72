/* An act's backgrounds: the sky, the veil and the turned picture. */
#include <string.h>

#include "advance/draw/view.h"

enum { TILE = 8 };

static void point(uint32_t *slots, const struct rom *rom, const uint8_t *tiles, size_t bytes)
{
	for (size_t i = 0; i < bytes / GBA_TILE_BYTES && i < GBA_TILE_SLOTS; i++)
		slots[i] = (uint32_t)(tiles - rom->bytes + i * GBA_TILE_BYTES);
}

void adv_point_tiles(uint32_t *slots, const struct rom *rom, const struct adv_tilemap *tilemap)
{
	memset(slots, 0, GBA_TILE_SLOTS * sizeof *slots);
	point(slots, rom, tilemap->tiles, tilemap->tiles_size);
}

void adv_point_tile_frame(uint32_t *slots, const struct rom *rom, const struct adv_tilemap *tilemap,
                          unsigned frame)
{
	if (frame < tilemap->anim_frames)
		point(slots, rom, adv_tilemap_frame(tilemap, frame), tilemap->anim_size);
}

/* A map that is wider than its tilemap runs on into the tilemap's next row, as in the original. */
static void make_map(struct adv_sheet *sheet, const struct rom *rom, const struct adv_tilemap *tilemap,
                     const struct adv_scroll *shape)
{
	if (sheet->tilemap == tilemap && sheet->shape.columns == shape->columns &&
	    sheet->shape.rows == shape->rows && sheet->shape.first_row == shape->first_row)
		return;
	sheet->tilemap = tilemap;
	sheet->shape = *shape;
	adv_point_tiles(sheet->tiles, rom, tilemap);
	for (size_t i = 0; i < (size_t)shape->columns * shape->rows; i++) {
		size_t cell = (shape->first_row + i / shape->columns) * tilemap->width + i % shape->columns;
		sheet->map[i] = cell < adv_tilemap_cell_count(tilemap) ? le16(tilemap->cells + 2 * cell) : 0;
	}
}

static struct gba_scroll line_of_whole(const struct adv_scroll *scroll, int line)
{
	int y = scroll->y + line;
	if (!scroll->endless && (line < 0 || line >= GBA_HEIGHT))
		y = clamp32(y, min32(scroll->y, 0), max32(scroll->rows * TILE, scroll->y + GBA_HEIGHT) - 1);
	return (struct gba_scroll){ .x = scroll->x, .y = (int16_t)y, .mirrored = scroll->mirrored };
}

/* A background is anchored to the view's middle. */
static struct gba_background lay_out(const struct game_view *view, struct adv_sheet *sheet,
                                     const struct adv_scenery *scenery, const struct adv_scroll *scroll,
                                     adv_line_scroll *by_line)
{
	const struct game_picture *picture = &view->picture;
	int margin_x = (picture->width - GBA_WIDTH) / 2, margin_y = (picture->height - GBA_HEIGHT) / 2;
	int camera_x = picture->left + margin_x - scenery->loop_x;
	for (int y = 0; y < picture->height; y++) {
		struct gba_scroll *line = &sheet->lines[y];
		if (by_line)
			*line = by_line(scroll->endless ? y - margin_y : max32(y - margin_y, 0), camera_x,
			                scenery);
		else
			*line = line_of_whole(scroll, y - margin_y);
		line->x = (int16_t)(line->x - margin_x);
	}
	return (struct gba_background){ .map = sheet->map,
		                        .columns = scroll->columns,
		                        .rows = scroll->rows,
		                        .tiles = { view->data->rom.bytes, sheet->tiles },
		                        .lines = sheet->lines,
		                        .priority = scroll->priority };
}

/* The turned picture stays with the act, as a sprite does. */
static struct gba_background lay_out_turned(struct game_view *view, const struct adv_scenery *scenery)
{
	const struct adv_turned *turned = &scenery->turned;
	const int16_t *m = turned->matrix;
	int dx = view->picture.left - scenery->x, dy = view->picture.top - scenery->y;
	if (view->painted != turned->picture) {
		memset(view->turned_pixels, 0, sizeof view->turned_pixels);
		adv_act_at(scenery->level)->paint_turned(view->data, turned->picture, view->turned_pixels);
		view->painted = turned->picture;
	}
	view->turned = (struct gba_affine){ .pixels = view->turned_pixels,
		                            .side = ADV_TURNED_SIDE,
		                            .matrix = { m[0], m[1], m[2], m[3] },
		                            .x = turned->x + m[0] * dx + m[1] * dy,
		                            .y = turned->y + m[2] * dx + m[3] * dy };
	return (struct gba_background){ .affine = &view->turned, .priority = turned->priority };
}

void adv_draw_backgrounds(struct game_view *view, const struct game_state *g, struct gba_scene *scene)
{
	const struct adv_scenery *scenery = &g->video.scenery;
	const struct rom *rom = &view->data->rom;
	const struct adv_level *level = &view->data->level[scenery->level];
	const struct adv_act *act = adv_act_at(scenery->level);
	const struct adv_tilemap *sky = &level->layer[ADV_LAYER_BACKGROUND];
	if (scenery->sky.on) {
		make_map(&view->sky, rom, sky, &scenery->sky);
		scene->backgrounds[act->has_turned ? 1 : 3] =
			lay_out(view, &view->sky, scenery, &scenery->sky, act->background);
	}
	if (scenery->veil.on) {
		make_map(&view->veil, rom, act->veil_is_sky ? sky : &level->veil, &scenery->veil);
		adv_point_tile_frame(view->veil.tiles, rom, &level->veil, scenery->veil_tiles.frame);
		scene->backgrounds[0] = lay_out(view, &view->veil, scenery, &scenery->veil, act->veil_line);
	}
	if (act->paint_turned && scenery->turned.picture)
		scene->backgrounds[2] = lay_out_turned(view, scenery);
}
