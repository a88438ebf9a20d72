/* An act's three best times: before a time attack, and in the records, where each character's can be seen.
 * Original: CreateTimeAttackRecords, CreateTimeAttackRecord. */
#include "advance/shell/shell.h"

enum { COLOURS_SIZE = 0x200, MAP_SIZE = 0x500, BORDER_SIZE = 0xB40, WORDS_ANIM = 884, RANKING_WORD = 2 };

/* Each character has a pattern, a border and a portrait, one after the other. */
static const struct cards {
	uint32_t at, pattern_size, portrait_size;
} cards[CHARACTER_COUNT] = {
	{ 0x6B80, 0x9C0, 0x1900 }, { 0xA580, 0x680, 0x1C40 }, { 0, 0x7C0, 0x1800 }, { 0x3700, 0x4C0, 0x1880 }
};

static void load_cards(struct game_state *g, const struct game_data *d, unsigned character, bool portrait)
{
	enum { BORDER_TILES = 0x240 };
	const struct cards *c = &cards[character];
	uint32_t pattern = c->at + COLOURS_SIZE, border = pattern + c->pattern_size + MAP_SIZE;
	uint32_t front = border + (portrait ? BORDER_SIZE : COLOURS_SIZE),
		 size = portrait ? c->portrait_size : BORDER_TILES;
	adv_picture_load(
		g, d, 1, ADV_TABLE_MENUPICTURES,
		(struct adv_picture){ front, portrait ? size : MAP_SIZE, front + size, MAP_SIZE, 0, 0 });
	adv_picture_load(g, d, 0, ADV_TABLE_MENUPICTURES,
	                 (struct adv_picture){ pattern, c->pattern_size, pattern + c->pattern_size, MAP_SIZE,
	                                       c->at, COLOURS_SIZE });
}

static void open_display(struct game_state *g, uint8_t pattern_block, uint8_t front_block)
{
	const struct adv_plane planes[] = {
		{ .block = pattern_block, .priority = 3, .deep = true },
		{ .bank = 1, .block = front_block, .priority = 2, .deep = true }
	};
	adv_fonts_open(g);
	adv_display_open(g, planes, COUNT_OF(planes));
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
}

static void load_digits(struct game_state *g, const struct game_data *d, unsigned slot, unsigned palette)
{
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_COUNTDOWN, 0, ADV_TIME_TILES, slot);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_COUNTDOWN, palette, 16);
}

/* The pattern's bands move to the left and to the right in turn. */
static void slide_bands(struct game_state *g, int time)
{
	enum { BAND = 24 };
	for (int y = 0; y < GBA_HEIGHT; y += BAND)
		adv_display_scroll_lines(g, 0, y, y + BAND, y / BAND % 2 ? -time : time, 0);
}

/* `pen` has the times' x. */
static void show_times(struct game_state *g, const struct game_data *d, struct adv_pen pen,
                       unsigned character, unsigned level)
{
	pen.graphic = ADV_GRAPHIC_COUNTDOWN;
	for (unsigned rank = 0; rank < ADV_BEST_TIMES; rank++) {
		pen.y = 92 + 16 * (int)rank;
		struct adv_pen number = pen;
		number.x = 44;
		adv_pen_put(g, d, &number, rank + 1);
		adv_pen_time(g, d, pen, adv_best_time(&g->shell.save, character, level, rank));
	}
}

struct best_times {
	struct adv_sprite label[3], name;
	struct adv_fade fade;
	int16_t time, age, name_x;
	uint16_t digit_slot;
};

/* A row of the table has the tiles, the animation and the variant. */
static void load_label(struct game_state *g, const struct game_data *d, struct adv_sprite *label, size_t row,
                       int x, int y)
{
	enum adv_table_id table = ADV_TABLE_BESTTIMES;
	adv_screen_sprite(g, d, label,
	                  (struct adv_placing){ adv_half_at(g, d, table, 6 * row + 2),
	                                        adv_half_at(g, d, table, 6 * row + 4), x, y,
	                                        adv_half_at(g, d, table, 6 * row), .order = 18,
	                                        .priority = 2 });
}

