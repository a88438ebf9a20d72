/* The results of a special stage: the emeralds so far, and the bonuses. Original: sub_805D048. */
#include "advance/special/special.h"
#include "advance/special/ticker.h"
#include "advance/stage/counters.h"

enum { PRIORITY = 0x2100, PART_PRIORITY = 0x2120, PARTS = 7, WON_SONG = 47, CONTINUE_SONG = 154 };
enum { WON_GRAPHIC = 51, LABEL_GRAPHIC, LOST_GRAPHIC, EMERALD_GRAPHIC, MORE_EMERALDS_GRAPHIC = 56 };
enum { DIGIT_SLOT = 593, EMERALD_SLOT = 613, LABEL_SLOT = 661, WORDS_SLOT = 797 };
enum { DIGIT_PALETTE = 9, EMERALD_PALETTE = 13, LABEL_PALETTE, WORDS_PALETTE };
enum { POINTS = 100, EMERALD_BONUS = 10000, LEAVING_SPEED = 28 };
enum {
	COUNT_STARTS = 170,
	STAYS = 545,
	ENDS = 615
}; /* the last two, and a frame for each step of the count */
enum row { RINGS, EMERALD, TOTAL, CONTINUES, ROWS };

struct screen {
	struct adv_ticker ticker;
	int32_t value[ROWS];
	int32_t time, steps;
	bool won;
};

static void load(struct game_state *g, const struct game_data *d, bool got_emerald)
{
	unsigned name = ADV_GRAPHIC_HEADLINE_NAME + g->setup.character;
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_BAND, 0, 16, ADV_TICKER_BAND_SLOT);
	adv_graphic_load_tiles(g, d, got_emerald ? WON_GRAPHIC : LOST_GRAPHIC, 0, got_emerald ? 112 : 160,
	                       got_emerald ? WORDS_SLOT + 48 : WORDS_SLOT);
	adv_graphic_load_colours(g, d, got_emerald ? WON_GRAPHIC : LOST_GRAPHIC, WORDS_PALETTE, 16);
	if (got_emerald) {
		adv_graphic_load_tiles(g, d, name, 0, 48, WORDS_SLOT);
		adv_graphic_load_colours(g, d, name, WORDS_PALETTE, 6);
	}
	adv_graphic_load_tiles(g, d, LABEL_GRAPHIC, 0, 136, LABEL_SLOT);
	adv_graphic_load_colours(g, d, LABEL_GRAPHIC, LABEL_PALETTE, 16);
	adv_graphic_load_tiles(g, d, EMERALD_GRAPHIC, 0, 48, EMERALD_SLOT);
	for (unsigned i = 0; i < 4; i++)
		adv_graphic_load_colours(g, d, i ? MORE_EMERALDS_GRAPHIC + i - 1 : EMERALD_GRAPHIC,
		                         EMERALD_PALETTE - i, 16);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, 32, 20, DIGIT_SLOT);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_LETTERS, DIGIT_PALETTE, 16);
}

/* An emerald that is won again is worth a continue. The argument says that it was just shown. */
static void enter(struct game_state *g, const struct game_data *d)
{
	unsigned emeralds = adv_option(&g->shell.save, ADV_OPTION_EMERALDS),
		 bit = 1U << adv_special_stage_of(g, d);
	adv_fonts_open(g);
	adv_screen_begin(g, PRIORITY);
	adv_screen_add_parts(g, PART_PRIORITY, PARTS);
	struct screen *s = ADV_SCREEN(struct screen, g);
	s->won = g->shell.special.rings >= g->shell.special.target;
	adv_sound(g, d, s->won ? WON_SONG : ADV_SONG_SPECIAL_FAILED);
	adv_set_option(&g->shell.save, ADV_OPTION_EMERALDS, emeralds | (s->won ? bit : 0));
	s->value[RINGS] = g->shell.special.rings * POINTS;
	s->value[EMERALD] = s->won ? EMERALD_BONUS : 0;
	s->value[CONTINUES] = (uint8_t)(g->shell.special.continues + (s->won && emeralds & bit));
	s->steps = max32(s->value[RINGS], s->value[EMERALD]) / POINTS;
	g->stage.continues = (int8_t)(g->stage.continues + s->value[CONTINUES]);
	adv_add_score_quietly(g, s->value[RINGS] + s->value[EMERALD]);
	s->ticker = (struct adv_ticker){ .slot = WORDS_SLOT,
		                         .graphic = LOST_GRAPHIC,
		                         .cycle = 10,
		                         .band_palette = LABEL_PALETTE,
		                         .words_palette = WORDS_PALETTE,
		                         .rise_speed = 6,
		                         .rise_frames = 16 };
	load(g, d, g->shell.argument);
	/* The last screen's planes stay on, faded to white. */
	adv_display_clear(g, GBA_LAYER_BACKGROUNDS, ADV_MAP_SIDE);
	for (size_t i = 0; i < COUNT_OF(g->shell.display.plane); i++)
		g->shell.display.plane[i].x = g->shell.display.plane[i].y = 0;
}

