/* What the tests need of an image editor.
 *   size file               prints the width and the height
 *   pixel file x y          prints a pixel as rrggbbaa, or zeros if it is clear
 *   rgba file [x y rrggbb]  saves it again without a palette, and paints a pixel
 *   rgb file rrggbb         saves it again without alpha, on that colour
 *   sort file               saves it again with its palette in another order
 *   scale file n            saves it again, n times as large
 *   entry file x y rrggbb   saves it again with that pixel's entry of the palette changed
 *   copy file x y width height to-x to-y   copies a rectangle, mirrored if the width is negative
 *   jumble file x y width height          moves the pixels of a rectangle about within it
 *   spot file               prints a place well inside a sprite, and another colour from beside it
 *   shift file              gives each pixel of an indexed picture the next colour of its bank
 *   same file other         fails unless they look the same
 *   blank file width height
 *   match map shot x y      prints how many of the map's opaque pixels under the shot agree, and how many
 * there are
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "base/guard.h"
#include "io/png.h"

static size_t number(const char *text, int base)
{
	return strtoul(text, NULL, base);
}

static void colour_at(const struct image *image, size_t x, size_t y, uint8_t rgba[4])
{
	const uint8_t *pixel = image->pixels + (y * image->width + x) * image->format;
	memcpy(rgba, image->format == IMAGE_INDEXED ? image->palette[*pixel] : pixel, 4);
}

static bool save_direct(const struct image *image, const char *path, char **paint, struct error *err)
{
	struct image direct = { .width = image->width, .height = image->height, .format = IMAGE_RGBA };
	size_t count = (size_t)image->width * image->height;
	direct.pixels = malloc(4 * count);
	if (!direct.pixels)
		return error_from_errno(err);
	for (size_t i = 0; i < count; i++)
		colour_at(image, i, 0, direct.pixels + 4 * i);
	if (paint) {
		size_t rgb = number(paint[2], 16);
		memcpy(direct.pixels + 4 * (number(paint[1], 10) * image->width + number(paint[0], 10)),
		       (uint8_t[]){ (uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX }, 4);
	}
	bool ok = image_save(path, &direct, 1, err);
	free(direct.pixels);
	return ok;
}

static bool save_flat(const struct image *image, const char *path, size_t rgb, struct error *err)
{
	const uint8_t backdrop[] = { (uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb };
	struct image flat = { .width = image->width, .height = image->height, .format = IMAGE_RGB };
	size_t count = (size_t)image->width * image->height;
	flat.pixels = malloc(3 * count);
	if (!flat.pixels)
		return error_from_errno(err);
	for (size_t i = 0; i < count; i++) {
		uint8_t rgba[4];
		colour_at(image, i, 0, rgba);
		memcpy(flat.pixels + 3 * i, rgba[3] ? rgba : backdrop, 3);
	}
	bool ok = image_save(path, &flat, 1, err);
	free(flat.pixels);
	return ok;
}

static bool save_reversed(const struct image *image, const char *path, struct error *err)
{
	struct image reversed = *image;
	for (size_t i = 0; i < image->colours; i++)
		memcpy(reversed.palette[i], image->palette[image->colours - 1 - i], 4);
	for (size_t i = 0; i < (size_t)image->width * image->height; i++)
		reversed.pixels[i] = (uint8_t)(image->colours - 1 - image->pixels[i]);
	return image_save(path, &reversed, 1, err);
}

static bool save_recoloured(const struct image *image, const char *path, char **paint, struct error *err)
{
	struct image changed = *image;
	size_t rgb = number(paint[2], 16);
	memcpy(changed.palette[image->pixels[number(paint[1], 10) * image->width + number(paint[0], 10)]],
	       (uint8_t[]){ (uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb }, 3);
	return image_save(path, &changed, 1, err);
}

static bool save_blank(const struct image *image, const char *path, char **size, struct error *err)
{
	struct image blank = *image;
	blank.width = (uint32_t)number(size[0], 10);
	blank.height = (uint32_t)number(size[1], 10);
	blank.pixels = calloc((size_t)blank.width * blank.height, blank.format);
	bool ok = blank.pixels ? image_save(path, &blank, 1, err) : error_from_errno(err);
	free(blank.pixels);
	return ok;
}

static bool match(const struct image *map, char **args, struct error *err)
{
	struct image shot;
	if (!image_load(args[0], &shot, err))
		return false;
	size_t opaque = 0;
	size_t same = 0;
	for (size_t i = 0; i < (size_t)shot.width * shot.height; i++) {
		uint8_t ours[4];
		uint8_t theirs[4];
		colour_at(map, number(args[1], 10) + i % shot.width, number(args[2], 10) + i / shot.width,
		          ours);
		colour_at(&shot, i, 0, theirs);
		opaque += ours[3] != 0;
		same += ours[3] && memcmp(ours, theirs, 3) == 0;
	}
	printf("%zu %zu\n", same, opaque);
	image_free(&shot);
	return true;
}

static bool print_pixel(const struct image *image, size_t x, size_t y, struct error *err)
{
	uint8_t rgba[4];
	if (x >= image->width || y >= image->height)
		return error_set(err, "has no pixel at %zu, %zu", x, y);
	colour_at(image, x, y, rgba);
	for (size_t i = 0; i < 4; i++)
		printf("%02x", rgba[3] ? rgba[i] : 0);
	putchar('\n');
	return true;
}

static uint8_t *pixel_in(const struct image *image, size_t x, size_t y)
{
	return image->pixels + (y % image->height * image->width + x % image->width) * image->format;
}

static bool save_copied(const struct image *image, const char *path, char *word[6], struct error *err)
{
	bool mirrors = word[2][0] == '-';
	size_t width = number(word[2] + mirrors, 10);
	for (size_t y = 0; y < number(word[3], 10); y++)
		for (size_t x = 0; x < width; x++)
			memmove(pixel_in(image, number(word[4], 10) + (mirrors ? width - 1 - x : x),
			                 number(word[5], 10) + y),
			        pixel_in(image, number(word[0], 10) + x, number(word[1], 10) + y),
			        image->format);
	return image_save(path, image, 1, err);
}

/* Each pixel changes places with another of its tile, so the tile keeps its bank. */
static bool save_jumbled(const struct image *image, const char *path, char *word[4], struct error *err)
{
	uint32_t seed = 1;
	for (size_t y = number(word[1], 10); y < number(word[1], 10) + number(word[3], 10); y++) {
		for (size_t x = number(word[0], 10); x < number(word[0], 10) + number(word[2], 10); x++) {
			seed = seed * 1664525 + 1013904223;
			uint8_t *other = pixel_in(image, x - x % 8 + (seed >> 29),
			                          y - y % 8 + (seed >> 26 & 7)),
				kept[4];
			memcpy(kept, other, image->format);
			memmove(other, pixel_in(image, x, y), image->format);
			memcpy(pixel_in(image, x, y), kept, image->format);
		}
	}
	return image_save(path, image, 1, err);
}

