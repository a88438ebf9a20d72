#include "notice.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/cli.h"

enum { SAY_FRAMES = 150, FAULT_FRAMES = 480, MOST_SHOWN = 3, PADDING = 4, EDGE = 7 };

static struct notice {
	struct error words;
	int frames_left;
	bool is_fault;
} shown[MOST_SHOWN]; /* the oldest first */
static int count;
static bool is_new, echoes;

void notice_echo(void)
{
	echoes = true;
}

static void echo(struct error *words, const char *format, va_list args)
{
	vsnprintf(words->text, sizeof words->text, format, args);
	if (echoes)
		cli_warn("%s", words->text);
}

static void take_out(int place)
{
	memmove(&shown[place], &shown[place + 1], (size_t)(--count - place) * sizeof *shown);
}

/* It takes the place of one with the same words, or of the one that has the least time left. */
static void show(const struct error *words, bool is_fault)
{
	int least = 0;
	for (int i = count; i-- > 0;)
		if (strcmp(shown[i].words.text, words->text) == 0)
			take_out(i);
	for (int i = 1; i < count; i++)
		if (shown[i].frames_left < shown[least].frames_left)
			least = i;
	if (count == MOST_SHOWN)
		take_out(least);
	shown[count++] = (struct notice){ *words, is_fault ? FAULT_FRAMES : SAY_FRAMES, is_fault };
	is_new = true;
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
	show(&words, false);
}

void notice_fault(const struct error *err)
{
	cli_warn("%s", err->text);
	show(err, true);
}

bool notice_tick(void)
{
	int before = count;
	for (int i = count; i-- > 0;)
		if (--shown[i].frames_left == 0)
			take_out(i);
	bool changes = is_new || count != before;
	is_new = false;
	return changes;
}

void notice_paint(struct canvas *c, struct box room)
{
	float bottom = room.y + room.h;
	for (int i = count; i-- > 0;) {
		const char *text = shown[i].words.text;
		struct box words = { .w = fminf(canvas_text_width(c, TEXT_BODY, text) + 1,
			                        room.w - 4 * EDGE) };
		words.h = canvas_paragraph(c, words, TEXT_BODY, 0, text);
		words.x = room.x + (room.w - words.w) / 2;
		words.y = bottom - words.h - 2 * PADDING;
		struct box pill = box_inset(words, -EDGE, -PADDING + 1);
		canvas_round(c, box_inset(pill, -1, -1), EDGE + 1,
		             shown[i].is_fault ? PAINT_WHITE : COLOUR_BLUE);
		canvas_round(c, pill, EDGE, shown[i].is_fault ? COLOUR_RED : COLOUR_NIGHT);
		canvas_paragraph(c, words, TEXT_BODY, PAINT_WHITE, text);
		bottom = pill.y + 1;
	}
}
