#include "canvas.h"

#include <stdlib.h>
#include <string.h>

#include "io/png.h"
#include "output.h"
#include "placeholder.h"

enum { MAX_PICTURES = 32, MAX_SIDE = 1024 };

static struct picture {
	const char *name;
	struct canvas canvas;
} pictures[MAX_PICTURES];
static int picture_count;

struct canvas canvas_new(int width, int height)
{
	return (struct canvas){ width, height, script_alloc((size_t)width * (size_t)height) };
}

void canvas_copy(struct canvas *to, int to_x, int to_y, const struct canvas *from, int x, int y, int width,
                 int height)
{
	if (x < 0 || y < 0 || x + width > from->width || y + height > from->height ||
	    to_x + width > to->width || to_y + height > to->height)
		script_fail("the picture is too large");
	for (int row = 0; row < height; row++)
		memcpy(canvas_at(to, to_x, to_y + row), canvas_at(from, x, y + row), (size_t)width);
}

void canvas_save(const struct canvas *canvas, const char *path, int row, int rows)
{
	size_t size = (size_t)canvas->width * (size_t)canvas->height;
	struct image image = { .width = (uint32_t)canvas->width,
		               .height = (uint32_t)canvas->height,
		               .format = IMAGE_INDEXED,
		               .colours = (unsigned)rows * ROW_COLOURS,
		               .pixels = script_alloc(size) };
	for (size_t i = 0; i < size; i++)
		image.pixels[i] = (uint8_t)(canvas->pixels[i] % image.colours);
	for (unsigned i = 0; i < image.colours; i++) {
		memcpy(image.palette[i], palette_colour(row, (int)i), 3);
		image.palette[i][3] = i % ROW_COLOURS ? 255 : 0;
	}
	struct error err;
	if (!image_save(output_path("%s", path), &image, 1, &err))
		script_fail("%s: %s", path, err.text);
	free(image.pixels);
}

const struct canvas *picture_named(const char *name)
{
	for (int i = picture_count; i-- > 0;)
		if (!strcmp(pictures[i].name, name))
			return &pictures[i].canvas;
	script_fail("no picture is named %s", name);
}

static void picture(const struct call *call)
{
	if (picture_count == MAX_PICTURES)
		script_fail("too many pictures");
	struct picture *new = &pictures[picture_count++];
	new->name = arg_text(call, 0);
	new->canvas = canvas_new(arg_within(call, 1, 1, MAX_SIDE), arg_within(call, 2, 1, MAX_SIDE));
	draw_on(&new->canvas, 0, 0, call->body);
}

/* The pattern keeps step with the canvas, not with the box, so that its tiles repeat. */
static void pattern(const struct call *call)
{
	const struct canvas *from = picture_named(arg_text(call, 0));
	struct canvas *to = draw_target();
	int left = arg_within(call, 1, 0, to->width);
	int top = arg_within(call, 2, 0, to->height);
	int right = left + arg_within(call, 3, 0, to->width - left);
	int bottom = top + arg_within(call, 4, 0, to->height - top);
	for (int y = top; y < bottom; y++)
		for (int x = left; x < right; x++)
			if (canvas_pattern(from, x, y))
				*canvas_at(to, x, y) = canvas_pattern(from, x, y);
}

static void paint_placeholder_glyphs(struct canvas *row, int width, int seed)
{
	struct canvas glyph = canvas_new(width, row->height);
	for (int x = 0; x < row->width; x += width) {
		placeholder_paint(&glyph, seed + x / width);
		canvas_copy(row, x, 0, &glyph, 0, 0, width, row->height);
	}
	free(glyph.pixels);
}

/* An entry of the UI graphics: one row of glyphs, which are placeholders if there is no block. */
static void graphic(const struct call *call)
{
	int width = arg_within(call, 2, TILE, 64);
	int height = arg_within(call, 3, TILE, 64);
	int count = arg_within(call, 4, 1, 256);
	struct canvas canvas = canvas_new(width * count, height);
	palette_use(arg_text(call, 5));
	if (call->body.first)
		draw_on(&canvas, 0, 0, call->body);
	else
		paint_placeholder_glyphs(&canvas, width, arg_int(call, 0));

	char stem[NAME_BYTES];
	char path[2 * NAME_BYTES];
	snprintf(stem, sizeof stem, "ui/%02d-%s", arg_int(call, 0), arg_text(call, 1));
	struct outfile text = output_open("%s.txt", stem);
	fprintf(text.stream, "glyph %d %d\ncount %d\n", width, height, count);
	output_commit(&text);
	snprintf(path, sizeof path, "%s.png", stem);
	canvas_save(&canvas, path, palette_row(), 1);
	snprintf(path, sizeof path, "%s.gpl", stem);
	palette_save(path, palette_row(), 1);
	free(canvas.pixels);
}

const struct command picture_commands[] = {
	{ "picture", picture }, { "pattern", pattern }, { "graphic", graphic }, { NULL, NULL }
};