static bool look_the_same(const struct image *image, const char *path, struct error *err)
{
	struct image other;
	if (!image_load(path, &other, err))
		return false;
	bool ok = (other.width == image->width && other.height == image->height) ||
	          error_set(err, "another size");
	for (size_t i = 0; ok && i < (size_t)image->width * image->height; i++) {
		uint8_t a[4], b[4];
		colour_at(image, i % image->width, i / image->width, a);
		colour_at(&other, i % image->width, i / image->width, b);
		ok = (!a[3] && !b[3]) || memcmp(a, b, sizeof a) == 0 ||
		     error_set(err, "differs at (%zu, %zu)", i % image->width, i / image->width);
	}
	image_free(&other);
	return ok;
}

/* The two colours are a labelled sheet's paper and boxes. */
static bool is_sprite_at(const struct image *image, size_t x, size_t y, uint8_t rgba[4])
{
	colour_at(image, x, y, rgba);
	return rgba[3] && memcmp(rgba, "\x25\x3b\x53", 3) != 0 && memcmp(rgba, "\x4d\x7d\x93", 3) != 0;
}

static bool print_spot(const struct image *image, struct error *err)
{
	for (size_t i = 0; i + 2 < (size_t)image->width * image->height; i++) {
		uint8_t before[4], here[4], after[4];
		size_t x = i % image->width, y = i / image->width;
		if (x + 2 < image->width && is_sprite_at(image, x, y, before) &&
		    is_sprite_at(image, x + 1, y, here) && is_sprite_at(image, x + 2, y, after) &&
		    memcmp(here, after, 3) != 0)
			return printf("%zu %zu %02x%02x%02x\n", x + 1, y, after[0], after[1], after[2]) > 0;
	}
	return error_set(err, "has no sprite of two colours");
}

