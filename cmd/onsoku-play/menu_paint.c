#include "menu_paint.h"

#include "base/fixed.h"
#include "paragraph.h"

enum { AREA_WIDTH = 240, AREA_HEIGHT = 160 }; /* that the pages are laid out for, in the middle of any view */
enum { MARGIN = 4, PADDING = 5, ROW_HEIGHT = 11, BAR_HEIGHT = 14, WIDTH = AREA_WIDTH - 2 * MARGIN };
enum { TEXT_WIDTH = WIDTH - 2 * PADDING, ROOM = AREA_HEIGHT - 2 * MARGIN - 2 * BAR_HEIGHT - 2 };

#define PANEL PAINT_RGBA(10, 22, 52, 225)
#define EDGE PAINT_RGB(44, 92, 176)
#define ACCENT PAINT_RGB(255, 184, 51)
#define VALUE PAINT_RGB(95, 211, 243)
#define QUIET PAINT_RGB(160, 176, 208)
#define INK PAINT_RGB(10, 22, 52)

static void paint_row(const struct paint_surface *s, int y, const struct row *row, bool chosen)
{
	char value[sizeof row->value + 4];
	int left = PADDING + paint_text_width(row->label) + PAINT_CELL_WIDTH, room = WIDTH - PADDING - left;
	snprintf(value, sizeof value, "< %s >", row->value);
	if (!chosen || !row->has_sides || paint_text_width(value) > room)
		snprintf(value, sizeof value, "%s", row->value);
	if (chosen)
		paint_fill(s, 1, y, WIDTH - 2, ROW_HEIGHT, ACCENT);
	paint_text(s, PADDING, y + 2, chosen ? INK : PAINT_WHITE, row->label);
	struct paint_surface column = paint_part(s, left, y, room, ROW_HEIGHT);
	paint_text(&column, max32(0, room - paint_text_width(value)), 2, chosen ? INK : VALUE, value);
}

void menu_paint(const struct menu *menu, const struct paint_surface *s)
{
	const struct page *page = &menu->page;
	int cursor = menu_cursor(menu);
	int text_height = *page->text ? paragraph_height(page->text, TEXT_WIDTH) + 2 * PADDING : 0;
	int shown = min32(page->count, (ROOM - text_height) / ROW_HEIGHT);
	int first = clamp32(cursor - shown / 2, 0, page->count - shown);
	int top = BAR_HEIGHT + 1 + text_height,
	    height = top + shown * ROW_HEIGHT + 1 + (shown ? BAR_HEIGHT : 0);
	struct paint_surface panel =
		paint_part(s, (s->width - WIDTH) / 2, (s->height - height) / 2, WIDTH, height);

	paint_fill(&panel, 0, 0, WIDTH, height, PANEL);
	paint_fill(&panel, 0, 0, WIDTH, BAR_HEIGHT, EDGE);
	paint_outline(&panel, 0, 0, WIDTH, height, EDGE);
	paint_label(&panel, PADDING, 3, PAINT_WHITE, page->title);
	if (page->heading)
		paint_label(&panel, WIDTH - PADDING - paint_text_width(page->heading), 3, PAINT_WHITE,
		            page->heading);
	paragraph_paint(&panel, PADDING, BAR_HEIGHT + 1 + PADDING, TEXT_WIDTH, PAINT_WHITE, page->text);
	for (int i = 0; i < shown; i++)
		paint_row(&panel, top + i * ROW_HEIGHT, &page->row[first + i], first + i == cursor);
	if (shown < page->count)
		paint_fill(&panel, WIDTH - 3, top + first * shown * ROW_HEIGHT / page->count, 2,
		           shown * shown * ROW_HEIGHT / page->count, QUIET);
	if (shown) {
		paint_fill(&panel, 0, height - BAR_HEIGHT, WIDTH, 1, EDGE);
		paint_text(&panel, PADDING, height - BAR_HEIGHT + 3, QUIET,
		           page->row[cursor].hint ? page->row[cursor].hint : "");
	}
}
