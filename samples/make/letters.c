/* Lettering at any size, from strokes on a grid 4 wide and 6 high. */
#include <string.h>

#include "canvas.h"

enum { GRID_WIDTH = 4, LETTERS = 128 };

/* The `letter` command that gave each its strokes. */
static struct call letters[LETTERS];

static void letter(const struct call *call)
{
	letters[(unsigned char)arg_text(call, 0)[0] % LETTERS] = *call;
}

static struct point on_grid(const char *digits, struct point corner, struct point step)
{
	return (struct point){ corner.x + (digits[0] - '0') * step.x, corner.y + (digits[1] - '0') * step.y };
}

static void draw_letter(const struct call *strokes, struct point corner, struct point step, number radius)
{
	for (int i = 1; i < strokes->count; i++)
		for (const char *at = strokes->arg[i].text; strlen(at) >= 4; at += 2)
			shape_stroke(on_grid(at, corner, step), on_grid(at + 2, corner, step), radius,
			             radius);
}

static void text(const struct call *call)
{
	char one[2] = { 0 };
	const char *string = one;
	if (arg_is_number(call, 7))
		one[0] = (char)arg_within(call, 7, ' ', LETTERS - 1);
	else
		string = arg_text(call, 7);
	struct point step = { arg_number(call, 3), arg_number(call, 4) };
	number radius = arg_number(call, 5);
	number pitch = arg_number(call, 6);
	number width = (number)(strlen(string) - 1) * pitch + GRID_WIDTH * step.x;
	struct point corner = { arg_number(call, 1) - width / 2, arg_number(call, 2) };
	shape_begin();
	for (; *string; string++, corner.x += pitch)
		draw_letter(&letters[(unsigned char)*string % LETTERS], corner, step, radius);
	shape_end(paint_named(arg_text(call, 0)));
}

const struct command letter_commands[] = { { "letter", letter }, { "text", text }, { NULL, NULL } };