static void enter_best_times(struct game_state *g, const struct game_data *d)
{
	enum { FIRST_ACT_ROW = 6, FIRST_NAME_ROW = 8, ACTS = 12 };
	size_t level = g->stage.level;
	open_display(g, 30, 28);
	struct best_times *s = ADV_SCREEN(struct best_times, g);
	s->digit_slot = (uint16_t)adv_tiles_alloc(g, ADV_TIME_TILES);
	load_digits(g, d, s->digit_slot, ADV_TEXT_PALETTE);
	load_cards(g, d, g->setup.character, false);
	load_label(g, d, &s->label[0], level / 2, 25, 24);
	load_label(g, d, &s->label[1], FIRST_ACT_ROW + level % 2, 93, 27);
	adv_screen_sprite(g, d, &s->label[2],
	                  (struct adv_placing){ adv_late_anim(&d->sprites, WORDS_ANIM), RANKING_WORD, 25, 80,
	                                        12, .order = 18, .priority = 2 });
	load_label(g, d, &s->name, FIRST_NAME_ROW + ACTS * (size_t)adv_english(&g->shell.save) + level, 0, 0);
	s->name_x = -90;
	s->fade = adv_menu_fade_in(g, 256);
	adv_song_keep(g, d, ADV_SONG_ZONE_SELECT);
}

static void step_best_times(struct game_state *g, const struct game_data *d)
{
	enum { SKIP_AFTER = 32, FADES = 208, LAST = 240, NAME_SPACING = 200 };
	struct best_times *s = ADV_SCREEN(struct best_times, g);
	if (++s->time > LAST) {
		adv_sound_stop(g, d, ADV_SONG_ZONE_SELECT);
		adv_fade_end(g);
		adv_screen_leave(g, d, ADV_MODE_NEW_GAME, 0);
		return;
	}
	if (s->time == FADES)
		adv_fade_out(&s->fade);
	else if (g->pressed & (BUTTON_A | BUTTON_B) && s->time > SKIP_AFTER && s->time < FADES)
		s->time = FADES - 1;
	slide_bands(g, ++s->age);
	adv_fade_step(&s->fade, &g->video.effects);
	s->name_x -= 2;
	if (s->name_x < -NAME_SPACING)
		s->name_x += NAME_SPACING;
	for (size_t i = 0; i < COUNT_OF(s->label); i++)
		adv_show(g, &s->label[i]);
	for (int x = s->name_x; x < 500; x += NAME_SPACING)
		adv_show_at(g, &s->name, x, 48);
	show_times(
		g, d,
		(struct adv_pen){ .x = 80, .slot = s->digit_slot, .palette = ADV_TEXT_PALETTE, .order = 3 },
		g->setup.character, g->stage.level);
}

const struct adv_mode adv_best_times_mode = { .enter = enter_best_times, .step = step_best_times };

enum { ZONE_WORDS = 0, ACT_WORDS = 0x18, ARROW_INSETS = 0x20, NAME_WORDS = 0x28 }; /* in the table */
enum { DIGIT_SLOT = 1, DIGIT_PALETTE = 2, LEAVES_AT = 24 * 256 };

struct records {
	struct adv_sprite label[3], arrow, name;
	struct adv_fade fade;
	int32_t time;
	uint8_t level, character, shown, wait;
};

static struct adv_placing word_at(struct game_state *g, const struct game_data *d, size_t at, int x, int y,
                                  unsigned slot)
{
	return (struct adv_placing){ adv_half_at(g, d, ADV_TABLE_RECORDS, at),
		                     adv_half_at(g, d, ADV_TABLE_RECORDS, at + 2),
		                     x,
		                     y,
		                     .slot = slot,
		                     .priority = 2 };
}

static void show_character(struct game_state *g, const struct game_data *d, struct records *s)
{
	if (s->wait == 1) {
		s->shown = s->character;
		load_cards(g, d, s->shown, true);
	}
	show_times(g, d,
	           (struct adv_pen){ .x = 84, .slot = DIGIT_SLOT, .palette = DIGIT_PALETTE, .solid = true },
	           s->shown, s->level);
	adv_screen_sprite(g, d, &s->name, word_at(g, d, NAME_WORDS + 4 * (size_t)s->shown, 20, 61, 71));
	adv_show(g, &s->name);
}

