/* Pictures as PNG files. A file that is written appears whole or not at all; "-" is a standard stream. */
#ifndef IO_PNG_H
#define IO_PNG_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* The value is the bytes that a pixel takes in memory. */
enum image_format { IMAGE_INDEXED = 1, IMAGE_RGB = 3, IMAGE_RGBA = 4 };

enum { IMAGE_MAX_SIDE = 1000000, IMAGE_MAX_READ_PIXELS = 1 << 26 };

struct image {
	uint32_t width, height;
	enum image_format format;
	unsigned colours;        /* IMAGE_INDEXED: how many entries of `palette` count, 1 to 256 */
	uint8_t palette[256][4]; /* red, green, blue, alpha; an alpha of 0 is clear */
	bool has_alpha;          /* as read: the file has an alpha channel or names a clear colour */
	uint8_t *pixels;         /* rows from the top, with no padding */
};

/* Each pixel becomes `scale` by `scale` pixels. */
bool image_save(const char *path, const struct image *image, unsigned scale, struct error *err);

/* The size and then the CRC-32 of the file that it makes at a scale of 1, as in io/ledger.h; or 0. */
uint64_t image_sum(const struct image *image);

/* For a picture too large to hold: `shape->pixels` is not read, and the rows are given one by one.
 * image_end() commits the file and frees the writer. It fails, with the cause, if any row did. */
struct image_writer;
struct image_writer *image_begin(const char *path, const struct image *shape, unsigned scale,
                                 struct error *err);
bool image_put_row(struct image_writer *writer, const uint8_t *row);
bool image_end(struct image_writer *writer, struct error *err);

/* A file with a palette comes back IMAGE_INDEXED, with its own indices; any other as IMAGE_RGBA. */
bool image_load(const char *path, struct image *image, struct error *err);
void image_free(struct image *image);

#endif