static bool save_shifted(const struct image *image, const char *path, struct error *err)
{
	for (uint8_t *pixel = image->pixels; pixel < image->pixels + (size_t)image->width * image->height;
	     pixel++)
		if (*pixel % 16)
			*pixel = (uint8_t)(*pixel - *pixel % 16 + *pixel % 16 % 15 + 1);
	return image_save(path, image, 1, err);
}

static bool run(const struct image *image, int argc, char *argv[], struct error *err)
{
	if (strcmp(argv[1], "size") == 0)
		return printf("%u %u\n", image->width, image->height) > 0;
	if (strcmp(argv[1], "pixel") == 0 && argc == 5)
		return print_pixel(image, number(argv[3], 10), number(argv[4], 10), err);
	if (strcmp(argv[1], "rgba") == 0)
		return save_direct(image, argv[2], argc == 6 ? argv + 3 : NULL, err);
	if (strcmp(argv[1], "rgb") == 0 && argc == 4)
		return save_flat(image, argv[2], number(argv[3], 16), err);
	if (strcmp(argv[1], "sort") == 0 && image->format == IMAGE_INDEXED)
		return save_reversed(image, argv[2], err);
	if (strcmp(argv[1], "scale") == 0 && argc == 4)
		return image_save(argv[2], image, (unsigned)number(argv[3], 10), err);
	if (strcmp(argv[1], "entry") == 0 && argc == 6 && image->format == IMAGE_INDEXED)
		return save_recoloured(image, argv[2], argv + 3, err);
	if (strcmp(argv[1], "copy") == 0 && argc == 9)
		return save_copied(image, argv[2], argv + 3, err);
	if (strcmp(argv[1], "jumble") == 0 && argc == 7)
		return save_jumbled(image, argv[2], argv + 3, err);
	if (strcmp(argv[1], "spot") == 0)
		return print_spot(image, err);
	if (strcmp(argv[1], "shift") == 0 && image->format == IMAGE_INDEXED)
		return save_shifted(image, argv[2], err);
	if (strcmp(argv[1], "same") == 0 && argc == 4)
		return look_the_same(image, argv[3], err);
	if (strcmp(argv[1], "blank") == 0 && argc == 5)
		return save_blank(image, argv[2], argv + 3, err);
	if (strcmp(argv[1], "match") == 0 && argc == 6)
		return match(image, argv + 3, err);
	return error_set(err, "can't %s it", argv[1]);
}

int main(int argc, char *argv[])
{
	cli_init("pngtool",
	         "size|pixel|rgba|rgb|sort|scale|entry|copy|jumble|spot|shift|same|blank|match file ...", "");
	if (argc > 2)
		guard_exempt(argv[2]); /* it changes a picture in place */
	if (argc < 3)
		return cli_usage();
	struct image image;
	struct error err;
	if (!image_load(argv[2], &image, &err))
		return cli_fail(argv[2], &err);
	bool ok = run(&image, argc, argv, &err);
	image_free(&image);
	return ok ? cli_flush_stdout() : cli_fail(argv[2], &err);
}
