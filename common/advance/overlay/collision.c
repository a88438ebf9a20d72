/* The ground of the leader's layer, with a bright rim. */
#include "advance/overlay/overlay.h"

#define SOLID_COLOUR PAINT_RGB(255, 255, 255)
#define LEDGE_COLOUR PAINT_RGB(255, 224, 0)
#define DIMMING PAINT_RGBA(0, 0, 0, 96)
enum { INSIDE_OPACITY = 112, ROW = GAME_MAX_WIDTH + 2 };

enum ground { OPEN, LEDGE, SOLID };

/* As a foot finds it. The row starts one pixel left of the sheet. */
static void sense_row(const struct adv_sheet *sheet, int y, uint8_t row[ROW])
{
	const struct adv_collision *c = &adv_level_of(sheet->g, sheet->d)->collision;
	unsigned layer = sheet->g->player[0].layer & ADV_LAYER_BACK;
	y = clamp32(sheet->top + y, 0, c->height - 1);
	for (int i = 0; i < sheet->surface.width + 2; i++) {
		int x = clamp32(sheet->left + i - 1, 0, c->width - 1);
		unsigned cell = adv_collision_cell(c, layer, x, y), tile = cell & ADV_CELL_TILE;
		int column = cell & ADV_CELL_FLIP_X ? 7 - x % 8 : x % 8;
		int line = cell & ADV_CELL_FLIP_Y ? 7 - y % 8 : y % 8;
		int extent = adv_extent_of(c->heights[tile * 8 + column] >> 4);
		bool filled = extent < 0 ? line < -extent : line >= 8 - extent;
		row[i] = !filled ? OPEN : adv_collision_flags(c, tile) & 1 ? LEDGE : SOLID;
	}
}

void adv_overlay_collision(const struct adv_sheet *sheet)
{
	const struct paint_surface *s = &sheet->surface;
	uint8_t rows[3][ROW] = { 0 };
	paint_fill(s, 0, 0, s->width, s->height, DIMMING);
	sense_row(sheet, -1, rows[0]);
	sense_row(sheet, 0, rows[1]);
	for (int y = 0; y < s->height; y++) {
		uint8_t *above = rows[y % 3], *row = rows[(y + 1) % 3], *below = rows[(y + 2) % 3];
		sense_row(sheet, y + 1, below);
		for (int x = 1; x <= s->width; x++) {
			uint8_t here = row[x];
			if (here == OPEN)
				continue;
			uint32_t colour = here == LEDGE ? LEDGE_COLOUR : SOLID_COLOUR;
			bool rim =
				above[x] < here || below[x] < here || row[x - 1] < here || row[x + 1] < here;
			paint_dot(s, x - 1, y, rim ? colour : PAINT_FADED(colour, INSIDE_OPACITY));
		}
	}
}
