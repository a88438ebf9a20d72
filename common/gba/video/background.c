/* A background, one line at a time. */
#include "base/fixed.h"
#include "gba/video/affine.h"
#include "gba/video/layers.h"

enum { ENTRY_FLIP_X = 1 << 10, ENTRY_FLIP_Y = 1 << 11, ENTRY_PALETTE = 0xF000, ENTRY_MADE = 1 << 16 };

static int wrap(int value, int period)
{
	if (value >= 0 && value < period)
		return value;
	return (value % period + period) % period;
}

static ptrdiff_t stride_of(const struct gba_canvas *canvas)
{
	return (ptrdiff_t)canvas->columns * 2 * TILE_SIDE;
}

static uint8_t unpack_cell(const struct gba_background *background, unsigned entry, uint8_t *to,
                           ptrdiff_t stride)
{
	const uint64_t low_bits = 0x0101010101010101;
	uint64_t any = 0, all = low_bits;
	lanes_unpack_tile(&background->tiles, entry, (entry & ENTRY_PALETTE) >> 8, entry & ENTRY_FLIP_X,
	                  entry & ENTRY_FLIP_Y, to, stride);
	for (int y = 0; y < TILE_SIDE; y++, to += stride) {
		uint64_t row;
		memcpy(&row, to, sizeof row);
		memcpy(to + stride / 2, &row, sizeof row);
		uint64_t solid = (row | row >> 1 | row >> 2 | row >> 3) & low_bits;
		any |= solid;
		all &= solid;
	}
	return (any ? COVER_SOME : 0) | (all != low_bits ? COVER_NOT_ALL : 0);
}

/* Returns their enum gba_cover. */
static uint8_t update_cells(const struct gba_background *background, struct gba_canvas *canvas, int row)
{
	const uint16_t *entries = canvas->rows[row].entries;
	const uint32_t *offsets = background->tiles.offsets;
	uint64_t *made_from = canvas->made_from[row];
	uint8_t *covers = canvas->covers[row], *pixels = canvas->pixels + stride_of(canvas) * row * TILE_SIDE;
	uint8_t cover = 0;
	for (ptrdiff_t i = 0, columns = background->columns; i < columns; i++) {
		uint64_t source =
			(uint64_t)offsets[entries[i] % GBA_TILE_SLOTS] << 32 | ENTRY_MADE | entries[i];
		if (made_from[i] != source) {
			made_from[i] = source;
			covers[i] = unpack_cell(background, entries[i], pixels + i * TILE_SIDE,
			                        stride_of(canvas));
		}
		cover |= covers[i];
	}
	return cover;
}

static void update_row(const struct gba_background *background, struct gba_canvas *canvas, int row)
{
	const uint16_t *entries = background->map + (ptrdiff_t)row * background->columns;
	size_t size = (size_t)background->columns * sizeof *entries;
	struct gba_canvas_row *kept = &canvas->rows[row];
	if (!kept->current || memcmp(kept->entries, entries, size) != 0) {
		memcpy(kept->entries, entries, size);
		kept->cover = update_cells(background, canvas, row);
		kept->current = true;
	}
	canvas->row = row;
	canvas->cover = kept->cover;
}

void gba_background_begin(const struct gba_background *background, struct gba_canvas *canvas)
{
	if (background->affine)
		return;
	bool anew = canvas->bytes != background->tiles.bytes || canvas->columns != background->columns;
	if (anew)
		memset(canvas->made_from, 0, sizeof canvas->made_from);
	if (anew || memcmp(canvas->offsets, background->tiles.offsets, sizeof canvas->offsets) != 0) {
		memcpy(canvas->offsets, background->tiles.offsets, sizeof canvas->offsets);
		for (int row = 0; row < GBA_MAX_MAP_SIDE; row++)
			canvas->rows[row].current = false;
	}
	canvas->bytes = background->tiles.bytes;
	canvas->columns = background->columns;
	canvas->row = -1;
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
	for (x = wrap(x, 2 * period); width > 0; x %= 2 * period) {
		int run = min32(width, period - x % period);
		if (x < period)
			memcpy(to, from + x, (size_t)run);
		for (int i = 0; x >= period && i < run; i++)
			to[i] = from[2 * period - 1 - x - i];
		to += run;
		x += run;
		width -= run;
	}
}

static int sample_affine(const struct gba_affine *affine, int y, uint8_t *to, int width)
{
	const int16_t *m = affine->matrix;
	struct gba_bitmap bitmap = { affine->pixels, affine->side, affine->side, affine->side };
	struct gba_ray ray = { (int32_t)((uint32_t)affine->x + (uint32_t)(m[1] * y)),
		               (int32_t)((uint32_t)affine->y + (uint32_t)(m[3] * y)), m[0], m[2] };
	return COVER_NOT_ALL | (gba_sample(bitmap, ray, to, width) ? COVER_SOME : 0);
}

const uint8_t *gba_background_line(const struct gba_background *background, struct gba_canvas *canvas, int y,
                                   int width)
{
	if (background->affine) {
		canvas->row = -1;
		canvas->cover = sample_affine(background->affine, y, canvas->wrapped, width);
		return canvas->wrapped;
	}
	const struct gba_scroll *scroll = &background->lines[y];
	if (scroll->hidden)
		return NULL;
	int map_y = wrap(scroll->y, background->rows * TILE_SIDE), period = background->columns * TILE_SIDE;
	if (canvas->row != map_y / TILE_SIDE)
		update_row(background, canvas, map_y / TILE_SIDE);

	const uint8_t *line = canvas->pixels + map_y * stride_of(canvas);
	int x = scroll->mirrored ? scroll->x : wrap(scroll->x, period);
	if (x >= 0 && x + width <= (scroll->mirrored ? period : 2 * period))
		return line + x;
	if (scroll->mirrored)
		reflect(canvas->wrapped, width, line, period, x);
	else
		repeat(canvas->wrapped, width, line, period, x);
	return canvas->wrapped;
}

const uint8_t *gba_background_slip(const struct gba_background *background, struct gba_canvas *canvas,
                                   const uint8_t *line, int y, struct gba_stretch stretch)
{
	if (!line || background->affine || background->lines[y].mirrored)
		return line;
	int map_x = wrap(background->lines[y].x + stretch.from, background->columns * TILE_SIDE);
	int map_y = wrap(background->lines[y].y, background->rows * TILE_SIDE);
	int slip = TILE_SIDE - map_x % TILE_SIDE - (stretch.to - stretch.from);
	unsigned entry = background->map[map_y / TILE_SIDE * background->columns + map_x / TILE_SIDE];
	if (map_x % TILE_SIDE == 0 || slip <= 0 || !(entry & ENTRY_FLIP_X))
		return line;
	memmove(canvas->wrapped, line, (size_t)stretch.width);
	memcpy(canvas->wrapped + stretch.from, canvas->pixels + map_y * stride_of(canvas) + map_x + slip,
	       (size_t)(stretch.to - stretch.from));
	return canvas->wrapped;
}