static void show_value(struct game_state *g, const struct game_data *d, struct adv_pen pen, int32_t value)
{
	int32_t unit = 1;
	for (; value / unit >= 10; unit *= 10)
		pen.x -= 8;
	pen.graphic = ADV_GRAPHIC_LETTERS;
	pen.slot = DIGIT_SLOT;
	pen.palette = DIGIT_PALETTE;
	for (; unit; unit /= 10)
		adv_pen_put(g, d, &pen, (unsigned)(value / unit % 10));
}

/* A row unfolds, and in its first frames lags a little. */
static void show_row(struct game_state *g, const struct game_data *d, const struct screen *s, enum row row,
                     int gone)
{
	enum { LABEL_GLYPHS = 3, LAGS = 6, FIRST_LARGE_DIGIT = 11, VALUE_STAYS = 13 };
	static const uint8_t row_y[ROWS] = { 73, 91, 109, 129 };
	int age = s->time - (row == CONTINUES ? COUNT_STARTS + s->steps : 52 - 6 * (int)row),
	    height = min32(32 * (age + 1), 256);
	if (age < 0 || (row == EMERALD && !s->won) || (row == CONTINUES && !s->value[row]))
		return;
	struct adv_pen label = {
		41 - LEAVING_SPEED * gone, row_y[row], LABEL_GRAPHIC, LABEL_SLOT, LABEL_PALETTE, row,
		.matrix = CONTINUES - row
	};
	struct adv_pen value = label;
	value.x += row == CONTINUES ? 138 : 146;
	value.y -= 3;
	if (height < 256) {
		adv_video_set_scale(&g->video, label.matrix, 256, height);
		label.flags = value.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
		label.x -= 16;
		label.y += 10 - (height - (age < LAGS && row != CONTINUES ? 32 : 0)) / 16;
		value.x -= row == CONTINUES ? 16 : 4;
		value.y += (row == CONTINUES ? 17 : 13) - height / 16 - height / 25;
	}
	if (label.x >= -128)
		adv_pen_cycle(g, d, label, LABEL_GLYPHS * row, LABEL_GLYPHS * ROWS, LABEL_GLYPHS);
	if (gone > VALUE_STAYS)
		return;
	int32_t leading = s->value[row];
	while (leading >= 10)
		leading /= 10;
	if (row == CONTINUES)
		adv_pen_put(g, d, &value, FIRST_LARGE_DIGIT + (unsigned)leading);
	else
		show_value(g, d, value, s->value[row]);
}

static void show_emeralds(struct game_state *g, const struct game_data *d, int time, int gone)
{
	enum { STARTS = 49, SETTLED = 135, SWING = 80, MISSING = 2, MISSING_PALETTE = 11 };
	for (int i = 0; i < ADV_EMERALDS && time > STARTS && time - STARTS >= 5 * i; i++) {
		int x = 32 * i + 5 - LEAVING_SPEED * gone, age = min32(time - STARTS - 5 * i, 50);
		bool has = adv_option(&g->shell.save, ADV_OPTION_EMERALDS) >> i & 1;
		if (time < SETTLED)
			x += adv_fine_cos(d, 0) / SWING - adv_fine_sin(d, 5 * age) / SWING;
		if (x > -32)
			adv_pen_repeat(g, d,
			               (struct adv_pen){ x, 41, EMERALD_GRAPHIC, EMERALD_SLOT,
			                                 .palette = has ? EMERALD_PALETTE - (unsigned)i / 2
			                                                : MISSING_PALETTE },
			               has ? (unsigned)i % 2 : MISSING, 1);
	}
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	int next = s->time + 1, counted = COUNT_STARTS + s->steps,
	    gone = max32(s->time - STAYS - s->steps, 0);
	if (next > ENDS + s->steps) {
		adv_screen_abandon(g, d, ADV_MODE_BACK_IN_ACT, 0);
		return;
	}
	for (int i = RINGS; i <= EMERALD && s->time >= COUNT_STARTS; i++) {
		s->value[TOTAL] += s->value[i] ? POINTS : 0;
		s->value[i] -= s->value[i] ? POINTS : 0;
	}
	if (next == counted)
		adv_sound(g, d, s->value[CONTINUES] ? CONTINUE_SONG : ADV_SONG_TALLY_DONE);
	else if (next > COUNT_STARTS && next < counted && next % 4 == 0)
		adv_sound(g, d, ADV_SONG_TALLY);
	adv_ticker_step(g, d, &s->ticker, s->time, gone > 0);
	for (int row = ROWS; row-- > 0;)
		show_row(g, d, s, (enum row)row, gone);
	show_emeralds(g, d, s->time, gone);
	s->time = next;
}

const struct adv_mode adv_special_results_mode = { .enter = enter, .step = step };
