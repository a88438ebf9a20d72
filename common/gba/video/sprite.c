/* Paints the sprites, front to back, into one layer. */
#include "base/fixed.h"
#include "gba/video/affine.h"
#include "gba/video/layers.h"

enum {
	MAX_SIDE = 64,
	COVERED = 0x10, /* set in a sprite's own pixels, clear ones too, and not in those around it */
	AFFINE_SETUP_CYCLES = 10,
};

void gba_sprite_size(unsigned shape, unsigned size, uint8_t *width, uint8_t *height)
{
	static const uint8_t square[] = { 8, 16, 32, 64 }, longer[] = { 16, 32, 32, 64 },
			     shorter[] = { 8, 8, 16, 32 };
	static const uint8_t *const widths[] = { square, longer, shorter, square };
	static const uint8_t *const heights[] = { square, shorter, longer, square };
	*width = widths[shape % 4][size % 4];
	*height = heights[shape % 4][size % 4];
}

static void unpack(const struct gba_tiles *tiles, const struct gba_sprite *sprite, uint8_t *bitmap)
{
	bool flip_x = sprite->flip_x && !sprite->affine, flip_y = sprite->flip_y && !sprite->affine;
	unsigned slot = sprite->tile;
	for (int y = 0; y < sprite->height; y += TILE_SIDE) {
		uint8_t *row = bitmap + (ptrdiff_t)(flip_y ? sprite->height - TILE_SIDE - y : y) * MAX_SIDE;
		for (int x = 0; x < sprite->width; x += TILE_SIDE)
			lanes_unpack_tile(tiles, slot++, COVERED, flip_x, flip_y,
			                  row + (flip_x ? sprite->width - TILE_SIDE - x : x), MAX_SIDE);
	}
	for (int y = 0; sprite->width < LANES && y < sprite->height; y++)
		memset(bitmap + (ptrdiff_t)y * MAX_SIDE + TILE_SIDE, 0, LANES - TILE_SIDE);
}

/* Fills `colours`, and `bitmap` with pens that only say which pixels are solid. */
static void unpack_deep(const struct gba_tiles *tiles, const struct gba_sprite *sprite, uint8_t *bitmap,
                        uint8_t *colours)
{
	enum { SLOT_ROWS = TILE_SIDE / 2 };
	bool flip_x = sprite->flip_x && !sprite->affine, flip_y = sprite->flip_y && !sprite->affine;
	memset(bitmap, 0, (size_t)MAX_SIDE * MAX_SIDE);
	memset(colours, 0, (size_t)MAX_SIDE * MAX_SIDE);
	for (int y = 0; y < sprite->height; y++) {
		for (int x = 0; x < sprite->width; x++) {
			int tile = y / TILE_SIDE * (sprite->width / TILE_SIDE) + x / TILE_SIDE;
			uint32_t offset = tiles->offsets[(sprite->tile + 2 * tile + y / SLOT_ROWS % 2) %
			                                 GBA_TILE_SLOTS];
			int at = (flip_y ? sprite->height - 1 - y : y) * MAX_SIDE +
			         (flip_x ? sprite->width - 1 - x : x);
			colours[at] = offset ? tiles->bytes[offset + (uint32_t)(y % SLOT_ROWS * TILE_SIDE +
			                                                        x % TILE_SIDE)]
			                     : 0;
			bitmap[at] = COVERED | (colours[at] != 0);
		}
	}
}

/* Line `y` of the sprite's box, which turns about its middle. */
static void sample(const struct gba_sprite *sprite, const uint8_t *bitmap, int y, uint8_t *row)
{
	const int16_t *m = sprite->matrix;
	int box_width = sprite->width << sprite->doubled;
	int dx = -box_width / 2, dy = y - (sprite->height << sprite->doubled) / 2;
	int u = m[0] * dx + m[1] * dy + sprite->width * 128, v = m[2] * dx + m[3] * dy + sprite->height * 128;
	memset(row, 0, LANES);
	gba_sample((struct gba_bitmap){ bitmap, sprite->width, sprite->height, MAX_SIDE },
	           (struct gba_ray){ u, v, m[0], m[2] }, row, box_width);
}

static void cut_window(struct gba_sprite_line *line, int x, const uint8_t *row, int count)
{
	for (int i = 0; i < count; i += LANES) {
		uint8_t *marks = line->marks + x + i;
		lanes_store(marks, lanes_load(marks) |
		                           (~lanes_without(lanes_load(row + i), PEN_MASK) & MARK_WINDOW));
	}
	line->has_window = true;
}

