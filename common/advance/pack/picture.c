#include "advance/pack/picture.h"

#include <stdlib.h>
#include <string.h>

#include "gba/video/colour.h"

enum { COLOUR_BITS = 0x7FFF };

static uint16_t colour_of(const uint8_t rgb[3])
{
	return (uint16_t)(rgb[0] >> 3 | rgb[1] >> 3 << 5 | rgb[2] >> 3 << 10);
}

static void show_colour(uint16_t colour, uint8_t rgb[3])
{
	uint32_t wide = colour_from_15_bits(colour);
	for (int i = 0; i < 3; i++)
		rgb[i] = (uint8_t)(wide >> 8 * i);
}

struct sheet_palette picture_palette(const uint16_t *colour, unsigned colours, bool is_untouched)
{
	return (struct sheet_palette){ colour, colours, colour_of, show_colour, COLOUR_BITS, is_untouched };
}

bool picture_open(struct tile_sheet *picture, const char *path, const uint16_t *colour, unsigned colours,
                  bool is_untouched, enum sheet_kind kind, struct error *err)
{
	return tile_sheet_open(picture, path, picture_palette(colour, colours, is_untouched), kind, err);
}

void picture_store_tile(uint8_t *tile, const uint8_t pixel[SHEET_TILE_PIXELS], bool deep)
{
	if (deep)
		memcpy(tile, pixel, SHEET_TILE_PIXELS);
	for (size_t i = 0; !deep && i < SHEET_TILE_PIXELS; i += 2)
		tile[i / 2] = (uint8_t)(pixel[i] | pixel[i + 1] << 4);
}

bool picture_tile(struct tile_sheet *picture, struct adv_spot spot, unsigned bank, bool deep, uint8_t *tile,
                  struct error *err)
{
	uint8_t pixel[SHEET_TILE_PIXELS];
	for (unsigned i = 0; i < SHEET_TILE_PIXELS; i++)
		pixel[i] = adv_tile_pixel(tile, i, deep);
	struct sheet_spot place = { spot.x, spot.y, spot.step_x, spot.step_y };
	if (!tile_sheet_read(picture, place, bank, deep, pixel, err))
		return false;
	picture_store_tile(tile, pixel, deep);
	return true;
}

void picture_recolour(uint8_t *palette, size_t first, size_t count, const struct sheet_recolouring *from)
{
	for (size_t i = 0; i < count; i++)
		if (from->is_set[first + i])
			put_le16(palette + 2 * i, from->colour[first + i]);
}

bool picture_read_palette(const char *path, uint8_t *out, size_t max, size_t *count, struct error *err)
{
	uint16_t *colour = calloc(max, sizeof *colour);
	if (!colour)
		return error_from_errno(err);
	bool ok = palette_file_read(path, colour_of, colour, max, count, err);
	for (size_t i = 0; ok && i < *count; i++)
		put_le16(out + 2 * i, colour[i]);
	free(colour);
	return ok;
}
