#include "menu_paint.h"

#include <math.h>

#include "base/fixed.h"
#include "spots.h"

enum { MARGIN = 12, HEAD_HEIGHT = 40, ROW_HEIGHT = 15, PANEL_WIDTH = 236, TOOTH = 9, ARROW_ROOM = 12 };
enum { CARD_GAP = 7, CARD_CAPTION = 27, CARD_MOST_WIDTH = 110, SHORT_LIST_WIDTH = 170 };

#define PANEL PAINT_FADED(COLOUR_NIGHT, 236)
#define SHADOW PAINT_RGBA(0, 0, 16, 110)

static struct box moved(struct box b, float x, float y)
{
	return (struct box){ b.x + x, b.y + y, b.w, b.h };
}

/* A blue evening, with streaks of speed across it. */
static void paint_backdrop(struct canvas *c)
{
	static const struct box streaks[] = { { 0.52F, 0.05F, 0.6F, 9 },  { 0.68F, 0.11F, 0.5F, 4 },
		                              { -0.1F, 0.74F, 0.3F, 7 },  { -0.1F, 0.80F, 0.22F, 3 },
		                              { 0.78F, 0.79F, 0.4F, 12 }, { 0.84F, 0.86F, 0.3F, 4 } };
	canvas_gradient(c, (struct box){ 0, 0, c->width, c->height }, COLOUR_NIGHT, PAINT_RGB(24, 66, 160));
	for (const struct box *s = streaks; s < streaks + COUNT_OF(streaks); s++)
		canvas_slant(c, (struct box){ s->x * c->width, s->y * c->height, s->w * c->width, s->h },
		             PAINT_FADED(COLOUR_SKY, 28));
}

/* It leaves the game in sight, beyond an edge like a title card's. */
static void paint_panel(struct canvas *c, float width)
{
	canvas_fill(c, (struct box){ 0, 0, width, c->height }, PANEL);
	if (width >= c->width)
		return;
	canvas_fill(c, (struct box){ width, 0, 3, c->height }, COLOUR_BLUE);
	float pitch = 2 * roundf(TOOTH * c->unit) / c->unit;
	for (int i = 0; (float)i * pitch < c->height; i++)
		canvas_arrow(c, (struct box){ width + 3, (float)i * pitch, TOOTH, pitch }, true, COLOUR_BLUE);
}

static void paint_head(struct canvas *c, const struct page *page, float width)
{
	struct box band = { -MARGIN, 8, canvas_text_width(c, TEXT_TITLE, page->title) + 4 * MARGIN, 24 };
	struct box words = { MARGIN, band.y, c->width - MARGIN, band.h };
	canvas_slant(c, moved(band, 3, 3), SHADOW);
	canvas_slant(c, band, COLOUR_BLUE);
	canvas_slant(c, (struct box){ band.x + band.w - 4, band.y, 16, band.h }, COLOUR_AMBER);
	canvas_slant(c, (struct box){ band.x + band.w + 8, band.y, 16, band.h },
	             PAINT_FADED(COLOUR_SKY, 150));
	canvas_text(c, moved(words, 1.2F, 1.2F), TEXT_TITLE, TEXT_LEFT, COLOUR_NIGHT, page->title);
	canvas_text(c, words, TEXT_TITLE, TEXT_LEFT, PAINT_WHITE, page->title);
	if (page->heading)
		canvas_text(c, (struct box){ 0, HEAD_HEIGHT - 10, width - MARGIN - 4, 10 }, TEXT_SMALL,
		            TEXT_RIGHT, COLOUR_QUIET, page->heading);
}

static void paint_switch(struct canvas *c, struct box b, bool is_on, bool chosen)
{
	struct box track = { b.x + b.w - 18, b.y + b.h / 2 - 4.5F, 18, 9 };
	canvas_round(c, track, 5,
	             is_on    ? COLOUR_BLUE
	             : chosen ? COLOUR_NIGHT
	                      : PAINT_FADED(COLOUR_QUIET, 70));
	canvas_round(c, (struct box){ track.x + (is_on ? 10.0F : 1.0F), track.y + 1, 7, 7 }, 4,
	             is_on ? PAINT_WHITE : COLOUR_QUIET);
}

static void paint_sides(struct canvas *c, struct box value, int index)
{
	float y = value.y + value.h / 2 - 3.5F;
	canvas_arrow(c, (struct box){ value.x - 8, y, 4, 7 }, false, COLOUR_NIGHT);
	canvas_arrow(c, (struct box){ value.x + value.w + 3, y, 4, 7 }, true, COLOUR_NIGHT);
	canvas_spot(c, (struct box){ value.x - ARROW_ROOM, value.y, ARROW_ROOM, value.h }, SPOT_LESS, index);
	canvas_spot(c, (struct box){ value.x + value.w, value.y, ARROW_ROOM, value.h }, SPOT_MORE, index);
}

