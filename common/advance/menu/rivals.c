/* The records of link play: the player's tally, above a list of rivals that scrolls.
 * Original: CreateVsRecord. */
#include "advance/shell/shell.h"

enum { PART_PRIORITY = 0x2030, FRONT = 0, LIST = 1, FONT_PALETTE = 2, LEAVES_AT = 24 * 256 };
enum { ROW_HEIGHT = 16, ROWS_SHOWN = 9, LAST_SCROLL = 66, LIST_TOP = 48 };
enum { WINS, LOSSES, DRAWS, TALLIES };
enum { ZERO = '0' - ADV_FIRST_GLYPH, BLOT = 106 }; /* glyphs */

struct screen {
	struct adv_sprite arrow, one_loss;
	struct adv_fade fade;
	uint8_t ranking[ADV_RIVALS];
	uint8_t scroll;
};

static const uint8_t *rival(const struct game_state *g, size_t number)
{
	return g->shell.save.record + ADV_RECORD_RIVALS + number * ADV_RIVAL_SIZE;
}

/* An empty row has -1. */
static int wins_of(const struct game_state *g, size_t number)
{
	return (int8_t)rival(g, number)[ADV_RIVAL_TALLIES + WINS];
}

/* The order of exchanges decides between equals. */
static void rank(const struct game_state *g, uint8_t ranking[ADV_RIVALS])
{
	for (size_t i = 0; i < ADV_RIVALS; i++)
		ranking[i] = (uint8_t)i;
	for (uint8_t *place = ranking; place < ranking + ADV_RIVALS; place++) {
		for (uint8_t *later = place + 1; later < ranking + ADV_RIVALS; later++) {
			uint8_t holder = *place;
			if (wins_of(g, *later) > wins_of(g, holder)) {
				*place = *later;
				*later = holder;
			}
		}
	}
}

/* Each has a row of colours, its tiles and its map, in Japanese and then in English. */
static void load_pictures(struct game_state *g, const struct game_data *d)
{
	enum { COLOURS_SIZE = 32 };
	static const struct {
		uint32_t at, tiles_size, map_size;
	} pictures[2][2] = { { { 0, 0x7C0, 0x500 }, { 0xCE0, 0x940, 0x500 } },
		             { { 0x1B40, 0x620, 0x580 }, { 0x2700, 0x600, 0x580 } } };
	unsigned english = adv_english(&g->shell.save);
	for (unsigned plane = FRONT; plane <= LIST; plane++) {
		uint32_t at = pictures[plane][english].at, size = pictures[plane][english].tiles_size;
		adv_picture_load(g, d, plane, ADV_TABLE_RIVALPICTURES,
		                 (struct adv_picture){ at + COLOURS_SIZE, size, at + COLOURS_SIZE + size,
		                                       pictures[plane][english].map_size, 0, 0 });
		for (size_t i = 0; i < 16; i++)
			g->video.bg_colours[16 * (size_t)plane + i] =
				(uint16_t)adv_half_at(g, d, ADV_TABLE_RIVALPICTURES, at + 2 * i);
	}
}

static void enter(struct game_state *g, const struct game_data *d)
{
	enum { FONT_TILES = 220, ARROW_ANIM = 745, ONE_LOSS_ANIM = 872 };
	static const struct adv_plane planes[] = { { .block = 31 },
		                                   { .bank = 1, .block = 30, .priority = 3 } };
	adv_fonts_open(g);
	adv_sound_stop(g, d, ADV_SONG_PLAYER_DATA);
	adv_sound(g, d, ADV_SONG_RECORDS);
	adv_display_open(g, planes, COUNT_OF(planes));
	load_pictures(g, d);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, 0, FONT_TILES, 0);
	adv_graphic_load_colours(g, d, ADV_NAME_COLOURS, FONT_PALETTE, 16);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	adv_screen_add_parts(g, PART_PRIORITY, 1);
	struct screen *s = ADV_SCREEN(struct screen, g);
	adv_screen_sprite(g, d, &s->one_loss, (struct adv_placing){ ONE_LOSS_ANIM, 0, 152, 32, .slot = 900 });
	adv_screen_sprite(g, d, &s->arrow, (struct adv_placing){ ARROW_ANIM, .slot = 800 });
	rank(g, s->ranking);
	s->fade = (struct adv_fade){ .speed = 256, .window = 1, .from_black = true, .keeps_weights = true };
	adv_fade_step(&s->fade, &g->video.effects);
	adv_sound(g, d, ADV_SONG_RECORDS);
}

