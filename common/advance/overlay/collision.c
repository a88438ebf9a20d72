/* The ground of the leader's layer, with a bright rim. */
#include <string.h>

#include "advance/overlay/overlay.h"

enum { TILE = 8, ROW = ADV_VIEW_WIDTH + 3 * TILE };

enum ground { OPEN, LEDGE, SOLID };

/* A rim pixel takes its colour, and any other is mixed half and half with its tint. */
static const uint32_t rims[] = { [LEDGE] = PAINT_RGB(255, 224, 0), [SOLID] = PAINT_WHITE };
static const uint32_t tints[] = { PAINT_RGB(24, 24, 32), PAINT_RGB(200, 176, 0), PAINT_RGB(176, 176, 176) };

/* One line of the tile that holds (x, y), as a foot finds it. */
static void sense_tile(const struct adv_collision *c, unsigned layer, unsigned x, unsigned y,
                       uint8_t line[TILE])
{
	static const uint8_t empty[TILE];
	unsigned cell = adv_collision_cell(c, layer, x, y), tile = cell & ADV_CELL_TILE;
	const uint8_t *heights = c->heights + (size_t)tile * TILE;
	memset(line, OPEN, TILE);
	if (memcmp(heights, empty, TILE) == 0)
		return;
	unsigned mirror = cell & ADV_CELL_FLIP_X ? TILE - 1 : 0;
	int depth = (int)(y % TILE ^ (cell & ADV_CELL_FLIP_Y ? TILE - 1 : 0));
	uint8_t ground = adv_collision_flags(c, tile) & 1 ? LEDGE : SOLID;
	for (unsigned i = 0; i < TILE; i++) {
		int extent = adv_extent_of(heights[i ^ mirror] >> 4);
		if (extent < 0 ? depth < -extent : depth >= TILE - extent)
			line[i] = ground;
	}
}

/* Fills `row` with whole tiles that reach a pixel past the sheet's sides, and returns its place for the
 * sheet's first pixel. */
static const uint8_t *sense_row(const struct adv_sheet *sheet, int y, uint8_t row[ROW])
{
	const struct adv_collision *c = &adv_level_of(sheet->g, sheet->d)->collision;
	unsigned layer = sheet->g->player[0].layer & ADV_LAYER_BACK;
	int left = (sheet->left - 1) & -TILE;
	y = clamp32(sheet->top + y, 0, c->height - 1);
	for (int x = left; x <= sheet->left + sheet->surface.width; x += TILE)
		sense_tile(c, layer, (unsigned)clamp32(x, 0, c->width - 1), (unsigned)y, row + (x - left));
	return row + (sheet->left - left);
}

static uint32_t half_and_half(uint32_t a, uint32_t b)
{
	return (a & b) + (((a ^ b) & 0xFEFEFEFE) >> 1);
}

void adv_overlay_collision(const struct adv_sheet *sheet)
{
	const struct paint_surface *s = &sheet->surface;
	uint8_t rows[3][ROW] = { 0 };
	const uint8_t *above = sense_row(sheet, -1, rows[0]), *row = sense_row(sheet, 0, rows[1]);
	for (int y = 0; y < s->height; y++) {
		const uint8_t *below = sense_row(sheet, y + 1, rows[(y + 2) % 3]);
		uint32_t *pixels = s->pixels + (ptrdiff_t)y * s->stride;
		for (int x = 0, width = s->width; x < width; x++) {
			uint8_t here = row[x];
			bool on_rim = here != OPEN && (above[x] < here || below[x] < here ||
			                               row[x - 1] < here || row[x + 1] < here);
			pixels[x] = on_rim ? rims[here] : half_and_half(pixels[x], tints[here]);
		}
		above = row;
		row = below;
	}
}
