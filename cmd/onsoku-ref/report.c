#include "report.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "io/png.h"
#include "io/rgb.h"

enum { WARM_UP_FRAMES = 3 }; /* mGBA's renderer carries a little state from picture to picture */

static bool sums_screen(const struct options *o)
{
	return o->dumps && o->screen_field >= 0 && (o->columns.set & DUMP_BIT(o->screen_field));
}

bool report_needs_picture(const struct options *o, uint32_t frame)
{
	bool needed = sums_screen(o);
	for (uint32_t ahead = 0; ahead <= WARM_UP_FRAMES && !needed; ahead++)
		needed = frames_has(&o->stills, frame + ahead);
	return needed;
}

void report_header(const struct options *o)
{
	char line[DUMP_ROW_SIZE];
	if (!o->dumps)
		return;
	fwrite(line, 1, (size_t)(dump_format_header(line, &o->columns) - line), stdout);
	for (size_t i = 0; i < o->watch_count; i++)
		printf("\t0x%08" PRIx32 ":%u", o->watches[i].address, o->watches[i].size);
	putchar('\n');
}

static bool write_row(const struct options *o, const struct original_frame *frame, struct error *err)
{
	char line[DUMP_ROW_SIZE];
	fwrite(line, 1, (size_t)(dump_format_row(line, &o->columns, &frame->row) - line), stdout);
	for (size_t i = 0; i < o->watch_count; i++)
		printf("\t%0*" PRIx32, 2 * (int)o->watches[i].size, frame->watched[i]);
	putchar('\n');
	return !ferror(stdout) || error_from_errno(err) || error_prefix(err, "standard output");
}

static void list_tasks(const struct options *o, const struct original_frame *frame)
{
	for (size_t i = 0; i < frame->task_count; i++) {
		char routine[sizeof "0x08000000"];
		snprintf(routine, sizeof routine, "0x%08" PRIx32, frame->tasks[i].routine);
		dump_write_task(stdout, i + 1, frame->tasks[i].priority, o->verbose ? routine : NULL);
	}
}

static bool save_picture(const struct options *o, uint32_t number, const struct emulator *emulator,
                         struct error *err)
{
	const struct console *console = emulator->backend->console;
	size_t pixels = (size_t)console->width * (size_t)console->height;
	char path[PATH_MAX];
	uint8_t *rgb = malloc(3 * pixels);
	if (!rgb)
		return error_from_errno(err);
	struct image image = {
		.width = console->width, .height = console->height, .format = IMAGE_RGB, .pixels = rgb
	};
	rgb_pack(rgb, emulator->backend->picture(emulator->machine), pixels);
	bool ok = frames_png_path(path, sizeof path, o->prefix, &o->stills, number, err) &&
	          (image_save(path, &image, o->scale, err) || error_prefix(err, "%s", path));
	free(rgb);
	return ok;
}

bool report_frame(const struct options *o, struct original_frame *frame, const struct emulator *emulator,
                  struct error *err)
{
	uint32_t number = (uint32_t)frame->row.value[DUMP_FRAME];
	if (number == o->task_frame)
		list_tasks(o, frame);
	if (frames_has(&o->stills, number) && !save_picture(o, number, emulator, err))
		return false;
	if (sums_screen(o))
		frame->row.value[o->screen_field] = (int32_t)emulator->backend->checksum(emulator->machine);
	return !o->dumps || write_row(o, frame, err);
}