static struct adv_pen pen_at(int x, int y, unsigned priority)
{
	return (struct adv_pen){
		x, y, ADV_GRAPHIC_LETTERS, .palette = FONT_PALETTE, .solid = true, .priority = priority
	};
}

/* The picture has each word in the plural, and a blot covers its end. */
static void show_own_tallies(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	enum { Y = 32 };
	static const uint8_t tens_x[2][TALLIES] = { { 89, 137, 185 }, { 91, 136, 185 } };
	static const uint8_t blot_x[TALLIES] = { 126, 177, 226 };
	unsigned english = adv_english(&g->shell.save);
	adv_pen_name(g, d, pen_at(27, Y, 0), g->shell.save.record + ADV_RECORD_NAME);
	for (int i = 0; i < TALLIES; i++) {
		unsigned count = g->shell.save.record[ADV_RECORD_TALLIES + i];
		bool singular = count <= 1 && (english || i != LOSSES);
		if (singular && i == LOSSES)
			adv_show(g, &s->one_loss);
		if (count >= 10)
			adv_pen_repeat(g, d, pen_at(tens_x[english][i], Y, 0), ZERO + count / 10, 1);
		adv_pen_repeat(g, d, pen_at(tens_x[english][i] + 8, Y, 0), ZERO + count % 10, 1);
		if (singular)
			adv_pen_repeat(g, d, pen_at(blot_x[i], Y, 0), BLOT, 1);
	}
}

static void show_rival(struct game_state *g, const struct game_data *d, const uint8_t *row, int y)
{
	enum { BEHIND_FRONT = 2 };
	adv_pen_name(g, d, pen_at(60, y, BEHIND_FRONT), row + ADV_RIVAL_NAME);
	for (int i = 0; i < TALLIES; i++) {
		unsigned count = row[ADV_RIVAL_TALLIES + i];
		if (i == WINS && count == UINT8_MAX)
			count = 0;
		struct adv_pen pen = pen_at(128 + 32 * i, y, BEHIND_FRONT);
		adv_pen_put(g, d, &pen, count >= 10 ? ZERO + count / 10 : 0);
		adv_pen_put(g, d, &pen, ZERO + count % 10);
	}
}

static void show(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { ARROW_X = 233 };
	adv_sprite_step(g, d, &s->arrow);
	s->arrow.look.flags = 0;
	if (s->scroll > 0)
		adv_show_at(g, &s->arrow, ARROW_X, 70);
	s->arrow.look.flags = ADV_FLIP_Y;
	if (s->scroll < LAST_SCROLL)
		adv_show_at(g, &s->arrow, ARROW_X, 138);
	g->shell.display.plane[LIST].y = (int16_t)(s->scroll - LIST_TOP);
	show_own_tallies(g, d, s);
	int first = s->scroll / ROW_HEIGHT;
	for (int i = first; i < min32(first + ROWS_SHOWN, ADV_RIVALS); i++)
		show_rival(g, d, rival(g, s->ranking[i]), LIST_TOP + 8 + i * ROW_HEIGHT - s->scroll);
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	if (s->scroll > 0 && g->held & BUTTON_UP)
		s->scroll--;
	else if (s->scroll < LAST_SCROLL && g->held & BUTTON_DOWN)
		s->scroll++;
	adv_fade_step(&s->fade, &g->video.effects);
	if (s->fade.progress > LEAVES_AT && !s->fade.from_black) {
		adv_sound_stop(g, d, ADV_SONG_RECORDS);
		adv_display_clear(g, ADV_BG1 | ADV_BG2, ADV_MAP_SIDE);
		adv_screen_leave(g, d, ADV_MODE_PLAYER_DATA, 0);
		return;
	}
	if (s->fade.progress > LEAVES_AT && adv_pad_pressed(g) & BUTTON_B) {
		adv_sound(g, d, ADV_SONG_MENU_BACK);
		adv_sound(g, d, ADV_SONG_MENU_BACK);
		adv_fade_turn_back(&s->fade);
	}
	show(g, d, s);
}

const struct adv_mode adv_rivals_mode = { .enter = enter, .step = step };
