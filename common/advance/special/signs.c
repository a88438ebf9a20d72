/* The banner that asks for so many rings, and the counter that follows it.
 * Original: sub_805C448, Task_SpecialStageUIMain. */
#include "advance/special/special.h"
#include "advance/special/ticker.h"

extern const struct adv_kind adv_special_banner_kind, adv_special_hud_kind;

enum { HUD_PRIORITY = 0x1180, PRIORITY = 0x2100, PART_PRIORITY = 0x2120 };
enum {
	REQUEST_GRAPHIC = 47,
	TITLE_GRAPHIC = 50,
	PLATE_GRAPHIC = 46
}; /* the first is for one digit of three */
enum {
	TITLE_SLOT = 749,
	WORDS_SLOT = 829,
	WORDS_TILES = 112,
	DIGIT_SLOT = 943,
	RED_SLOT = 965,
	PLATE_SLOT = 991
};
enum { FADE_STARTS = 21, FADE_ENDS = 105, LEAVES = 246, LAST = 255, PLATE_PALETTE = 10 };

struct banner {
	struct adv_ticker ticker;
	struct adv_fade fade;
	int16_t time;
	bool first;
};

void adv_special_banner_add(struct game_state *g, bool first)
{
	adv_fonts_open(g);
	adv_screen_add_parts(g, PART_PRIORITY, first ? 3 : 2);
	struct banner *b = ADV_STATE(struct banner, adv_task_add(g, &adv_special_banner_kind, PRIORITY));
	b->ticker = (struct adv_ticker){ .slot = WORDS_SLOT,
		                         .graphic = REQUEST_GRAPHIC,
		                         .cycle = 7,
		                         .band_palette = ADV_TEXT_PALETTE,
		                         .words_palette = ADV_TEXT_PALETTE,
		                         .rise_speed = 8,
		                         .rise_frames = 12 };
	b->fade = (struct adv_fade){ .speed = 96, .window = 1, .from_black = true };
	b->first = first;
	if (first)
		adv_fade_show(&b->fade, &g->video.effects);
}

/* The digits are written over gaps in the words, a half at a time. */
static void load_banner(struct game_state *g, const struct game_data *d, unsigned target)
{
	static const uint16_t slots[] = { 847, 861, 863 };
	unsigned digits = 1U + (target >= 10) + (target >= 100), unit = digits == 3   ? 100
	                                                                : digits == 2 ? 10
	                                                                              : 1;
	adv_graphic_load_tiles(g, d, TITLE_GRAPHIC, 0, 80, TITLE_SLOT);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_BAND, 0, 16, ADV_TICKER_BAND_SLOT);
	adv_graphic_load_tiles(g, d, REQUEST_GRAPHIC + digits - 1, 0, WORDS_TILES, WORDS_SLOT);
	for (unsigned i = 0; i < digits; i++, unit /= 10) {
		unsigned tile = target / unit % 10 * 4;
		adv_graphic_load_tiles(g, d, ADV_GRAPHIC_COUNTDOWN, tile, 2, slots[i]);
		adv_graphic_load_tiles(g, d, ADV_GRAPHIC_COUNTDOWN, tile + 2, 2, slots[i] + 4U);
	}
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_COUNTDOWN, ADV_TEXT_PALETTE, 16);
}

/* It unfolds with the rider's matrix, so the rider unfolds too. */
static void show_title(struct game_state *g, const struct game_data *d, int time)
{
	enum { GLYPHS = 5, LAGS = 12 };
	int height = 16 * (time - ADV_TICKER_RISES + 1);
	struct adv_pen pen = { 57 - 28 * max32(time - LEAVES + 1, 0), 73, TITLE_GRAPHIC, TITLE_SLOT,
		               .palette = ADV_TEXT_PALETTE };
	if (height <= 0 || pen.x < -128)
		return;
	if (height < 256) {
		adv_video_set_scale(&g->video, 0, 256, height);
		pen.x = 41;
		pen.y = 84 - height / 8 + (height <= 16 * LAGS ? 2 : 0);
		pen.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	}
	adv_pen_cycle(g, d, pen, 0, GLYPHS, GLYPHS);
}

static void add_hud(struct game_state *g, const struct game_data *d)
{
	adv_task_add(g, &adv_special_hud_kind, HUD_PRIORITY);
	adv_copies_rewind_pool(&g->video);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, 124, 6, RED_SLOT);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, 32, 22, DIGIT_SLOT);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_LETTERS, ADV_TEXT_PALETTE, 16);
	adv_graphic_load_tiles(g, d, PLATE_GRAPHIC, 0, 32, PLATE_SLOT);
	adv_graphic_load_colours(g, d, PLATE_GRAPHIC, PLATE_PALETTE, 16);
}

static void step_banner(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct banner *b = ADV_STATE(struct banner, t);
	int time = b->time++;
	if (b->first && time < FADE_STARTS)
		adv_fade_show(&b->fade, &g->video.effects);
	else if (b->first && time <= FADE_ENDS)
		adv_fade_step(&b->fade, &g->video.effects);
	if (time == LAST) {
		adv_fade_end(g);
		add_hud(g, d);
		adv_tasks_remove_between(g, PRIORITY, PART_PRIORITY);
		return;
	}
	if (time == 1)
		load_banner(g, d, g->shell.special.target);
	adv_ticker_step(g, d, &b->ticker, time, time >= LEAVES);
	if (b->first)
		show_title(g, d, time);
}

/* Each part drops in from above the screen. */
static int dropped(int time, int starts)
{
	enum { FRAMES = 20, HEIGHT = 64 };
	return clamp32(time - starts, 0, FRAMES) * HEIGHT / FRAMES - HEIGHT;
}

/* A zero flashes. */
static void show_count(struct game_state *g, const struct game_data *d, struct adv_task *t, unsigned count,
                       int x, int y)
{
	enum { FLASHING_ZERO = 0x180, FLASH_PERIOD = 32 };
	unsigned digits = 1U + (count >= 10) + (count >= 100);
	struct adv_pen pen = { x - 4 * (int)digits, y, ADV_GRAPHIC_LETTERS, DIGIT_SLOT,
		               ADV_TEXT_PALETTE,    2, .solid = true };
	if (count == 0) {
		adv_pen_put(g, d, &pen,
		            (uint8_t)(adv_byte_at(g, d, ADV_TABLE_HUDTEXTS, FLASHING_ZERO + t->phase / 8U) -
		                      ADV_FIRST_GLYPH));
		t->phase = (t->phase + 1) % FLASH_PERIOD;
	}
	for (unsigned unit = digits == 3 ? 100 : digits == 2 ? 10 : 1; unit && count; unit /= 10)
		adv_pen_put(g, d, &pen, (count > 999 ? 999 : count) / unit % 10);
}

static void step_hud(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int time = ++*ADV_STATE(int32_t, t);
	adv_pen_repeat(g, d,
	               (struct adv_pen){ 94, dropped(time, 10) - 6, PLATE_GRAPHIC, PLATE_SLOT, PLATE_PALETTE,
	                                 3, .solid = true },
	               0, 1);
	show_count(g, d, t, g->shell.special.rings, 106, dropped(time, 20));
	show_count(g, d, t, g->shell.special.target, 130, dropped(time, 15) + 12);
}

const struct adv_kind adv_special_banner_kind = { .name = "special banner", .step = step_banner };
const struct adv_kind adv_special_hud_kind = { .name = "special HUD", .step = step_hud };
