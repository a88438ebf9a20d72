/* Figures and buttons, on panels at the right, where the HUD leaves room. */
#include <inttypes.h>
#include <stdlib.h>

#include "advance/overlay/overlay.h"

#define PANEL_COLOUR PAINT_RGBA(0, 0, 0, 176)
#define NAME_COLOUR PAINT_RGB(160, 200, 255)
#define HELD_COLOUR PAINT_RGB(255, 224, 0)
#define IDLE_COLOUR PAINT_RGB(88, 88, 104)
enum { MARGIN = 2, FIGURE_COLUMNS = 12, FIGURE_ROWS = 7, PAD_WIDTH = 75, PAD_HEIGHT = 25 };
enum { PLAYER_REACH = 16 }; /* of his sprite, from his middle */

/* It goes to the left while the player is behind it, as he can be when he outruns the camera. */
static struct paint_surface panel(const struct adv_sheet *sheet, int y, int width, int height)
{
	const struct paint_surface *s = &sheet->surface;
	const struct adv_player *p = &sheet->g->player[0];
	int x = s->width - MARGIN - width;
	int player_x = q8_to_px(p->x) - sheet->left, player_y = q8_to_px(p->y) - sheet->top;
	if (player_x > x - PLAYER_REACH && player_x < s->width + PLAYER_REACH &&
	    player_y > y - PLAYER_REACH && player_y < y + height + PLAYER_REACH)
		x = MARGIN;
	struct paint_surface part = paint_part(s, x, y, width, height);
	paint_fill(&part, 0, 0, width, height, PANEL_COLOUR);
	return part;
}

static void put_row(const struct paint_surface *s, int row, const char *name, const char *value)
{
	int y = MARGIN + row * PAINT_CELL_HEIGHT;
	paint_text(s, MARGIN, y, NAME_COLOUR, name);
	paint_text(s, s->width - 1 - paint_text_width(value), y, PAINT_WHITE, value);
}

/* Pixels, then the 256ths. */
static void put_fixed(const struct paint_surface *s, int row, const char *name, q8 value)
{
	char text[16];
	uint32_t size = (uint32_t)llabs(value);
	snprintf(text, sizeof text, "%s%" PRIu32 ":%03" PRIu32, value < 0 ? "-" : "", size >> 8, size & 255);
	put_row(s, row, name, text);
}

static void put_whole(const struct paint_surface *s, int row, const char *name, uint32_t value)
{
	char text[16];
	snprintf(text, sizeof text, "%" PRIu32, value);
	put_row(s, row, name, text);
}

void adv_overlay_speeds(const struct adv_sheet *sheet)
{
	const struct adv_player *p = &sheet->g->player[0];
	struct paint_surface s = panel(sheet, MARGIN, FIGURE_COLUMNS * PAINT_CELL_WIDTH + MARGIN + 1,
	                               FIGURE_ROWS * PAINT_CELL_HEIGHT + MARGIN);
	put_fixed(&s, 0, "x", p->x);
	put_fixed(&s, 1, "y", p->y);
	put_fixed(&s, 2, "vx", p->vx);
	put_fixed(&s, 3, "vy", p->vy);
	put_fixed(&s, 4, "speed", p->speed);
	put_whole(&s, 5, "angle", p->angle);
	put_whole(&s, 6, "frame", sheet->g->frame);
}

void adv_overlay_buttons(const struct adv_sheet *sheet)
{
	static const struct key {
		uint16_t button;
		uint8_t x, y, width, height;
		const char *name;
	} keys[] = {
		{ BUTTON_UP, 9, 2, 7, 7, "" },         { BUTTON_LEFT, 2, 9, 7, 7, "" },
		{ BUTTON_RIGHT, 16, 9, 7, 7, "" },     { BUTTON_DOWN, 9, 16, 7, 7, "" },
		{ BUTTON_L, 26, 2, 9, 9, "L" },        { BUTTON_R, 37, 2, 9, 9, "R" },
		{ BUTTON_SELECT, 26, 14, 9, 9, "-" },  { BUTTON_START, 37, 14, 9, 9, "+" },
		{ BUTTON_B, 51, 14, 9, 9, "B" },       { BUTTON_A, 64, 14, 9, 9, "A" },
		{ BUTTON_BOOST, 51, 2, 22, 9, ">>>" },
	};
	const struct game_state *g = sheet->g;
	struct paint_surface s =
		panel(sheet, sheet->surface.height - MARGIN - PAD_HEIGHT, PAD_WIDTH, PAD_HEIGHT);
	for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++) {
		if (key->button == BUTTON_BOOST && !(g->setup.extras & EXTRA_BOOST))
			continue;
		bool held = g->held & key->button;
		paint_fill(&s, key->x, key->y, key->width, key->height, held ? HELD_COLOUR : IDLE_COLOUR);
		paint_text(&s, key->x + 2, key->y + 1, held ? PAINT_BLACK : NAME_COLOUR, key->name);
	}
}
