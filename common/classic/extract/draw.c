#include "classic/extract/draw.h"

void draw_set_palette(struct image *canvas, const uint16_t colours[MD_COLOURS])
{
	canvas->colours = MD_COLOURS;
	for (size_t i = 0; i < MD_COLOURS; i++)
		md_colour_rgba(canvas->palette[i], colours[i]);
	canvas->palette[0][3] = 0;
}

void draw_set_backdrop(struct image *canvas, uint16_t colour)
{
	md_colour_rgba(canvas->palette[0], colour);
}

void draw_cell(struct image *canvas, size_t left, size_t top, const uint8_t *tiles, unsigned cell)
{
	const uint8_t *tile = tiles + (size_t)(cell & MD_CELL_TILE) * MD_TILE_BYTES;
	size_t mirror = cell & MD_CELL_FLIP_X ? 7 : 0, upturn = cell & MD_CELL_FLIP_Y ? 7 : 0;
	unsigned line = (cell & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT;
	for (size_t y = 0; y < 8; y++) {
		uint8_t *row = canvas->pixels + (top + (y ^ upturn)) * canvas->width + left;
		uint32_t pixels = be32(tile + 4 * y);
		for (size_t x = 0; pixels; x++, pixels <<= 4)
			if (pixels >> 28)
				row[x ^ mirror] = (uint8_t)(line * MD_LINE_COLOURS + (pixels >> 28));
	}
}

void draw_block(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                struct classic_cell cell)
{
	unsigned flips = (cell.flip_x ? MD_CELL_FLIP_X : 0) | (cell.flip_y ? MD_CELL_FLIP_Y : 0);
	for (size_t i = 0; i < 4; i++)
		draw_cell(canvas, left + 8 * (i % 2 ^ cell.flip_x), top + 8 * (i / 2 ^ cell.flip_y),
		          level->vram, level->blocks[cell.block][i] ^ flips);
}
