#include "notice.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/cli.h"
#include "paragraph.h"

enum { SAY_FRAMES = 150, FAULT_FRAMES = 480, MARGIN = 3 };

static struct {
	struct error words;
	int frames_left;
	bool is_fault, is_new, echoes;
} notice;

void notice_echo(void)
{
	notice.echoes = true;
}

static void echo(struct error *words, const char *format, va_list args)
{
	vsnprintf(words->text, sizeof words->text, format, args);
	if (notice.echoes)
		cli_warn("%s", words->text);
}

void notice_tell(const char *format, ...)
{
	struct error words;
	va_list args;
	va_start(args, format);
	echo(&words, format, args);
	va_end(args);
}

void notice_say(const char *format, ...)
{
	struct error words;
	va_list args;
	va_start(args, format);
	echo(&words, format, args);
	va_end(args);
	if (notice.is_fault && notice.frames_left > FAULT_FRAMES - SAY_FRAMES)
		return; /* there has been no time to read it */
	notice.words = words;
	notice.frames_left = SAY_FRAMES;
	notice.is_fault = false;
	notice.is_new = true;
}

void notice_fault(const struct error *err)
{
	cli_warn("%s", err->text);
	notice.words = *err;
	notice.frames_left = FAULT_FRAMES;
	notice.is_fault = notice.is_new = true;
}

bool notice_tick(void)
{
	bool changes = notice.is_new || notice.frames_left == 1;
	notice.is_new = false;
	notice.frames_left -= notice.frames_left > 0;
	return changes;
}

void notice_paint(const struct paint_surface *s)
{
	if (notice.frames_left == 0)
		return;
	int width = s->width - 2 * MARGIN;
	int height = paragraph_height(notice.words.text, width) + MARGIN, top = s->height - height;
	paint_fill(s, 0, top, s->width, height,
	           notice.is_fault ? PAINT_RGB(120, 16, 24) : PAINT_RGBA(8, 16, 40, 240));
	paragraph_paint(s, MARGIN, top + MARGIN - 1, width, PAINT_WHITE, notice.words.text);
}
