/* What the tests need of an image editor.
 *   size file               prints the width and the height
 *   pixel file x y          prints a pixel as rrggbbaa, or zeros if it is clear
 *   rgba file [x y rrggbb]  saves it again without a palette, and paints a pixel
 *   rgb file rrggbb         saves it again without alpha, on that colour
 *   sort file               saves it again with its palette in another order
 *   scale file n            saves it again, n times as large
 *   entry file x y rrggbb   saves it again with that pixel's entry of the palette changed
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
	if (strcmp(argv[1], "blank") == 0 && argc == 5)
		return save_blank(image, argv[2], argv + 3, err);
	if (strcmp(argv[1], "match") == 0 && argc == 6)
		return match(image, argv + 3, err);
	return error_set(err, "can't %s it", argv[1]);
}

int main(int argc, char *argv[])
{
	cli_init("pngtool", "size|pixel|rgba|rgb|sort|scale|entry|blank|match file ...", "");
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
