#include "paragraph.h"

#include <stdio.h>
#include <string.h>

enum { LINE_HEIGHT = PAINT_CELL_HEIGHT + 1 };

/* Gives the length of the first line, and moves `text` on to the second. */
static int take_line(const char **text, int width)
{
	const char *line = *text;
	size_t room = (size_t)width / PAINT_CELL_WIDTH, len = strcspn(line, "\n");
	if (len > room) {
		for (len = room; len > 0 && line[len] != ' ';)
			len--;
		len = len ? len : room;
	}
	*text += len + (line[len] == ' ' || line[len] == '\n');
	return (int)len;
}

int paragraph_height(const char *text, int width)
{
	int height = 0;
	for (; *text; height += LINE_HEIGHT)
		take_line(&text, width);
	return height;
}

void paragraph_paint(const struct paint_surface *s, int x, int y, int width, uint32_t colour,
                     const char *text)
{
	for (char line[128]; *text; y += LINE_HEIGHT) {
		const char *start = text;
		snprintf(line, sizeof line, "%.*s", take_line(&text, width), start);
		paint_text(s, x, y, colour, line);
	}
}
