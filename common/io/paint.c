#include "io/paint.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/fixed.h"

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 8, STRIP = 12, STAND_IN = 127 };

/* ASCII from the space on, twelve glyphs to a strip. The last is the stand-in. */
static const char font[][GLYPH_HEIGHT][STRIP * PAINT_CELL_WIDTH] = {
	{
		"..... ..#.. .#.#. ..... ..#.. ##..# .##.. ..#.. ...#. .#... ..... .....",
		"..... ..#.. .#.#. .#.#. .#### ##..# #..#. ..#.. ..#.. ..#.. ..#.. ..#..",
		"..... ..#.. ..... ##### #.#.. ...#. #..#. ..... ..#.. ..#.. ##### ..#..",
		"..... ..#.. ..... .#.#. .###. ..#.. .##.. ..... ..#.. ..#.. .###. #####",
		"..... ..#.. ..... ##### ..#.# .#... #.#.# ..... ..#.. ..#.. .#.#. ..#..",
		"..... ..... ..... .#.#. ####. #..## #..#. ..... ..#.. ..#.. ..... ..#..",
		"..... ..#.. ..... ..... ..#.. #..## .##.# ..... ...#. .#... ..... .....",
		"..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....",
	},
	{
		"..... ..... ..... ....# .###. ..#.. ####. ####. #..#. ##### .###. #####",
		"..... ..... ..... ...#. #...# ###.. ....# ....# #..#. #.... #.... ....#",
		"..... ..... ..... ...#. #...# ..#.. ....# ....# #..#. #.... #.... ....#",
		"..... .###. ..... ..#.. #.#.# ..#.. .###. .###. #..#. ####. ####. ...#.",
		"..... ..... ..... .#... #...# ..#.. #.... ....# ##### ....# #...# ..#..",
		"..#.. ..... ..... .#... #...# ..#.. #.... ....# ...#. ....# #...# ..#..",
		"..#.. ..... ..#.. #.... .###. ##### ##### ####. ...#. ####. .###. ..#..",
		".#... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....",
	},
	{
		".###. .###. ..... ..... ..... ..... ..... ####. .###. .###. ####. .####",
		"#...# #...# ..... ..... ...#. ..... .#... ....# #...# #...# #...# #....",
		"#...# #...# ..#.. ..#.. ..#.. ##### ..#.. ....# #.### #...# #...# #....",
		".###. .#### ..... ..... .#... ..... ...#. ..##. #.#.# ##### ####. #....",
		"#...# ....# ..... ..... ..#.. ##### ..#.. ..#.. #.### #...# #...# #....",
		"#...# ....# ..#.. ..#.. ...#. ..... .#... ..... #.... #...# #...# #....",
		".###. .###. ..... ..#.. ..... ..... ..... ..#.. .#### #...# ####. .####",
		"..... ..... ..... .#... ..... ..... ..... ..... ..... ..... ..... .....",
	},
	{
		"####. ##### ##### .#### #...# .###. ....# #...# #.... #...# #...# .###.",
		"#...# #.... #.... #.... #...# ..#.. ....# #...# #.... ##.## ##..# #...#",
		"#...# #.... #.... #.... #...# ..#.. ....# #..#. #.... #.#.# #.#.# #...#",
		"#...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.# #..## #...#",
		"#...# #.... #.... #...# #...# ..#.. ....# #..#. #.... #...# #...# #...#",
		"#...# #.... #.... #...# #...# ..#.. #...# #...# #.... #...# #...# #...#",
		"####. ##### #.... .#### #...# .###. .###. #...# ##### #...# #...# .###.",
		"..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....",
	},
	{
		"####. .###. ####. .#### ##### #...# #...# #...# #...# #...# ##### ..##.",
		"#...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....# ..#..",
		"#...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ...#. ..#..",
		"####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. .###. ..#.. ..#..",
		"#.... #...# #...# ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#... ..#..",
		"#.... #...# #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #.... ..#..",
		"#.... .###. #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..##.",
		"..... ...## ..... ..... ..... ..... ..... ..... ..... ..... ..... .....",
	},
	{
		"#.... .##.. ..#.. ..... .#... ..... #.... ..... ....# ..... ..### .....",
		".#... ..#.. .#.#. ..... ..#.. ..... #.... ..... ....# ..... .#... .....",
		".#... ..#.. #...# ..... ..... .###. ####. .#### .#### .###. ####. .####",
		"..#.. ..#.. ..... ..... ..... ....# #...# #.... #...# #...# .#... #...#",
		"...#. ..#.. ..... ..... ..... .#### #...# #.... #...# ##### .#... #...#",
		"...#. ..#.. ..... ..... ..... #...# #...# #.... #...# #.... .#... .####",
		"....# .##.. ..... ..... ..... .#### ####. .#### .#### .#### .#... ....#",
		"..... ..... ..... ##### ..... ..... ..... ..... ..... ..... ..... ####.",
	},
	{
		"#.... ..#.. ...#. #.... .##.. ..... ..... ..... ..... ..... ..... .....",
		"#.... ..... ..... #.... ..#.. ..... ..... ..... ..... ..... ..... .....",
		"####. .##.. ..##. #...# ..#.. ####. ####. .###. ####. .#### #.### .####",
		"#...# ..#.. ...#. #..#. ..#.. #.#.# #...# #...# #...# #...# ##... #....",
		"#...# ..#.. ...#. ###.. ..#.. #.#.# #...# #...# #...# #...# #.... .###.",
		"#...# ..#.. ...#. #..#. ..#.. #.#.# #...# #...# #...# #...# #.... ....#",
		"#...# .###. ...#. #...# ...## #.#.# #...# .###. ####. .#### #.... ####.",
		"..... ..... ###.. ..... ..... ..... ..... ..... #.... ....# ..... .....",
	},
	{
		".#... ..... ..... ..... ..... ..... ..... ...## ..#.. ##... ..... .....",
		".#... ..... ..... ..... ..... ..... ..... ..#.. ..#.. ..#.. ..... #####",
		"####. #...# #...# #...# #...# #...# ##### ..#.. ..#.. ..#.. .#... #...#",
		".#... #...# #...# #...# .#.#. #...# ...#. ##... ..#.. ...## #.#.# #...#",
		".#... #...# .#.#. #.#.# ..#.. #...# ..#.. ..#.. ..#.. ..#.. ...#. #...#",
		".#... #...# .#.#. #.#.# .#.#. .#### .#... ..#.. ..#.. ..#.. ..... #...#",
		"..### .#### ..#.. .#.#. #...# ....# ##### ...## ..#.. ##... ..... #####",
		"..... ..... ..... ..... ..... ####. ..... ..... ..#.. ..... ..... .....",
	},
};

