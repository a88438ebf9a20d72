/* A level's collision, as a table of tiles and as a picture of each layer. */
#include <stdlib.h>
#include <string.h>

#include "advance/extract/mosaic.h"
#include "io/paintmap.h"

enum { TO_FRONT_LAYER = 17, TO_BACK_LAYER = 18, OUTLINE_PX = 2 };

/* The picture's palette. Slopes take one of HUES colours round the wheel. */
enum { AIR, LEVEL_GROUND, LEDGE, SWITCH_TO_FRONT, SWITCH_TO_BACK, FIRST_HUE, HUES = 48 };

static void write_table(struct output *out, const struct adv_level *level)
{
	const struct adv_collision *c = &level->collision;
	FILE *stream = output_open(out);
	if (!stream)
		return;
	fputs("# tile\tangle\tflags\theights, left to right\twidths, top to bottom\n", stream);
	size_t count = level->layer[ADV_LAYER_FRONT].tiles_size / ADV_TILE_BYTES;
	for (unsigned tile = 0; tile < count && tile < ADV_MAX_TILES; tile++) {
		const uint8_t *shape = c->heights + (size_t)8 * tile;
		if (!le32(shape) && !le32(shape + 4) && !c->angles[tile] && !adv_collision_flags(c, tile))
			continue;
		fprintf(stream, "%u\t%u\t%u", tile, c->angles[tile], adv_collision_flags(c, tile));
		for (unsigned i = 0; i < 16; i++)
			fprintf(stream, "%c%d", i % 8 ? ' ' : '\t',
			        adv_extent_of(i < 8 ? shape[i] >> 4 : shape[i - 8] & 15));
		fputc('\n', stream);
	}
	output_close(out);
}

static void set_palette(struct image *canvas)
{
	static const uint8_t fixed[FIRST_HUE][4] = {
		[AIR] = { 16, 16, 24, 255 },
		[LEVEL_GROUND] = { 112, 112, 120, 255 },
		[LEDGE] = { 255, 255, 255, 255 },
		[SWITCH_TO_FRONT] = { 0, 255, 0, 255 },
		[SWITCH_TO_BACK] = { 255, 0, 255, 255 },
	};
	memcpy(canvas->palette, fixed, sizeof fixed);
	canvas->colours = FIRST_HUE + HUES;
	for (int hue = 0; hue < HUES; hue++) {
		for (int c = 0; c < 3; c++) {
			int away = abs((hue + HUES * 3 / 2 - c * HUES / 3) % HUES - HUES / 2);
			int strength = HUES / 3 - away;
			strength = strength < 0 ? 0 : strength > HUES / 6 ? HUES / 6 : strength;
			canvas->palette[FIRST_HUE + hue][c] = (uint8_t)(64 + 176 * strength / (HUES / 6));
		}
		canvas->palette[FIRST_HUE + hue][3] = UINT8_MAX;
	}
}

/* An odd angle tells the game to take the nearest right angle. */
static uint8_t colour_of(const struct adv_collision *c, uint16_t cell)
{
	uint8_t angle = c->angles[cell & ADV_CELL_TILE];
	if (angle % 2 || angle % 64 == 0)
		return LEVEL_GROUND;
	if (cell & ADV_CELL_FLIP_X)
		angle = (uint8_t)-angle;
	if (cell & ADV_CELL_FLIP_Y)
		angle = (uint8_t)(128 - angle);
	return (uint8_t)(FIRST_HUE + angle * HUES / 256);
}

static void draw_cell(struct image *canvas, int left, int top, const struct adv_collision *c, uint16_t cell)
{
	struct adv_spot spot = canvas_cell_spot(left, top, cell);
	bool ledge = adv_collision_flags(c, spot.tile) & 1;
	uint8_t colour = colour_of(c, cell);
	for (int column = 0; column < 8; column++) {
		int extent = adv_extent_of(c->heights[8 * spot.tile + (unsigned)column] >> 4);
		for (int row = extent > 0 ? 8 - extent : 0; row < (extent > 0 ? 8 : -extent); row++) {
			int x = spot.x + column * spot.step_x;
			int y = spot.y + row * spot.step_y;
			canvas->pixels[(size_t)y * canvas->width + (size_t)x] =
				ledge && y / 2 % 2 ? LEDGE : colour;
		}
	}
}

static void draw_switches(const void *context, struct image *band, int band_top)
{
	const struct adv_entities *list = context;
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
		if (e->kind != TO_FRONT_LAYER && e->kind != TO_BACK_LAYER)
			continue;
		int left = e->x + (int8_t)e->data[0] * 8;
		int top = e->y + (int8_t)e->data[1] * 8 - band_top;
		int right = left + e->data[2] * 8;
		int bottom = top + e->data[3] * 8;
		for (int y = top < 0 ? 0 : top; y < bottom && y < (int)band->height; y++)
			for (int x = left < 0 ? 0 : left; x < right && x < (int)band->width; x++)
				if (x < left + OUTLINE_PX || x >= right - OUTLINE_PX ||
				    y < top + OUTLINE_PX || y >= bottom - OUTLINE_PX)
					band->pixels[(size_t)y * band->width + (size_t)x] =
						e->kind == TO_FRONT_LAYER ? SWITCH_TO_FRONT : SWITCH_TO_BACK;
	}
}

