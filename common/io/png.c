#include "io/png.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/guard.h"
#include "base/outfile.h"

/* Flat-coloured art gains little from a harder search or from row filters, and both cost much time. */
enum { COMPRESSION_LEVEL = 2, COMPRESSION_BUFFER = 1 << 16 };
/* In a level's map zlib spends a tenth of its time on ageing its hash table, and a smaller table does as
 * well. Sheets are narrower, and keep their bytes, by which an old one is known: see image_sum. */
enum { MAP_WIDTH = 4096, MAP_MEMORY_LEVEL = 6 };

struct image_writer {
	struct outfile out; /* without a stream, the bytes only go into `sum` */
	uint64_t sum;
	png_structp png;
	png_infop info;
	uint32_t width, rows_left;
	unsigned pixel_size, scale;
	bool failed;
	struct error cause;
	uint8_t scaled[];
};

static void on_error(png_structp png, png_const_charp message)
{
	error_set(png_get_error_ptr(png), "%s", message);
	png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
	(void)png;
	(void)message;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t len)
{
	if (fwrite(bytes, 1, len, png_get_io_ptr(png)) != len)
		png_error(png, strerror(errno));
}

static void sum_bytes(png_structp png, png_bytep bytes, size_t len)
{
	uint64_t *sum = png_get_io_ptr(png);
	*sum = ((*sum >> 32) + len) << 32 | crc32_z((uint32_t)*sum, bytes, len);
}

static void read_bytes(png_structp png, png_bytep bytes, size_t len)
{
	FILE *in = png_get_io_ptr(png);
	if (fread(bytes, 1, len, in) != len)
		png_error(png, ferror(in) ? strerror(errno) : "the PNG file is cut short");
}

static void put_palette(png_structp png, png_infop info, const struct image *shape)
{
	png_color colours[256] = { 0 };
	png_byte alpha[256];
	int with_alpha = 0;
	for (int i = 0; i < (int)shape->colours; i++) {
		const uint8_t *entry = shape->palette[i];
		colours[i] = (png_color){ entry[0], entry[1], entry[2] };
		alpha[i] = entry[3];
		if (alpha[i] != 255)
			with_alpha = i + 1;
	}
	png_set_PLTE(png, info, colours, (int)shape->colours);
	if (with_alpha)
		png_set_tRNS(png, info, alpha, with_alpha, NULL);
}

static void put_header(struct image_writer *w, const struct image *shape)
{
	bool indexed = shape->format == IMAGE_INDEXED;
	int direct = shape->format == IMAGE_RGB ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA;
	if (w->out.stream)
		png_set_write_fn(w->png, w->out.stream, write_bytes, NULL);
	else
		png_set_write_fn(w->png, &w->sum, sum_bytes, NULL);
	png_set_compression_level(w->png, COMPRESSION_LEVEL);
	png_set_compression_buffer_size(w->png, COMPRESSION_BUFFER);
	if (shape->width > MAP_WIDTH)
		png_set_compression_mem_level(w->png, MAP_MEMORY_LEVEL);
	png_set_filter(w->png, 0, PNG_FILTER_NONE);
	png_set_check_for_invalid_index(w->png, 0);
	png_set_IHDR(w->png, w->info, shape->width * w->scale, shape->height * w->scale,
	             indexed && shape->colours <= 16 ? 4 : 8, indexed ? PNG_COLOR_TYPE_PALETTE : direct,
	             PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
	if (indexed)
		put_palette(w->png, w->info, shape);
	png_write_info(w->png, w->info);
	png_set_packing(w->png);
}

static bool start_file(struct image_writer *w, const struct image *shape)
{
	w->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &w->cause, on_error, on_warning);
	w->info = png_create_info_struct(w->png);
	if (!w->info)
		return error_set(&w->cause, "out of memory");
	if (setjmp(png_jmpbuf(w->png)))
		return false;
	put_header(w, shape);
	return true;
}

struct image_writer *image_begin(const char *path, const struct image *shape, unsigned scale,
                                 struct error *err)
{
	uint64_t width = (uint64_t)shape->width * scale, height = (uint64_t)shape->height * scale;
	if (!width || !height || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
		error_set(err, "a picture of %ju x %ju pixels: each side must be 1 to %d", (uintmax_t)width,
		          (uintmax_t)height, IMAGE_MAX_SIDE);
		return NULL;
	}
	struct image_writer *w = calloc(1, sizeof *w + (scale > 1 ? width * shape->format : 0));
	if (!w) {
		error_from_errno(err);
		return NULL;
	}
	if (!outfile_open(&w->out, path, err)) {
		free(w);
		return NULL;
	}
	w->width = shape->width;
	w->rows_left = shape->height;
	w->pixel_size = shape->format;
	w->scale = scale;
	w->failed = !start_file(w, shape);
	return w;
}

