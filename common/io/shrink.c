#include "io/shrink.h"

#include <string.h>

static uint8_t *pixel_at(const struct image *image, size_t x, size_t y)
{
	return image->pixels + (y * image->width + x) * image->format;
}

static bool differ(const struct image *image, const uint8_t *a, const uint8_t *b)
{
	bool both_clear = image->format == IMAGE_RGBA && !a[3] && !b[3];
	return !both_clear && memcmp(a, b, image->format) != 0;
}

static bool looks_enlarged(const struct image *image, unsigned scale)
{
	enum { ONE_IN = 10 };      /* the changes that a fine brush may have left */
	size_t changes[2] = { 0 }; /* between squares, and inside them */
	for (size_t y = 0; y < image->height; y++) {
		for (size_t x = 0; x < image->width; x++) {
			const uint8_t *here = pixel_at(image, x, y);
			changes[x % scale != 0] += x && differ(image, here, pixel_at(image, x - 1, y));
			changes[y % scale != 0] += y && differ(image, here, pixel_at(image, x, y - 1));
		}
	}
	return changes[1] * ONE_IN < changes[0];
}

bool shrink_image(struct image *image, unsigned scale, size_t *uneven)
{
	if (!looks_enlarged(image, scale))
		return false;
	uint8_t *to = image->pixels;
	*uneven = 0;
	for (size_t y = 0; y < image->height; y += scale) {
		for (size_t x = 0; x < image->width; x += scale, to += image->format) {
			const uint8_t *middle = pixel_at(image, x + scale / 2, y + scale / 2);
			bool is_uneven = false;
			for (size_t i = 0; i < (size_t)scale * scale; i++)
				is_uneven |=
					differ(image, middle, pixel_at(image, x + i % scale, y + i / scale));
			*uneven += is_uneven;
			memmove(to, middle, image->format);
		}
	}
	image->width /= scale;
	image->height /= scale;
	return true;
}
