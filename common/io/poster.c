#include "io/poster.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "io/paint.h"

enum { MOST_FRAMES = 4096, MOST_PIXELS = 16 << 20 };
enum { WIDTH = 1024, MARGIN = 8, GAP = 2, GROUP_GAP = 12, LABEL_HEIGHT = PAINT_CELL_HEIGHT + 2 };

/* No colour of either console is quite one of these, so a picker can take them out. */
#define PAPER PAINT_RGB(37, 59, 83)
#define BOX PAINT_RGB(77, 125, 147)

bool poster_is_box(const uint8_t rgb[3])
{
	return PAINT_RGB(rgb[0], rgb[1], rgb[2]) == BOX;
}

void poster_label(struct poster *p, const char *format, ...)
{
	va_list args;
	va_start(args, format);
	vsnprintf(p->next_label, sizeof p->next_label, format, args);
	va_end(args);
	p->group = p->count;
}

static bool group_has(const struct poster *p, const struct cutout *frame)
{
	for (size_t i = p->group; i < p->count; i++)
		if (cutout_equals(&p->frames[i].picture, frame, false))
			return true;
	return false;
}

void poster_add(struct poster *p, struct cutout frame)
{
	cutout_trim(&frame);
	size_t pixels = (size_t)frame.width * (size_t)frame.height;
	p->full |= p->count == MOST_FRAMES || pixels > MOST_PIXELS - p->pixel_count;
	if (!p->frames)
		p->frames = extraction_allocate(p->x, MOST_FRAMES * sizeof *p->frames);
	if (!p->frames || !frame.pixels || p->full || group_has(p, &frame)) {
		free(frame.pixels);
		return;
	}
	p->pixel_count += pixels;
	if (p->count == p->group)
		memcpy(p->frames[p->count].label, p->next_label, POSTER_LABEL_SIZE);
	p->frames[p->count++].picture = frame;
}

/* The same steps measure the poster, on a surface of no size, and then draw it. */
struct pen {
	struct paint_surface surface;
	cutout_colour *read;
	const struct origin_map *origins; /* or NULL */
	int x, y, line_height;
};

static void new_line(struct pen *pen)
{
	pen->x = MARGIN;
	pen->y += pen->line_height;
	pen->line_height = 0;
}

static void draw_frame(const struct pen *pen, const struct cutout *c, int x, int y)
{
	for (int i = 0; i < c->width * c->height && pen->surface.height > 0; i++) {
		uint8_t rgba[4];
		if (pen->origins && x + i % c->width < WIDTH)
			pen->origins->origin[(y + i / c->width) * WIDTH + x + i % c->width] = c->origin[i];
		if (!c->pixels[i])
			continue;
		pen->read(rgba, c->pixels[i] % CUTOUT_COLOURS);
		paint_dot(&pen->surface, x + i % c->width, y + i / c->width, le32(rgba));
	}
}

/* Its frames have boxes of one height, in which their anchors are level. */
static void lay_out_group(struct pen *pen, const struct poster_frame *first, const struct poster_frame *end)
{
	int top = INT_MAX, bottom = INT_MIN, width = 0, label_width = paint_text_width(first->label);
	for (const struct poster_frame *f = first; f < end; f++) {
		top = min32(top, f->picture.top);
		bottom = max32(bottom, f->picture.top + f->picture.height);
		width += f->picture.width + 2 + GAP;
	}
	if (pen->x + max32(width, label_width) > WIDTH - MARGIN)
		new_line(pen);
	int label_end = pen->x + label_width, height = bottom - top + 2, y = LABEL_HEIGHT;
	paint_text(&pen->surface, pen->x, pen->y, PAINT_WHITE, first->label);
	for (const struct poster_frame *f = first; f < end; f++) {
		const struct cutout *c = &f->picture;
		if (pen->x > MARGIN && pen->x + c->width + 2 > WIDTH - MARGIN) {
			pen->x = MARGIN;
			y += height + GAP;
		}
		paint_fill(&pen->surface, pen->x, pen->y + y, c->width + 2, height, BOX);
		draw_frame(pen, c, pen->x + 1, pen->y + y + 1 + c->top - top);
		pen->x += c->width + 2 + GAP;
	}
	pen->x = max32(pen->x, label_end) + GROUP_GAP;
	pen->line_height = max32(pen->line_height, y + height + MARGIN);
	if (y > LABEL_HEIGHT)
		new_line(pen);
}

/* Returns the height. */
static int lay_out(const struct poster *p, const char *title, struct paint_surface surface,
                   cutout_colour *read)
{
	struct pen pen = { surface,
		           read,
		           origins_of_picture((size_t)surface.width, (size_t)surface.height),
		           MARGIN,
		           2 * MARGIN + LABEL_HEIGHT,
		           0 };
	paint_fill(&surface, 0, 0, surface.width, surface.height, PAPER);
	paint_text(&surface, MARGIN, MARGIN, PAINT_RGB(255, 224, 96), title);
	for (const struct poster_frame *first = p->frames, *end; first < p->frames + p->count; first = end) {
		for (end = first + 1; end < p->frames + p->count && !end->label[0];)
			end++;
		lay_out_group(&pen, first, end);
	}
	new_line(&pen);
	return pen.y;
}

static void write_picture(const struct poster *p, struct output *out, const char *title, cutout_colour *read)
{
	uint32_t nothing;
	int height = lay_out(p, title, paint_surface_of(&nothing, 0, 0), read);
	bool fits = (int64_t)WIDTH * height <= 4 * (int64_t)MOST_PIXELS;
	uint32_t *pixels =
		fits ? extraction_allocate(p->x, (size_t)WIDTH * (size_t)height * sizeof *pixels) : NULL;
	if (pixels) {
		lay_out(p, title, paint_surface_of(pixels, WIDTH, height), read);
		output_image(out, &(struct image){ .width = WIDTH,
		                                   .height = (uint32_t)height,
		                                   .format = IMAGE_RGBA,
		                                   .pixels = (uint8_t *)pixels });
	}
	free(pixels);
	if (p->full || !fits) {
		struct error err;
		error_write(&err, "%s: has too many frames for a labelled sheet", title);
		extraction_damaged(p->x, &err);
	}
}

void poster_write(struct poster *p, const char *name, cutout_colour *read)
{
	struct output out;
	if (p->count > 0 && extraction_wants(p->x, EXTRACT_SHEETS) &&
	    output_file_name(&out, p->x, "labelled/%s.png", name))
		write_picture(p, &out, name, read);
	for (size_t i = 0; i < p->count; i++)
		free(p->frames[i].picture.pixels);
	free(p->frames);
	*p = (struct poster){ .x = p->x };
}
