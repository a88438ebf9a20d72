#include "advance/extract/canvas.h"

#include <stdlib.h>

#include "gba/video/colour.h"

void canvas_rgba(uint8_t rgba[4], uint16_t colour)
{
	put_le32(rgba, colour_from_15_bits(colour));
	rgba[3] = UINT8_MAX;
}

void canvas_set_palette(struct image *canvas, const uint16_t *colour, unsigned count)
{
	canvas->colours = count;
	for (size_t i = 0; i < count; i++)
		canvas_rgba(canvas->palette[i], colour[i]);
	canvas->palette[0][3] = 0;
}

void canvas_set_tilemap_palette(struct image *canvas, const struct adv_tilemap *tilemap)
{
	uint16_t colour[256];
	adv_tilemap_colours(tilemap, colour);
	canvas_set_palette(canvas, colour, COUNT_OF(colour));
}

void canvas_tile(struct image *canvas, struct adv_spot spot, const uint8_t *tile, unsigned bank, bool deep)
{
	for (int row = 0; row < 8; row++) {
		int y = spot.y + row * spot.step_y;
		for (int i = row * 8, x = spot.x; (unsigned)y < canvas->height && i < row * 8 + 8;
		     i++, x += spot.step_x) {
			unsigned index = adv_tile_pixel(tile, (unsigned)i, deep);
			if (index && (unsigned)x < canvas->width)
				canvas->pixels[(size_t)y * canvas->width + (size_t)x] =
					(uint8_t)(deep ? index : bank * ADV_BANK + index);
		}
	}
}

struct adv_spot canvas_cell_spot(int left, int top, uint16_t cell)
{
	bool mirrored = cell & ADV_CELL_FLIP_X;
	bool upturned = cell & ADV_CELL_FLIP_Y;
	return (struct adv_spot){ left + 7 * mirrored, top + 7 * upturned, mirrored ? -1 : 1,
		                  upturned ? -1 : 1, cell & ADV_CELL_TILE };
}

void canvas_cell(struct image *canvas, int left, int top, const struct adv_tilemap *tilemap, uint16_t cell)
{
	struct adv_spot spot = canvas_cell_spot(left, top, cell);
	size_t size = adv_tile_bytes(tilemap->deep);
	if ((spot.tile + 1) * size <= tilemap->tiles_size)
		canvas_tile(canvas, spot, tilemap->tiles + spot.tile * size, cell >> ADV_CELL_BANK_SHIFT,
		            tilemap->deep);
}

/* The first piece is in front. */
void canvas_cel(struct image *canvas, int left, int top, const struct adv_cel *cel, unsigned bank)
{
	for (size_t n = cel->piece_count; n-- > 0;) {
		const struct adv_piece *piece = &cel->piece[n];
		for (unsigned i = 0; i < adv_piece_tiles(piece) && piece->tile + i < cel->tile_count; i++) {
			struct adv_spot spot = adv_cel_spot(cel, piece, i);
			spot.x += left;
			spot.y += top;
			canvas_tile(canvas, spot, cel->tiles + spot.tile * adv_tile_bytes(cel->deep), bank,
			            cel->deep);
		}
	}
}

void canvas_note_origins(const struct origin_map *map, struct origin_cell cell, const struct adv_cel *cel,
                         struct slice palettes)
{
	struct adv_swatch swatch = { 0 };
	if (!map || !map->origin || cel->deep)
		return;
	adv_swatch_add(&swatch, cel, palettes);
	int left = cell.zero.x - cel->anchor_x, top = cell.zero.y - cel->anchor_y;
	bool flip_x = cel->flip & ADV_ART_FLIP_X, flip_y = cel->flip & ADV_ART_FLIP_Y;
	cell.zero = (struct sheet_spot){ left + flip_x * (cel->width - 1), top + flip_y * (cel->height - 1),
		                         flip_x ? -1 : 1, flip_y ? -1 : 1 };
	if (cel->tile_count) /* frames that have the same tiles grow together */
		origins_begin_frame(map, cell, cel->tiles, 0, swatch.colour);
	for (size_t n = cel->piece_count; n-- > 0;) {
		const struct adv_piece *piece = &cel->piece[n];
		for (unsigned i = 0; i < adv_piece_tiles(piece) && piece->tile + i < cel->tile_count; i++) {
			struct adv_spot spot = adv_cel_spot(cel, piece, i);
			origins_draw_tile(
				map,
				(struct sheet_spot){ left + spot.x, top + spot.y, spot.step_x, spot.step_y },
				cel->tiles + spot.tile * adv_tile_bytes(false), swatch.colour, cel->row);
		}
	}
}

struct cutout canvas_cut_cel(struct extractor *x, const struct adv_cel *cel)
{
	struct adv_swatch swatch = { 0 };
	struct image indexed;
	struct cutout c = { 0 };
	if (!cel->width || !cel->height || !extraction_canvas(&indexed, &x->files, cel->width, cel->height))
		return c;
	canvas_cel(&indexed, 0, 0, cel, adv_swatch_add(&swatch, cel, x->palettes));
	if (cutout_make(&c, &x->files, -cel->anchor_x, -cel->anchor_y, cel->width - cel->anchor_x,
	                cel->height - cel->anchor_y))
		for (size_t i = 0; i < (size_t)cel->width * cel->height; i++)
			c.pixels[i] =
				indexed.pixels[i] ? swatch.colour[indexed.pixels[i]] | CUTOUT_OPAQUE : 0;
	free(indexed.pixels);
	struct origin_map origins = cutout_origins(&c);
	canvas_note_origins(
		&origins,
		(struct origin_cell){ 0, 0, cel->width, cel->height, { cel->anchor_x, cel->anchor_y, 1, 1 } },
		cel, x->palettes);
	cutout_trim(&c);
	return c;
}