/* Each tile's shape, as the tileset of the map to paint on. */
static void write_shapes(struct output *out, const struct adv_collision *c, const struct paintmap_form *form)
{
	struct image sheet;
	size_t columns = form->shape_columns;
	if (!extraction_canvas(&sheet, out->x, columns * 8, (form->shapes + columns - 1) / columns * 8))
		return;
	set_palette(&sheet);
	sheet.palette[AIR][3] = 0;
	for (unsigned tile = 0; tile < form->shapes; tile++)
		draw_cell(&sheet, (int)(tile % columns * 8), (int)(tile / columns * 8), c, (uint16_t)tile);
	output_image(out, &sheet);
	free(sheet.pixels);
}

static void write_paint_map(struct output *out, const struct adv_collision *c,
                            const struct paintmap_form *form)
{
	enum { SIDE = ADV_METATILE_TILES };
	struct tiled_cell *cells =
		extraction_allocate(out->x, (size_t)form->width * form->height * sizeof *cells);
	if (!cells)
		return;
	for (size_t i = 0; i < (size_t)c->metatile_count * ADV_METATILE_CELLS; i++) {
		size_t metatile = i / ADV_METATILE_CELLS,
		       x = metatile % MOSAIC_TILESET_COLUMNS * SIDE + i % SIDE;
		size_t y = metatile / MOSAIC_TILESET_COLUMNS * SIDE + i % ADV_METATILE_CELLS / SIDE;
		unsigned cell = le16(c->metatiles + 2 * i), tile = cell & ADV_CELL_TILE;
		const uint8_t *shape = c->heights + (size_t)8 * tile;
		cells[y * form->width + x] =
			(struct tiled_cell){ (uint16_t)tile,
			                     (cell & ADV_CELL_FLIP_X ? TILED_FLIP_X : 0) |
			                             (cell & ADV_CELL_FLIP_Y ? TILED_FLIP_Y : 0),
			                     tile < form->shapes && (le32(shape) || le32(shape + 4)) };
	}
	output_json(out, paintmap_new(form, "metatiles.png", cells));
	free(cells);
}

static void write_paintable(struct extractor *x, unsigned number)
{
	const struct adv_level *level = &x->level[number];
	size_t tiles = level->layer[ADV_LAYER_FRONT].tiles_size / ADV_TILE_BYTES;
	unsigned rows = level->collision.metatile_count / MOSAIC_TILESET_COLUMNS + 1;
	struct paintmap_form form = { MOSAIC_TILESET_COLUMNS * ADV_METATILE_TILES,
		                      rows * ADV_METATILE_TILES,
		                      8,
		                      tiles < 1               ? 1
		                      : tiles < ADV_MAX_TILES ? (unsigned)tiles
		                                              : ADV_MAX_TILES,
		                      32,
		                      false };
	struct output out;
	if (output_file_name(&out, &x->files, "%s/shapes.png", x->folder[number]))
		write_shapes(&out, &level->collision, &form);
	if (output_file_name(&out, &x->files, "%s/collision.tmj", x->folder[number]))
		write_paint_map(&out, &level->collision, &form);
}

void extract_level_collision(struct extractor *x, unsigned number)
{
	const struct adv_level *level = &x->level[number];
	const struct adv_collision *c = &level->collision;
	struct output out;
	if (output_file_name(&out, &x->files, "%s/collision.txt", x->folder[number]))
		write_table(&out, level);
	write_paintable(x, number);

	struct image metatiles;
	if (!mosaic_make_metatiles(&metatiles, x, c->metatile_count, 1))
		return;
	set_palette(&metatiles);
	for (size_t i = 0; i < (size_t)c->metatile_count * ADV_METATILE_CELLS; i++) {
		int left;
		int top;
		mosaic_cell_place(&metatiles, i, &left, &top);
		draw_cell(&metatiles, left, top, c, le16(c->metatiles + 2 * i));
	}
	for (size_t layer = 0; layer < 2; layer++) {
		struct mosaic mosaic = {
			.layer = { { c->map[layer], c->map_width, c->map_height, &metatiles } },
			.palette = &metatiles,
			.decorate = draw_switches,
			.context = &level->list[ADV_LIST_INTERACTABLES],
		};
		if (output_file_name(&out, &x->files, "%s/collision-%s.png", x->folder[number],
		                     layer ? "back" : "front"))
			mosaic_write(&out, &mosaic);
	}
	free(metatiles.pixels);
}
