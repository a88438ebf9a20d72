#include "captions.h"

#include <inttypes.h>

#include "io/paint.h"

enum { MARGIN = 2 };

/* Lines count from 0 at the top right corner, which neither game's HUD uses. */
static void draw_line(struct game_picture *picture, size_t line, const char *text)
{
	struct paint_surface surface = paint_surface_of(picture->pixels, picture->width, picture->height);
	int width = paint_text_width(text), x = picture->width - MARGIN - width;
	int y = MARGIN + (int)line * PAINT_CELL_HEIGHT;
	paint_fill(&surface, x - 1, y - 1, width + 1, PAINT_CELL_HEIGHT, PAINT_FADED(PAINT_BLACK, 160));
	paint_text(&surface, x, y, PAINT_WHITE, text);
}

void captions_draw_timer(struct game_picture *picture, const struct console *console, uint32_t frame)
{
	char text[64];
	uint64_t hundredths = (uint64_t)frame * console->rate.seconds * 100 / console->rate.refreshes;
	snprintf(text, sizeof text, "#%" PRIu32 " %" PRIu64 ":%02u.%02u", frame, hundredths / 6000,
	         (unsigned)(hundredths / 100 % 60), (unsigned)(hundredths % 100));
	draw_line(picture, 0, text);
}

void captions_draw_watches(struct game_picture *picture, const struct watch_cell cells[], size_t count)
{
	for (size_t i = 0; i < count; i++) {
		char text[sizeof *cells + 1];
		snprintf(text, sizeof text, "%.*s %.*s", (int)sizeof cells->label - 1, cells[i].label,
		         (int)sizeof cells->text - 1, cells[i].text);
		draw_line(picture, i + 1, text);
	}
}
