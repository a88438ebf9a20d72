/* usage: painter text string | painter shapes
 * Paints in white on black and prints the pixels: # for white, + for grey. */
#include <stdio.h>
#include <string.h>

#include "base/cli.h"
#include "base/fixed.h"
#include "io/paint.h"

enum { MOST_WIDTH = 600 };

static void paint_shapes(const struct paint_surface *whole)
{
	struct paint_surface s = paint_part(whole, 1, 1, 5, 4);
	paint_outline(&s, -1, -1, 6, 4, PAINT_FADED(PAINT_WHITE, 128));
	paint_fill(&s, -50, -50, 52, 52, PAINT_WHITE);
	paint_line(&s, 3, 3, 100, 3, PAINT_WHITE);
	paint_dot(&s, 5, 0, PAINT_WHITE);
	paint_text(&s, -6, 0, PAINT_WHITE, "#");
	s = paint_part(whole, 100, 2, 5, 5);
	paint_fill(&s, 0, 0, 5, 5, PAINT_WHITE);
}

int main(int argc, char *argv[])
{
	static uint32_t pixels[MOST_WIDTH * PAINT_CELL_HEIGHT];
	struct paint_surface s = paint_surface_of(pixels, 8, 6);
	cli_init("painter", "text string | shapes", "");
	if (argc == 3 && strcmp(argv[1], "text") == 0) {
		s = paint_surface_of(pixels, min32(paint_text_width(argv[2]), MOST_WIDTH), PAINT_CELL_HEIGHT);
		paint_text(&s, 0, 0, PAINT_WHITE, argv[2]);
	} else if (argc == 2 && strcmp(argv[1], "shapes") == 0) {
		paint_shapes(&s);
	} else {
		return cli_usage();
	}
	for (int i = 0; i < s.width * s.height; i++)
		printf("%c%s",
		       pixels[i] == PAINT_WHITE ? '#'
		       : pixels[i]              ? '+'
		                                : '.',
		       (i + 1) % s.width ? "" : "\n");
	return cli_flush_stdout();
}