struct paint_surface paint_part(const struct paint_surface *whole, int x, int y, int width, int height)
{
	int left = clamp32(x, 0, whole->width), right = clamp32(x + width, left, whole->width);
	int top = clamp32(y, 0, whole->height), bottom = clamp32(y + height, top, whole->height);
	if (left == right || top == bottom)
		return (struct paint_surface){ whole->pixels, 0, 0, whole->stride };
	return (struct paint_surface){ whole->pixels + (ptrdiff_t)top * whole->stride + left, right - left,
		                       bottom - top, whole->stride };
}

static uint32_t laid_over(uint32_t below, uint32_t colour)
{
	uint32_t weight = (colour >> 24) + (colour >> 31), rest = 256 - weight;
	uint32_t red_blue = ((colour & 0xFF00FF) * weight + (below & 0xFF00FF) * rest) >> 8;
	uint32_t green = ((colour & 0xFF00) * weight + (below & 0xFF00) * rest) >> 8;
	return (red_blue & 0xFF00FF) | (green & 0xFF00) | PAINT_BLACK;
}

void paint_dot(const struct paint_surface *s, int x, int y, uint32_t colour)
{
	if (x < 0 || x >= s->width || y < 0 || y >= s->height)
		return;
	uint32_t *pixel = s->pixels + (ptrdiff_t)y * s->stride + x;
	*pixel = laid_over(*pixel, colour);
}

void paint_fill(const struct paint_surface *s, int x, int y, int width, int height, uint32_t colour)
{
	struct paint_surface part = paint_part(s, x, y, width, height);
	for (ptrdiff_t row = 0; row < part.height; row++) {
		uint32_t *pixels = part.pixels + row * part.stride;
		for (int i = 0; i < part.width; i++)
			pixels[i] = laid_over(pixels[i], colour);
	}
}

/* No pixel is painted twice, which a translucent colour would show. */
void paint_outline(const struct paint_surface *s, int x, int y, int width, int height, uint32_t colour)
{
	if (width <= 2 || height <= 2) {
		paint_fill(s, x, y, width, height, colour);
		return;
	}
	paint_fill(s, x, y, width, 1, colour);
	paint_fill(s, x, y + height - 1, width, 1, colour);
	paint_fill(s, x, y + 1, 1, height - 2, colour);
	paint_fill(s, x + width - 1, y + 1, 1, height - 2, colour);
}

/* distance * step / steps, to the nearest pixel. */
static int part_way(int distance, int step, int steps)
{
	int64_t twice = (int64_t)2 * distance * step;
	return (int)((twice + (distance < 0 ? -steps : steps)) / ((int64_t)2 * steps));
}

void paint_line(const struct paint_surface *s, int x0, int y0, int x1, int y1, uint32_t colour)
{
	int steps = max32(abs(x1 - x0), abs(y1 - y0));
	paint_dot(s, x0, y0, colour);
	for (int i = 1; i <= steps; i++)
		paint_dot(s, x0 + part_way(x1 - x0, i, steps), y0 + part_way(y1 - y0, i, steps), colour);
}

/* Takes one character from the text. Bytes that are not UTF-8 give stand-ins too. */
static unsigned next_glyph(const char **text)
{
	unsigned byte = (unsigned char)*(*text)++;
	while (byte >= 0xC0 && ((unsigned char)**text & 0xC0) == 0x80)
		++*text;
	return (byte >= ' ' && byte < STAND_IN ? byte : STAND_IN) - ' ';
}

int paint_text(const struct paint_surface *s, int x, int y, uint32_t colour, const char *text)
{
	for (; *text; x += PAINT_CELL_WIDTH) {
		unsigned glyph = next_glyph(&text);
		for (int row = 0; row < GLYPH_HEIGHT; row++)
			for (int column = 0; column < GLYPH_WIDTH; column++)
				if (font[glyph / STRIP][row][glyph % STRIP * PAINT_CELL_WIDTH + column] ==
				    '#')
					paint_dot(s, x + column, y + row, colour);
	}
	return x;
}

int paint_label(const struct paint_surface *s, int x, int y, uint32_t colour, const char *text)
{
	paint_text(s, x + 1, y + 1, PAINT_FADED(PAINT_BLACK, colour >> 24), text);
	return paint_text(s, x, y, colour, text);
}

int paint_text_width(const char *text)
{
	int width = 0;
	for (; *text; width += PAINT_CELL_WIDTH)
		next_glyph(&text);
	return width;
}
