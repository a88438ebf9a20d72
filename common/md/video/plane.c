#include "md/video/plane.h"

#include <string.h>

enum { TILE = 8, TILE_SHIFT = 3 };

static void update_cells(struct md_plane *plane, const struct md_plane_source *source, int first, int end)
{
	size_t row = (size_t)plane->row % MD_PLANE_ROWS;
	for (int at = first; at < end; at++) {
		unsigned cell = source->cell_at(source->context, at, plane->row);
		uint32_t content = (cell & ~MD_CELL_TILE) << 16 | source->tiles->slots[cell & MD_CELL_TILE];
		size_t column = (size_t)at % MD_PLANE_COLUMNS;
		if (plane->contents[row][column] == content)
			continue;
		plane->contents[row][column] = content;
		for (unsigned line = 0; line < TILE; line++)
			md_draw_cell_row(&plane->pixels[row * TILE + line][column * TILE], source->tiles,
			                 cell, line);
	}
}

void md_plane_line(struct md_layer *layer, int width, struct md_plane *plane,
                   const struct md_plane_source *source, int left, int y)
{
	int row = y >> TILE_SHIFT, first = left >> TILE_SHIFT, end = (left + width + TILE - 1) >> TILE_SHIFT;
	if (row != plane->row || first > plane->end || end < plane->first) {
		plane->row = row;
		plane->first = plane->end = first;
	}
	update_cells(plane, source, first, plane->first);
	update_cells(plane, source, plane->end, end);
	plane->first = first;
	plane->end = end;

	const uint8_t *pixels = plane->pixels[(size_t)y % ((size_t)MD_PLANE_ROWS * TILE)];
	size_t from = (size_t)left % MD_MAX_LINE, part = MD_MAX_LINE - from;
	part = part < (size_t)width ? part : (size_t)width;
	memcpy(layer->pixels + MD_LINE_MARGIN, pixels + from, part);
	memcpy(layer->pixels + MD_LINE_MARGIN + part, pixels, (size_t)width - part);
}
