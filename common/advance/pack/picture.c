#include "advance/pack/picture.h"

#include <string.h>

enum { TILE_PIXELS = 64, HALF_OPAQUE = 128 };

static uint16_t colour_of(const uint8_t *rgb)
{
	return (uint16_t)(rgb[0] >> 3 | rgb[1] >> 3 << 5 | rgb[2] >> 3 << 10);
}

static bool has_colour(const struct picture *picture, unsigned index, uint16_t colour)
{
	return index < picture->colours && (picture->colour[index] & 0x7FFF) == colour;
}

/* The first of `count` colours from `first` on that matches, leaving out the clear one; or 0. */
static unsigned look_up(const struct picture *picture, uint16_t colour, unsigned first, unsigned count)
{
	for (unsigned i = first + 1; i < first + count; i++)
		if (has_colour(picture, i, colour))
			return i;
	return 0;
}

/* Editors drop and sort a palette's entries. A recoloured one differs too, but its colours have not moved. */
static bool keeps_order(const struct picture *picture)
{
	const struct image *image = &picture->image;
	if (image->format != IMAGE_INDEXED)
		return false;
	unsigned kept = 0;
	unsigned moved = 0;
	unsigned foreign = 0;
	for (unsigned i = 1; i < image->colours && i < picture->colours; i++) {
		uint16_t colour = colour_of(image->palette[i]);
		if (has_colour(picture, i, colour))
			kept++;
		else if (look_up(picture, colour, 0, picture->colours))
			moved++;
		else
			foreign++;
	}
	if (image->colours < picture->colours)
		return !moved && !foreign && !image->palette[0][3];
	return moved <= kept || moved < foreign;
}

bool picture_open(struct picture *picture, const char *path, const uint16_t *colour, unsigned colours,
                  struct error *err)
{
	*picture = (struct picture){ .path = path, .colour = colour, .colours = colours };
	if (!image_load(path, &picture->image, err))
		return error_prefix(err, "%s", path);
	picture->in_order = keeps_order(picture);
	return true;
}

void picture_close(struct picture *picture)
{
	image_free(&picture->image);
}

static const uint8_t *pixel_at(const struct picture *picture, struct adv_spot spot, int index, int *x, int *y)
{
	const struct image *image = &picture->image;
	*x = spot.x + index % 8 * spot.step_x;
	*y = spot.y + index / 8 * spot.step_y;
	if ((unsigned)*x >= image->width || (unsigned)*y >= image->height)
		return NULL;
	return image->pixels + ((size_t)*y * image->width + (size_t)*x) * image->format;
}

/* Fails if the tile has colours of two banks, or beyond the palette. */
static bool by_index(const struct picture *picture, struct adv_spot spot, bool deep,
                     uint8_t index[TILE_PIXELS])
{
	int bank = -1;
	for (int i = 0, x, y; i < TILE_PIXELS; i++) {
		const uint8_t *pixel = pixel_at(picture, spot, i, &x, &y);
		index[i] = pixel ? *pixel : 0;
		if (index[i] >= picture->colours)
			return false;
		if (deep || index[i] % ADV_BANK == 0)
			continue;
		if (bank >= 0 && bank != index[i] / ADV_BANK)
			return false;
		bank = index[i] / ADV_BANK;
	}
	return true;
}

/* `index` starts as the old pixels, counted from the start of the bank. */
static bool by_colour(const struct picture *picture, struct adv_spot spot, unsigned bank, bool deep,
                      uint8_t index[TILE_PIXELS], struct error *err)
{
	unsigned first = deep ? 0 : bank * ADV_BANK;
	for (int i = 0, x, y; i < TILE_PIXELS; i++) {
		const uint8_t *rgba = pixel_at(picture, spot, i, &x, &y);
		if (rgba && picture->image.format == IMAGE_INDEXED)
			rgba = picture->image.palette[*rgba];
		if (!rgba || rgba[3] < HALF_OPAQUE) {
			index[i] = 0;
			continue;
		}
		uint16_t colour = colour_of(rgba);
		if (index[i] && has_colour(picture, first + index[i], colour))
			continue;
		index[i] = (uint8_t)look_up(picture, colour, first, deep ? 256 : ADV_BANK);
		if (!index[i] && !has_colour(picture, 0, colour)) /* a flattened picture's clear colour */
			return error_set(
				err,
				"%s: pixel (%d, %d): colour #%02x%02x%02x is not in bank %u of its palette",
				picture->path, x, y, rgba[0], rgba[1], rgba[2], bank);
	}
	return true;
}

bool picture_tile(const struct picture *picture, struct adv_spot spot, unsigned bank, bool deep,
                  uint8_t *tile, struct error *err)
{
	uint8_t index[TILE_PIXELS];
	if (!picture->in_order || !by_index(picture, spot, deep, index)) {
		for (unsigned i = 0; i < TILE_PIXELS; i++)
			index[i] = adv_tile_pixel(tile, i, deep);
		if (!by_colour(picture, spot, bank, deep, index, err))
			return false;
	}
	if (deep)
		memcpy(tile, index, sizeof index);
	for (size_t i = 0; !deep && i < TILE_PIXELS; i += 2)
		tile[i / 2] = (uint8_t)(index[i] % ADV_BANK | index[i + 1] << 4);
	return true;
}