static void put_scaled(struct image_writer *w, const uint8_t *row)
{
	if (w->scale > 1) {
		uint8_t *to = w->scaled;
		for (uint32_t x = 0; x < w->width; x++, row += w->pixel_size)
			for (unsigned i = 0; i < w->scale; i++, to += w->pixel_size)
				memcpy(to, row, w->pixel_size);
		row = w->scaled;
	}
	for (unsigned i = 0; i < w->scale; i++)
		png_write_row(w->png, row);
	if (--w->rows_left == 0)
		png_write_end(w->png, NULL);
}

bool image_put_row(struct image_writer *writer, const uint8_t *row)
{
	if (writer->failed)
		return false;
	if (setjmp(png_jmpbuf(writer->png)))
		writer->failed = true;
	else
		put_scaled(writer, row);
	return !writer->failed;
}

bool image_end(struct image_writer *writer, struct error *err)
{
	bool ok = false;
	png_destroy_write_struct(&writer->png, &writer->info);
	if (writer->failed || writer->rows_left) {
		error_set(err, "%s", writer->failed ? writer->cause.text : "the picture was left unfinished");
		outfile_discard(&writer->out);
	} else {
		ok = outfile_commit(&writer->out, err);
	}
	free(writer);
	return ok;
}

bool image_save(const char *path, const struct image *image, unsigned scale, struct error *err)
{
	struct image_writer *writer = image_begin(path, image, scale, err);
	if (!writer)
		return false;
	for (size_t y = 0; y < image->height; y++)
		image_put_row(writer, image->pixels + y * image->width * image->format);
	return image_end(writer, err);
}

uint64_t image_sum(const struct image *image)
{
	struct image_writer w = { .width = image->width, .rows_left = image->height, .scale = 1 };
	w.failed = !start_file(&w, image);
	for (size_t y = 0; y < image->height; y++)
		image_put_row(&w, image->pixels + y * image->width * image->format);
	png_destroy_write_struct(&w.png, &w.info);
	return w.failed ? 0 : w.sum;
}

static void get_palette(png_structp png, png_infop info, struct image *image)
{
	png_colorp colours = NULL;
	png_bytep alpha = NULL;
	int count = 0, with_alpha = 0;
	png_get_PLTE(png, info, &colours, &count);
	png_get_tRNS(png, info, &alpha, &with_alpha, NULL);
	image->colours = (unsigned)count;
	for (int i = 0; i < count; i++) {
		image->palette[i][0] = colours[i].red;
		image->palette[i][1] = colours[i].green;
		image->palette[i][2] = colours[i].blue;
		image->palette[i][3] = i < with_alpha ? alpha[i] : 255;
	}
}

/* Kept apart from the caller's setjmp, which would put every local here at risk. */
__attribute__((noinline)) static void get_picture(png_structp png, png_infop info, struct image *image)
{
	/* Of the optional chunks only tRNS is read; libpng would hold the others in memory, at any size. */
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
	png_read_info(png, info);
	image->width = png_get_image_width(png, info);
	image->height = png_get_image_height(png, info);
	if ((uint64_t)image->width * image->height > IMAGE_MAX_READ_PIXELS)
		png_error(png, "the picture has more than 67,108,864 pixels");
	image->has_alpha = png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA ||
	                   png_get_valid(png, info, PNG_INFO_tRNS);
	if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
		image->format = IMAGE_INDEXED;
		get_palette(png, info, image);
		png_set_packing(png);
	} else {
		image->format = IMAGE_RGBA;
		png_set_expand(png);
		png_set_scale_16(png);
		png_set_gray_to_rgb(png);
		png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
	}
	int passes = png_set_interlace_handling(png);
	png_read_update_info(png, info);

	size_t row_size = (size_t)image->width * image->format;
	image->pixels = calloc(image->height, row_size);
	if (!image->pixels)
		png_error(png, "out of memory");
	for (; passes > 0; passes--)
		for (size_t y = 0; y < image->height; y++)
			png_read_row(png, image->pixels + y * row_size, NULL);
	png_read_end(png, NULL);
}

static bool read_file(png_structp png, png_infop info, FILE *in, struct image *image)
{
	if (setjmp(png_jmpbuf(png)))
		return false;
	png_set_read_fn(png, in, read_bytes);
	get_picture(png, info, image);
	return true;
}

bool image_load(const char *path, struct image *image, struct error *err)
{
	*image = (struct image){ 0 };
	FILE *in = infile_open(path, err);
	if (!in)
		return false;
	png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, err, on_error, on_warning);
	png_infop info = png_create_info_struct(png);
	bool ok = info ? read_file(png, info, in, image) : error_set(err, "out of memory");
	png_destroy_read_struct(&png, &info, NULL);
	infile_close(in);
	if (!ok)
		image_free(image);
	return ok;
}

void image_free(struct image *image)
{
	free(image->pixels);
	image->pixels = NULL;
}
