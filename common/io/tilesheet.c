#include "io/tilesheet.h"

#include <string.h>

enum { TILE_SIDE = 8, HALF_OPAQUE = 128, DEEP_BANK = 256, NO_COLOUR = -1 };

/* The colours that one tile can have. */
struct bank {
	unsigned first, count;
};

static bool has_colour(const struct tile_sheet *sheet, unsigned index, int32_t colour)
{
	const struct sheet_palette *palette = &sheet->palette;
	return index < palette->count && (palette->colour[index] & palette->used_bits) == colour;
}

/* The place in the bank of the first colour that matches, leaving out the clear one; or 0. */
static unsigned look_up(const struct tile_sheet *sheet, int32_t colour, struct bank bank)
{
	for (unsigned i = 1; i < bank.count; i++)
		if (has_colour(sheet, bank.first + i, colour))
			return i;
	return 0;
}

/* Editors drop and sort a palette's entries. A recoloured one differs too, but its colours have not moved. */
static bool keeps_order(const struct tile_sheet *sheet)
{
	const struct image *image = &sheet->image;
	if (image->format != IMAGE_INDEXED)
		return false;
	unsigned kept = 0;
	unsigned moved = 0;
	unsigned foreign = 0;
	for (unsigned i = 1; i < image->colours && i < sheet->palette.count; i++) {
		uint16_t colour = sheet->palette.make(image->palette[i]);
		if (has_colour(sheet, i, colour))
			kept++;
		else if (look_up(sheet, colour, (struct bank){ 0, sheet->palette.count }))
			moved++;
		else
			foreign++;
	}
	if (image->colours < sheet->palette.count)
		return !moved && !foreign && !image->palette[0][3];
	return moved <= kept || moved < foreign;
}

static const uint8_t *pixel_at(const struct image *image, int x, int y)
{
	if ((unsigned)x >= image->width || (unsigned)y >= image->height)
		return NULL;
	return image->pixels + ((size_t)y * image->width + (size_t)x) * image->format;
}

static const uint8_t *rgba_at(const struct image *image, int x, int y)
{
	const uint8_t *pixel = pixel_at(image, x, y);
	return pixel && image->format == IMAGE_INDEXED ? image->palette[*pixel] : pixel;
}

static int32_t colour_at(const struct tile_sheet *sheet, int x, int y)
{
	const uint8_t *rgba = rgba_at(&sheet->image, x, y);
	return rgba && rgba[3] >= HALF_OPAQUE ? sheet->palette.make(rgba) : NO_COLOUR;
}

/* An editor that drops alpha leaves the clear colour itself, or puts black or white behind the picture. */
static int32_t find_backdrop(const struct tile_sheet *sheet, enum sheet_kind kind)
{
	static const uint8_t black[3] = { 0, 0, 0 };
	static const uint8_t white[3] = { UINT8_MAX, UINT8_MAX, UINT8_MAX };
	int right = (int)sheet->image.width - 1;
	int bottom = (int)sheet->image.height - 1;
	for (int y = 0; y <= bottom; y++)
		for (int x = 0; x <= right; x++)
			if (has_colour(sheet, 0, colour_at(sheet, x, y)))
				return colour_at(sheet, x, y);
	for (int corner = 0; kind == SHEET_OF_SPRITES && corner < 4; corner++) {
		int32_t colour = colour_at(sheet, corner % 2 * right, corner / 2 * bottom);
		if (colour == sheet->palette.make(black) || colour == sheet->palette.make(white))
			return colour;
	}
	return NO_COLOUR;
}

bool tile_sheet_open(struct tile_sheet *sheet, const char *path, struct sheet_palette palette,
                     enum sheet_kind kind, struct error *err)
{
	*sheet = (struct tile_sheet){ .path = path, .palette = palette, .backdrop = NO_COLOUR };
	if (!image_load(path, &sheet->image, err))
		return error_prefix(err, "%s", path);
	sheet->in_order = keeps_order(sheet);
	if (!sheet->image.has_alpha)
		sheet->backdrop = find_backdrop(sheet, kind);
	return true;
}

