#include "io/extraction.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "io/origins.h"

enum { COLOURS_IN_ROW = 16, SWATCH_PX = 16 };

void extraction_damaged(struct extraction *x, const struct error *err)
{
	x->incomplete = true;
	x->request->damaged(x->request->context, err);
}

void extraction_failed(struct extraction *x, const char *path, struct error *err)
{
	if (path)
		error_prefix(err, "%s", path);
	x->incomplete = true;
	if (!atomic_exchange(&x->stopped, true))
		x->request->failed(x->request->context, err);
}

static void fail_by_errno(struct extraction *x, const char *path)
{
	struct error err;
	error_from_errno(&err);
	extraction_failed(x, path, &err);
}

void *extraction_allocate(struct extraction *x, size_t size)
{
	void *memory = calloc(1, size ? size : 1);
	if (!memory)
		fail_by_errno(x, NULL);
	return memory;
}

bool extraction_canvas(struct image *canvas, struct extraction *x, size_t width, size_t height)
{
	*canvas = (struct image){
		.width = (uint32_t)width,
		.height = (uint32_t)height,
		.format = IMAGE_INDEXED,
		.pixels = extraction_allocate(x, width * height),
	};
	return canvas->pixels;
}

static bool make_folders(struct extraction *x, char *path)
{
	struct stat status;
	char *last = strrchr(path, '/');
	*last = '\0';
	bool ready = stat(path, &status) == 0;
	*last = '/';
	for (char *slash = path; !ready && (slash = strchr(slash + 1, '/'));) {
		*slash = '\0';
		if (mkdir(path, 0777) != 0 && errno != EEXIST) {
			fail_by_errno(x, path);
			return false;
		}
		*slash = '/';
	}
	return true;
}

bool output_file_name(struct output *out, struct extraction *x, const char *format, ...)
{
	char name[PATH_MAX / 4];
	va_list args;
	va_start(args, format);
	vsnprintf(name, sizeof name, format, args);
	va_end(args);
	out->x = x;
	if (x->request->list) {
		x->request->list(name);
		return origins_want(name);
	}
	if (snprintf(out->path, sizeof out->path, "%s/%s", x->request->dir, name) >= (int)sizeof out->path) {
		errno = ENAMETOOLONG;
		fail_by_errno(x, name);
	}
	return !x->stopped && make_folders(x, out->path);
}

FILE *output_open(struct output *out)
{
	struct error err;
	if (outfile_open(&out->file, out->path, &err))
		return out->file.stream;
	extraction_failed(out->x, out->path, &err);
	return NULL;
}

void output_close(struct output *out)
{
	struct error err;
	if (!outfile_commit(&out->file, &err))
		extraction_failed(out->x, out->path, &err);
}

void output_bytes(struct output *out, struct slice bytes)
{
	struct error err;
	if (!outfile_save(out->path, bytes.bytes, bytes.len, &err))
		extraction_failed(out->x, out->path, &err);
}

void output_image(struct output *out, const struct image *image)
{
	struct error err;
	if (origins_are_followed())
		origins_hand_over(image);
	else if (!image_save(out->path, image, 1, &err))
		extraction_failed(out->x, out->path, &err);
}

void output_json(struct output *out, json_t *root)
{
	char *text = json_dumps(root, JSON_INDENT(1));
	json_decref(root);
	FILE *stream = text ? output_open(out) : NULL;
	if (stream) {
		fprintf(stream, "%s\n", text);
		output_close(out);
	} else if (!text) {
		errno = ENOMEM;
		fail_by_errno(out->x, out->path);
	}
	free(text);
}

void output_colour_list(struct output *out, struct slice colours, colour_reader *read)
{
	FILE *stream = output_open(out);
	if (!stream)
		return;
	const char *name = strrchr(out->path, '/') + 1;
	fprintf(stream, "GIMP Palette\nName: %.*s\nColumns: %d\n#\n", (int)strcspn(name, "."), name,
	        COLOURS_IN_ROW);
	for (size_t i = 0; i < colours.len / 2; i++) {
		uint8_t rgba[4];
		read(rgba, colours.bytes + 2 * i);
		fprintf(stream, "%3u %3u %3u\t%zu:%zu\n", rgba[0], rgba[1], rgba[2], i / COLOURS_IN_ROW,
		        i % COLOURS_IN_ROW);
	}
	output_close(out);
}

void output_colour_picture(struct output *out, struct slice colours, colour_reader *read)
{
	size_t rows = (colours.len / 2 + COLOURS_IN_ROW - 1) / COLOURS_IN_ROW;
	struct image image = { .width = COLOURS_IN_ROW, .height = (uint32_t)rows, .format = IMAGE_RGBA };
	image.pixels = extraction_allocate(out->x, rows * COLOURS_IN_ROW * IMAGE_RGBA);
	for (size_t i = 0; image.pixels && i < colours.len / 2; i++)
		read(image.pixels + i * IMAGE_RGBA, colours.bytes + 2 * i);
	struct error err;
	if (image.pixels && !image_save(out->path, &image, SWATCH_PX, &err))
		extraction_failed(out->x, out->path, &err);
	free(image.pixels);
}