/* The argument is the act. */
static void enter_records(struct game_state *g, const struct game_data *d)
{
	enum { FIRST_NAME_ANIM = 881 };
	size_t level = g->shell.argument;
	adv_sound(g, d, ADV_SONG_RECORDS);
	open_display(g, 29, 24);
	adv_screen_add_parts(g, 0x2030, 1);
	adv_screen_add_parts(g, 0x2080, 1);
	struct records *s = ADV_SCREEN(struct records, g);
	s->level = (uint8_t)level;
	load_cards(g, d, CHARACTER_SONIC, true);
	load_digits(g, d, DIGIT_SLOT, DIGIT_PALETTE);
	adv_screen_sprite(g, d, &s->label[0], word_at(g, d, ZONE_WORDS + level / 2 * 4, 17, 24, 100));
	adv_screen_sprite(g, d, &s->label[1], word_at(g, d, ACT_WORDS + level % 2 * 4, 85, 27, 200));
	adv_screen_sprite(g, d, &s->label[2],
	                  (struct adv_placing){ adv_late_anim(&d->sprites, WORDS_ANIM), RANKING_WORD, 21, 81,
	                                        .slot = 300, .priority = 2 });
	adv_screen_sprite(g, d, &s->arrow,
	                  (struct adv_placing){ ADV_CURSOR_ANIM, .slot = 400, .priority = 2 });
	adv_screen_sprite(g, d, &s->name,
	                  (struct adv_placing){ adv_late_anim(&d->sprites, FIRST_NAME_ANIM), 8, .slot = 71 });
	s->fade = (struct adv_fade){ .speed = 256, .window = 1, .from_black = true, .keeps_weights = true };
	adv_fade_step(&s->fade, &g->video.effects);
	adv_song_keep(g, d, ADV_SONG_RECORDS);
	show_character(g, d, s);
	s->wait = 8;
}

static void sound_twice(struct game_state *g, const struct game_data *d, unsigned song)
{
	adv_sound(g, d, song);
	adv_sound(g, d, song);
}

static void browse(struct game_state *g, const struct game_data *d, struct records *s)
{
	if (g->shell.repeated & (BUTTON_LEFT | BUTTON_RIGHT)) {
		sound_twice(g, d, ADV_SONG_MENU_CURSOR);
		s->character = (s->character + (g->shell.repeated & BUTTON_RIGHT ? 1 : CHARACTER_COUNT - 1)) %
		               CHARACTER_COUNT;
		s->wait = 2;
	}
	if (adv_pad_pressed(g) & BUTTON_B) {
		sound_twice(g, d, ADV_SONG_MENU_BACK);
		adv_fade_turn_back(&s->fade);
	}
}

static void step_records(struct game_state *g, const struct game_data *d)
{
	struct records *s = ADV_SCREEN(struct records, g);
	s->time++;
	if (s->wait > 0)
		s->wait--;
	else if (s->fade.from_black)
		browse(g, d, s);
	adv_fade_step(&s->fade, &g->video.effects);
	if (!s->fade.from_black && s->fade.progress > LEAVES_AT) {
		adv_sound_stop(g, d, ADV_SONG_RECORDS);
		adv_fade_end(g);
		adv_screen_leave(g, d, ADV_MODE_COURSES, true);
		return;
	}
	slide_bands(g, s->time % 256);
	for (size_t i = 0; i < COUNT_OF(s->label); i++)
		adv_step_and_show(g, d, &s->label[i]);
	int inset = 15 + (int)adv_byte_at(g, d, ADV_TABLE_RECORDS, ARROW_INSETS + (size_t)s->time / 10 % 8);
	adv_sprite_step(g, d, &s->arrow);
	s->arrow.look.flags = ADV_FLIP_X;
	adv_show_at(g, &s->arrow, inset, 80);
	s->arrow.look.flags = 0;
	adv_show_at(g, &s->arrow, GBA_WIDTH - inset, 80);
	show_character(g, d, s);
}

const struct adv_mode adv_records_mode = { .enter = enter_records, .step = step_records };