void tile_sheet_close(struct tile_sheet *sheet)
{
	image_free(&sheet->image);
}

static int x_of(struct sheet_spot spot, int pixel)
{
	return spot.x + pixel % TILE_SIDE * spot.step_x;
}

static int y_of(struct sheet_spot spot, int pixel)
{
	return spot.y + pixel / TILE_SIDE * spot.step_y;
}

/* Fails, and changes nothing, if the tile has colours of two banks or beyond the palette. */
static bool by_index(const struct tile_sheet *sheet, struct sheet_spot spot, bool deep, uint8_t *pixel)
{
	uint8_t found[SHEET_TILE_PIXELS];
	int bank = -1;
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		const uint8_t *stored = pixel_at(&sheet->image, x_of(spot, i), y_of(spot, i));
		uint8_t index = stored ? *stored : 0;
		if (index >= sheet->palette.count)
			return false;
		found[i] = deep ? index : index % SHEET_BANK;
		if (deep || !found[i])
			continue;
		if (bank >= 0 && bank != index / SHEET_BANK)
			return false;
		bank = index / SHEET_BANK;
	}
	memcpy(pixel, found, sizeof found);
	return true;
}

/* Whether the tile would look just so in this file. */
static bool is_unchanged(const struct tile_sheet *sheet, const int32_t *colour, struct bank bank,
                         const uint8_t *pixel)
{
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		bool looks_clear = colour[i] == NO_COLOUR || colour[i] == sheet->backdrop;
		if (pixel[i] ? !has_colour(sheet, bank.first + pixel[i], colour[i]) : !looks_clear)
			return false;
	}
	return true;
}

static bool by_colour(const struct tile_sheet *sheet, struct sheet_spot spot, struct bank bank,
                      uint8_t *pixel, struct error *err)
{
	int32_t colour[SHEET_TILE_PIXELS];
	for (int i = 0; i < SHEET_TILE_PIXELS; i++)
		colour[i] = colour_at(sheet, x_of(spot, i), y_of(spot, i));
	if (is_unchanged(sheet, colour, bank, pixel))
		return true;
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		if (colour[i] == NO_COLOUR) {
			pixel[i] = 0;
			continue;
		}
		if (!pixel[i] || !has_colour(sheet, bank.first + pixel[i], colour[i]))
			pixel[i] = (uint8_t)look_up(sheet, colour[i], bank);
		bool is_backdrop = colour[i] == sheet->backdrop;
		if (pixel[i] ? !is_backdrop : is_backdrop || has_colour(sheet, 0, colour[i]))
			continue;
		const uint8_t *rgba = rgba_at(&sheet->image, x_of(spot, i), y_of(spot, i));
		if (is_backdrop)
			error_write(err,
			            "the picture has no alpha, so #%02x%02x%02x may be clear or colour %u of "
			            "bank %u; "
			            "save it with its clear pixels transparent",
			            rgba[0], rgba[1], rgba[2], pixel[i], bank.first / SHEET_BANK);
		else
			error_write(err, "colour #%02x%02x%02x is not in bank %u of its palette%s", rgba[0],
			            rgba[1], rgba[2], bank.first / SHEET_BANK,
			            sheet->image.has_alpha
			                    ? ""
			                    : "; if it means clear, save the picture with alpha");
		return error_prefix(err, "%s: pixel (%d, %d)", sheet->path, x_of(spot, i), y_of(spot, i));
	}
	return true;
}

bool tile_sheet_read(const struct tile_sheet *sheet, struct sheet_spot spot, unsigned bank, bool deep,
                     uint8_t pixel[SHEET_TILE_PIXELS], struct error *err)
{
	struct bank colours = { deep ? 0 : bank * SHEET_BANK, deep ? DEEP_BANK : SHEET_BANK };
	return (sheet->in_order && by_index(sheet, spot, deep, pixel)) ||
	       by_colour(sheet, spot, colours, pixel, err);
}
