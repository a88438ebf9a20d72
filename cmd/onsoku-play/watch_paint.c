#include "watch_paint.h"

#include <math.h>

enum { LINE = 9, PADDING = 3, GAP = 8 };

/* At the left, below the games' own displays. */
void watch_paint(struct canvas *c, struct box place, struct watches *watches, const struct timeline *run)
{
	struct watch_cell cells[WATCH_MAX_CELLS];
	size_t count = watches->count ? watches_read(watches, run->game, run->state, cells) : 0;
	size_t rows = (size_t)fmaxf(1, (place.h * 0.72F - 2 * PADDING) / LINE);
	float labels = 0, values = canvas_text_width(c, TEXT_SMALL, "-000000");
	for (size_t i = 0; i < count; i++) {
		labels = fmaxf(labels, canvas_text_width(c, TEXT_SMALL, cells[i].label));
		values = fmaxf(values, canvas_text_width(c, TEXT_SMALL, cells[i].text));
	}
	struct box panel = { place.x + PADDING, place.y + place.h * 0.27F,
		             labels + GAP + values + 2 * PADDING, 0 };
	for (size_t first = 0; first < count; first += rows) {
		size_t shown = count - first < rows ? count - first : rows;
		panel.h = (float)shown * LINE + 2 * PADDING;
		canvas_round(c, panel, PADDING, PAINT_FADED(COLOUR_NIGHT, 200));
		for (size_t i = 0; i < shown; i++) {
			struct box line = { panel.x + PADDING, panel.y + PADDING + (float)i * LINE,
				            panel.w - 2 * PADDING, LINE };
			canvas_text(c, line, TEXT_SMALL, TEXT_LEFT, COLOUR_SKY, cells[first + i].label);
			canvas_text(c, line, TEXT_SMALL, TEXT_RIGHT, PAINT_WHITE, cells[first + i].text);
		}
		panel.x += panel.w + 1;
	}
}