static void paint_row(struct canvas *c, struct box b, const struct row *row, int index, bool chosen)
{
	bool is_on = strcmp(row->value, "on") == 0, is_switch = is_on || strcmp(row->value, "off") == 0;
	bool has_arrows = chosen && row->has_sides && !is_switch;
	struct box label = box_inset(b, 8, 0), value = label;
	float room =
		label.w - fminf(canvas_text_width(c, TEXT_BOLD, row->label), label.w * 0.62F) - ARROW_ROOM;
	value.w = fminf(room, is_switch ? 18 : canvas_text_width(c, TEXT_BODY, row->value));
	value.x += label.w - value.w - (has_arrows ? 6.0F : 0);
	label.w = value.x - label.x - 2;
	canvas_spot(c, b, SPOT_ROW, index);
	if (chosen) {
		canvas_slant(c, moved(box_inset(b, 0, 0.5F), 1.5F, 1.5F), SHADOW);
		canvas_slant(c, box_inset(b, 0, 0.5F), COLOUR_AMBER);
	} else {
		canvas_slant(c, box_inset(b, 0, 1), PAINT_FADED(COLOUR_BLUE, 44));
	}
	canvas_text(c, label, TEXT_BOLD, TEXT_LEFT, chosen ? COLOUR_NIGHT : PAINT_WHITE, row->label);
	if (is_switch)
		paint_switch(c, value, is_on, chosen);
	else
		canvas_text(c, value, TEXT_BODY, TEXT_RIGHT, chosen ? COLOUR_NIGHT : COLOUR_SKY, row->value);
	if (has_arrows)
		paint_sides(c, value, index);
}

static void paint_rows(struct canvas *c, struct menu *menu, struct box b)
{
	const struct page *page = &menu->page;
	int cards = page->card_count, count = page->count - cards, cursor = menu_cursor(menu) - cards;
	int shown = min32(count, max32(1, (int)(b.h / ROW_HEIGHT))),
	    *first = &menu->stack[menu->depth - 1].first;
	*first = clamp32(clamp32(*first, cursor - shown + 1, cursor), 0, count - shown);
	for (int i = *first; i < *first + shown; i++)
		paint_row(c, (struct box){ b.x, b.y + (float)(i - *first) * ROW_HEIGHT, b.w, ROW_HEIGHT },
		          &page->row[cards + i], cards + i, i == cursor);
	if (shown == count)
		return;
	struct box track = { b.x + b.w + 2, b.y, 2, (float)shown * ROW_HEIGHT }, thumb = track;
	thumb.h = fmaxf(6, track.h * (float)shown / (float)count);
	thumb.y += (track.h - thumb.h) * (float)*first / (float)(count - shown);
	canvas_round(c, track, 1, PAINT_FADED(COLOUR_QUIET, 50));
	canvas_round(c, thumb, 1, COLOUR_SKY);
}

/* For a game whose ROM we do not have. */
static void paint_cartridge(struct canvas *c, struct box b)
{
	float u = b.h / 20, x = b.x + b.w / 2, y = b.y + b.h / 2;
	canvas_gradient(c, b, COLOUR_NIGHT, COLOUR_NAVY);
	canvas_round(c, (struct box){ x - 8 * u, y - 5 * u, 16 * u, 11 * u }, u, PAINT_RGB(74, 96, 150));
	canvas_round(c, (struct box){ x - 9 * u, y - 6 * u, 18 * u, 3 * u }, u, PAINT_RGB(98, 122, 178));
	canvas_round(c, (struct box){ x - 6 * u, y - 2 * u, 12 * u, 6.4F * u }, u, COLOUR_NIGHT);
	canvas_round(c, (struct box){ x - 2 * u, y + 0.7F * u, 4 * u, u }, u, COLOUR_AMBER);
	canvas_round(c, (struct box){ x - u / 2, y - 0.8F * u, u, 4 * u }, u, COLOUR_AMBER);
}

static void paint_card(struct canvas *c, struct box b, const struct row *row, int index, bool chosen)
{
	canvas_spot(c, b, SPOT_ROW, index);
	b.y -= chosen ? 3 : 0;
	struct box picture = { b.x + 3, b.y + 3, b.w - 6, b.h - CARD_CAPTION - 3 };
	struct box line = { b.x + 1, b.y + b.h - CARD_CAPTION + 2, b.w - 2, 12 };
	canvas_round(c, moved(b, 2, chosen ? 5 : 2), 5, SHADOW);
	canvas_round(c, b, 5, chosen ? COLOUR_AMBER : PAINT_RGB(30, 62, 142));
	if (row->card->pixels)
		canvas_picture(c, picture, row->card->pixels, row->card->width, row->card->height);
	else
		paint_cartridge(c, picture);
	canvas_text(c, line, TEXT_BOLD, TEXT_MIDDLE, chosen ? COLOUR_NIGHT : PAINT_WHITE, row->label);
	canvas_text(c, moved(line, 0, 11), TEXT_SMALL, TEXT_MIDDLE, chosen ? COLOUR_NAVY : COLOUR_SKY,
	            row->value);
}

