/* A tiled background, one line at a time. */
#include "base/fixed.h"
#include "gba/video/layers.h"

enum { ENTRY_FLIP_X = 1 << 10, ENTRY_FLIP_Y = 1 << 11, ENTRY_PALETTE = 0xF000 };

static int wrap(int value, int period)
{
	if (value >= 0 && value < period)
		return value;
	return (value % period + period) % period;
}

static void unpack_row(const struct gba_background *background, struct gba_band *band, int row)
{
	const uint16_t *entries = background->map + (ptrdiff_t)row * background->columns;
	const struct gba_tiles tiles = background->tiles;
	for (ptrdiff_t i = 0, columns = background->columns; i < columns; i++) {
		unsigned entry = entries[i];
		lanes_unpack_tile(&tiles, entry, (entry & ENTRY_PALETTE) >> 8, entry & ENTRY_FLIP_X,
		                  entry & ENTRY_FLIP_Y, (uint8_t *)band->pixels + i * TILE_SIDE,
		                  sizeof band->pixels[0]);
	}
	band->row = row;
}

static void repeat(uint8_t *to, int width, const uint8_t *from, int period, int x)
{
	for (x = wrap(x, period); width > 0; x = 0) {
		int run = min32(width, period - x);
		memcpy(to, from + x, (size_t)run);
		to += run;
		width -= run;
	}
}

static void reflect(uint8_t *to, int width, const uint8_t *from, int period, int x)
{
	x = wrap(x, 2 * period);
	for (int i = 0; i < width; i++) {
		to[i] = from[x < period ? x : 2 * period - 1 - x];
		x = x + 1 < 2 * period ? x + 1 : 0;
	}
}

const uint8_t *gba_background_line(const struct gba_background *background, struct gba_band *band, int y,
                                   int width)
{
	struct gba_scroll scroll = background->lines[y];
	int map_y = wrap(scroll.y, background->rows * TILE_SIDE), period = background->columns * TILE_SIDE;
	if (band->row != map_y / TILE_SIDE)
		unpack_row(background, band, map_y / TILE_SIDE);

	const uint8_t *line = band->pixels[map_y % TILE_SIDE];
	if (scroll.x >= 0 && scroll.x + width <= period)
		return line + scroll.x;
	(scroll.mirrored ? reflect : repeat)(band->wrapped, width, line, period, scroll.x);
	return band->wrapped;
}
