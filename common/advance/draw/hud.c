/* Sets the HUD in type. Original: Task_StageUIMain, sub_8053BAC. */
#include "advance/draw/view.h"
#include "advance/screen/text.h"

/* Offsets into the HUD's table. The first two have two digits for each of 60 values. */
enum { HUNDREDTHS = 0, TWO_DIGITS = 120, FLASHING_ZERO = 0x180, PLAIN_GLYPH = 0x184 };
enum { COLON = ADV_FIRST_GLYPH + 10, RED = 11, DIGIT_WIDTH = 8, ICON_ORDER = 3, DIGIT_ORDER = 2 };

struct pen {
	struct game_view *view;
	const struct adv_video *video;
	struct adv_look look;
};

static void move_to(struct pen *pen, int x, int y)
{
	pen->look.x = (int16_t)x;
	pen->look.y = (int16_t)y;
	pen->look.pin = y < GBA_HEIGHT / 2 ? ADV_PIN_TOP_LEFT : ADV_PIN_BOTTOM_LEFT;
	adv_place_look(pen->view, pen->video, &pen->look);
}

static void put(struct pen *pen, enum adv_font_name font, unsigned byte)
{
	adv_draw_glyph(pen->view, pen->video, &pen->look, font, byte);
}

/* Each digit moves the number's start from `x` to the left by `pull`. */
static void put_number(struct pen *pen, uint32_t number, int x, int y, int pull)
{
	uint32_t unit = 1;
	for (; number / unit >= 10; unit *= 10)
		x -= pull;
	move_to(pen, x, y);
	for (; unit; unit /= 10)
		put(pen, ADV_FONT_DIGITS, ADV_FIRST_GLYPH + number / unit % 10);
}

static void put_clock(struct pen *pen, const struct adv_hud *hud, const uint8_t *table)
{
	size_t clock = hud->clock < ADV_TIME_LIMIT ? hud->clock : ADV_TIME_LIMIT - 1;
	const uint8_t *minutes = table + TWO_DIGITS + clock / 3600 * 2,
		      *seconds = table + TWO_DIGITS + clock / 60 % 60 * 2;
	const uint8_t *hundredths = table + HUNDREDTHS + clock % 60 * 2;
	uint8_t text[] = { minutes[1], COLON, seconds[0], seconds[1], COLON, hundredths[0], hundredths[1] };
	if (hud->clock >= ADV_TIME_LIMIT)
		text[5] = text[6] = ADV_FIRST_GLYPH + 9;
	move_to(pen, 25, 12);
	for (size_t i = 0; i < sizeof text; i++)
		put(pen, ADV_FONT_DIGITS, text[i] + (hud->red ? RED : 0));
}

void adv_draw_hud(struct game_view *view, const struct adv_video *video, unsigned face_palette)
{
	const struct adv_hud *hud = &video->hud;
	const uint8_t *table = view->data->rules.table[ADV_TABLE_HUDTEXTS];
	struct pen pen = { view, video, { .order = ICON_ORDER, .palette = ADV_TEXT_PALETTE } };
	view->shows_hud = true;
	move_to(&pen, -2, -1);
	put(&pen, ADV_FONT_RING_COUNTER, table[PLAIN_GLYPH]);
	pen.look.palette = (uint8_t)face_palette;
	move_to(&pen, 2, GBA_HEIGHT - 16);
	if (!hud->no_lives)
		put(&pen, ADV_FONT_FACE, table[PLAIN_GLYPH]);

	pen.look.order = DIGIT_ORDER;
	pen.look.palette = ADV_TEXT_PALETTE;
	if (hud->rings) {
		put_number(&pen, (uint32_t)min32(hud->rings, 999), 9, 5, DIGIT_WIDTH / 2);
	} else {
		move_to(&pen, 9, 5);
		put(&pen, ADV_FONT_DIGITS, table[FLASHING_ZERO + hud->flash / 8]);
	}
	put_number(&pen, hud->score % 1000000000, 73, -2, DIGIT_WIDTH);
	put_clock(&pen, hud, table);
	if (!hud->no_lives)
		put_number(&pen, (uint32_t)clamp32(hud->lives - 1, 0, 9), 22, GBA_HEIGHT - 17, 0);
}