/* Side by side at the top of `b`. Gives the room that is left for the other rows. */
static struct box paint_cards(struct canvas *c, const struct menu *menu, struct box b)
{
	float count = (float)menu->page.card_count;
	float pitch = fminf((b.w + CARD_GAP) / count, CARD_MOST_WIDTH + CARD_GAP);
	struct box card = { b.x + (b.w + CARD_GAP - pitch * count) / 2, b.y, pitch - CARD_GAP, 0 };
	card.h = fminf(card.w * 0.7F + CARD_CAPTION, b.h - 2 * ROW_HEIGHT);
	float list = (float)(menu->page.count - menu->page.card_count) * ROW_HEIGHT;
	float gap = fmaxf(4, (b.h - card.h - list) / 3);
	card.y += gap;
	for (int i = 0; i < menu->page.card_count; i++)
		paint_card(c, moved(card, (float)i * pitch, 0), &menu->page.row[i], i,
		           i == menu_cursor(menu));
	return (struct box){ b.x + (b.w - SHORT_LIST_WIDTH) / 2, card.y + card.h + gap, SHORT_LIST_WIDTH,
		             b.h - card.h - 2 * gap };
}

static void paint_preview(struct canvas *c, const struct thumbnail *picture, float left)
{
	struct box b = { .w = fminf(c->width - left - 2 * MARGIN, 200) };
	if (!picture->pixels || b.w < 4 * MARGIN)
		return;
	b.h = b.w * (float)picture->height / (float)picture->width;
	b.x = (left + c->width - b.w) / 2;
	b.y = (c->height - MENU_FOOT_HEIGHT - b.h) / 2;
	canvas_round(c, moved(box_inset(b, -3, -3), 3, 3), 4, SHADOW);
	canvas_round(c, box_inset(b, -3, -3), 4, PAINT_WHITE);
	canvas_picture(c, b, picture->pixels, picture->width, picture->height);
}

/* Ends at `right`, and gives where it begins. */
static float paint_prompt(struct canvas *c, float right, const char *key, const char *words)
{
	float width = canvas_text_width(c, TEXT_SMALL, words), top = c->height - MENU_FOOT_HEIGHT;
	float left = right - width - fmaxf(12, canvas_text_width(c, TEXT_SMALL, key) + 7) - 3;
	float x = canvas_key(c, left, top + MENU_FOOT_HEIGHT / 2.0F + 1, key);
	canvas_text(c, (struct box){ x + 3, top + 1, width, MENU_FOOT_HEIGHT }, TEXT_SMALL, TEXT_LEFT,
	            PAINT_WHITE, words);
	return left;
}

static void paint_foot(struct canvas *c, const struct menu *menu, bool can_go_back)
{
	const char *hint = menu->page.count ? menu->page.row[menu_cursor(menu)].hint : NULL;
	struct box foot = { 0, c->height - MENU_FOOT_HEIGHT, c->width, MENU_FOOT_HEIGHT };
	bool by_pad = menu->device == DEVICE_PAD;
	float right = c->width - 8;
	canvas_fill(c, foot, COLOUR_NIGHT);
	canvas_fill(c, (struct box){ 0, foot.y, foot.w, 1.5F }, COLOUR_BLUE);
	if (can_go_back) {
		right = paint_prompt(c, right, by_pad ? "B" : "Esc", "Back") - 8;
		canvas_spot(c, (struct box){ right, foot.y, c->width - right, foot.h }, SPOT_BACK, 0);
	}
	if (menu->page.count && (!hint || c->width > PANEL_WIDTH + 100))
		right = paint_prompt(c, right, by_pad ? "A" : "Enter", "Choose") - 8;
	if (hint)
		canvas_text(c, (struct box){ MARGIN, foot.y + 1, right - MARGIN, foot.h }, TEXT_BODY,
		            TEXT_LEFT, COLOUR_QUIET, hint);
}

void menu_paint(struct menu *menu, struct canvas *c, bool is_over_game)
{
	const struct page *page = &menu->page;
	bool is_whole = !is_over_game || page->card_count || page->is_wide;
	float width = is_whole || c->width < PANEL_WIDTH + 4 * MARGIN ? c->width : PANEL_WIDTH;
	struct box body = { MARGIN, HEAD_HEIGHT, width - 2 * MARGIN,
		            c->height - HEAD_HEIGHT - MENU_FOOT_HEIGHT };
	if (is_whole)
		paint_backdrop(c);
	else
		paint_panel(c, width);
	paint_head(c, page, width);
	float text = *page->text ? canvas_paragraph(c, body, TEXT_BODY, COLOUR_QUIET, page->text) + 3 : 0;
	body.y += text;
	body.h -= text;
	paint_rows(c, menu, page->card_count ? paint_cards(c, menu, body) : box_inset(body, -4, 0));
	paint_preview(c, &menu->preview, width + TOOTH);
	paint_foot(c, menu, is_over_game || menu->depth > 1);
}