static void paint_row(struct gba_sprite_line *line, const struct gba_sprite *sprite, const uint8_t *row,
                      const uint8_t *deep_row, int count)
{
	bool translucent = sprite->mode == GBA_SPRITE_TRANSLUCENT;
	uint8_t rank = mark_of_priority(sprite->priority), palette = (uint8_t)(sprite->palette << 4);
	uint8_t handed_on = rank | (translucent ? MARK_TRANSLUCENT : 0);
	uint8_t own = handed_on | (translucent ? MARK_TRANSLUCENT_COLOUR : 0);
	uint8_t *colours = line->colours + sprite->x, *marks = line->marks + sprite->x;
	for (int i = 0; i < count; i += LANES) {
		lanes pixels = lanes_load(row + i), old = lanes_load(marks + i), old_rank = old & MARK_RANK;
		lanes wins = lanes_below(old_rank, rank) & (lanes)(pixels != 0);
		lanes solid = wins & ~lanes_without(pixels, PEN_MASK),
		      over_other = wins & (lanes)(old_rank != 0);
		lanes kept = lanes_pick(over_other,
		                        (old & (MARK_WINDOW | MARK_TRANSLUCENT_COLOUR)) | handed_on, old);
		lanes_store(marks + i, lanes_pick(solid, (old & MARK_WINDOW) | own, kept));
		lanes_store(colours + i,
		            lanes_pick(solid,
		                       deep_row ? lanes_load(deep_row + i) : (pixels & PEN_MASK) | palette,
		                       lanes_load(colours + i)));
	}
}

static void paint(const struct gba_scene *scene, const struct gba_sprite *sprite,
                  struct gba_sprite_line *lines, int width, int height)
{
	int box_width = sprite->width << sprite->doubled, box_height = sprite->height << sprite->doubled;
	int top = max32(sprite->y, 0), bottom = min32(sprite->y + box_height, height);
	if (sprite->x >= width || sprite->x + box_width < 0 || top >= bottom)
		return;
	int cycles = sprite->affine ? AFFINE_SETUP_CYCLES + 2 * box_width : box_width;
	uint8_t bitmap[MAX_SIDE * MAX_SIDE], turned[2 * MAX_SIDE];
	uint8_t colours[MAX_SIDE * MAX_SIDE], turned_colours[2 * MAX_SIDE];
	if (sprite->deep)
		unpack_deep(&scene->sprite_tiles, sprite, bitmap, colours);
	else
		unpack(&scene->sprite_tiles, sprite, bitmap);

	for (int y = top; y < bottom; y++) {
		/* The sprite that uses up a line's cycles is still drawn whole. */
		if (scene->line_cycles && lines[y].cycles >= scene->line_cycles)
			continue;
		lines[y].cycles += cycles;
		if (sprite->affine)
			sample(sprite, bitmap, y - sprite->y, turned);
		const uint8_t *row = sprite->affine ? turned : bitmap + (ptrdiff_t)(y - sprite->y) * MAX_SIDE;
		const uint8_t *deep_row = NULL;
		if (sprite->deep && sprite->affine)
			sample(sprite, colours, y - sprite->y, turned_colours);
		if (sprite->deep)
			deep_row = sprite->affine ? turned_colours : colours + (row - bitmap);
		if (sprite->mode == GBA_SPRITE_WINDOW)
			cut_window(&lines[y], sprite->x, row, box_width);
		else
			paint_row(&lines[y], sprite, row, deep_row, box_width);
	}
}

void gba_paint_sprites(const struct gba_scene *scene, struct gba_sprite_line *lines, int width, int height)
{
	for (int y = 0; y < height; y++) {
		if (lines[y].cycles)
			memset(lines[y].marks, 0, (size_t)width + LANES);
		lines[y].cycles = 0;
		lines[y].has_window = false;
	}
	for (size_t i = 0; i < scene->sprite_count; i++) {
		paint(scene, &scene->sprites[i], lines, width, height);
		if (scene->sprites[i].wrapped) {
			/* A box of 128 lines can reach from above the screen's bottom round to its top. */
			struct gba_sprite lower = scene->sprites[i];
			lower.y += GBA_OAM_LINES;
			paint(scene, &lower, lines, width, height);
		}
	}
}
