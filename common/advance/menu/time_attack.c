/* Time attack's first menu, and the lobby that follows each try.
 * Original: CreateTimeAttackMenu, CreateTimeAttackLobbyScreen. */
#include "advance/shell/shell.h"

enum menu_row { START, RECORDS, MENU_ROWS };
enum { WORDS_WIDTH = 128 };

struct menu {
	struct adv_sprite words, band;
	struct adv_fade fade;
	uint16_t scroll; /* half pixels */
	uint8_t row;
	bool open, accepted;
};

static void enter_menu(struct game_state *g, const struct game_data *d)
{
	enum { JAPANESE_ANIM = 882, BAND_ANIM = 860 };
	static const struct adv_picture pictures[] = { { 0xE180, 0x1C40, 0xFDC0, 0x500, 0xDF80, 0x200 },
		                                       { 0x104C0, 0x20C0, 0x12580, 0x500, 0x102C0, 0x200 } };
	unsigned english = adv_english(&g->shell.save);
	adv_display_open(g, &(struct adv_plane){ .bank = 1, .block = 15, .deep = true }, 1);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct menu *s = ADV_SCREEN(struct menu, g);
	adv_screen_sprite(
		g, d, &s->words,
		(struct adv_placing){ adv_late_anim(&d->sprites, JAPANESE_ANIM - english), 1, .order = 15 });
	adv_screen_sprite(g, d, &s->band, (struct adv_placing){ BAND_ANIM, .slot = 256, .order = 16 });
	adv_fonts_open(g);
	adv_picture_load(g, d, 0, ADV_TABLE_MENUPICTURES, pictures[english]);
	s->fade = adv_menu_fade_in(g, 512);
	adv_song_keep(g, d, ADV_SONG_CHARACTER_SELECT);
}

static void choose(struct game_state *g, const struct game_data *d, struct menu *s)
{
	if (g->shell.repeated & (BUTTON_UP | BUTTON_DOWN))
		s->scroll = 0;
	adv_cursor_move(g, d, &s->row, MENU_ROWS, BUTTON_UP);
	if (!(g->pressed & (BUTTON_A | BUTTON_B)))
		return;
	s->accepted = adv_pad_pressed(g) & BUTTON_A;
	adv_fade_out(&s->fade);
	adv_sound(g, d, s->accepted ? ADV_SONG_MENU_SELECT : ADV_SONG_MENU_BACK);
}

static void leave_menu(struct game_state *g, const struct game_data *d, const struct menu *s)
{
	if (!s->accepted) {
		adv_screen_leave(g, d, ADV_MODE_MENU, true);
		adv_sound_stop(g, d, ADV_SONG_CHARACTER_SELECT);
		return;
	}
	g->setup.time_attack = s->row == START;
	adv_screen_leave(g, d, s->row == START ? ADV_MODE_CHARACTERS : ADV_MODE_COURSES, s->row == RECORDS);
}

static void step_menu(struct game_state *g, const struct game_data *d)
{
	struct menu *s = ADV_SCREEN(struct menu, g);
	if (s->open && s->fade.from_black) {
		choose(g, d, s);
	} else if (adv_fade_step(&s->fade, &g->video.effects)) {
		if (s->open) {
			leave_menu(g, d, s);
			return;
		}
		adv_fade_end(g);
		s->open = true;
	}
	s->scroll = s->scroll % (2 * WORDS_WIDTH) + 1;
	s->words.variant = s->row == START;
	adv_sprite_step(g, d, &s->words);
	for (int x = 224 + WORDS_WIDTH - s->scroll / 2; x > 0; x -= WORDS_WIDTH)
		adv_show_at(g, &s->words, x, 64 + 24 * s->row);
	for (int i = 0; i < 8; i++)
		adv_show_at(g, &s->band, 32 * i, 54 + 24 * s->row);
}

const struct adv_mode adv_time_attack_mode = { .enter = enter_menu, .step = step_menu };

enum lobby_row { AGAIN, OTHER_CHARACTER, OTHER_COURSE, QUIT, LOBBY_ROWS };
enum { LOBBY_SONG = 155, ORDER = 18, ROW_HEIGHT = 16 };
enum { LABEL_ANIMS = 0, LABEL_VARIANTS = 0x10, LABEL_TILES = 0x18, POSE_ANIMS = 0x1C, POSE_VARIANTS = 0x34 };

struct lobby {
	struct adv_sprite label[LOBBY_ROWS], cursor, runner;
	struct adv_fade fade;
	int32_t run, speed;
	uint8_t row;
};

static void pose(struct game_state *g, const struct game_data *d, struct adv_sprite *runner, bool running)
{
	size_t at = 3 * (size_t)g->setup.character + running;
	adv_sprite_play(runner, adv_half_at(g, d, ADV_TABLE_LOBBY, POSE_ANIMS + 2 * at),
	                adv_byte_at(g, d, ADV_TABLE_LOBBY, POSE_VARIANTS + at));
}

static void enter_lobby(struct game_state *g, const struct game_data *d)
{
	adv_sound(g, d, LOBBY_SONG);
	adv_fonts_open(g);
	adv_display_open(g, &(struct adv_plane){ .block = 30, .priority = 3, .deep = true }, 1);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct lobby *s = ADV_SCREEN(struct lobby, g);
	for (size_t i = 0; i < LOBBY_ROWS; i++) {
		size_t word = 2 * i + adv_english(&g->shell.save);
		adv_screen_sprite(
			g, d, &s->label[i],
			(struct adv_placing){ adv_half_at(g, d, ADV_TABLE_LOBBY, LABEL_ANIMS + 2 * word),
		                              adv_byte_at(g, d, ADV_TABLE_LOBBY, LABEL_VARIANTS + word), 47,
		                              33 + ROW_HEIGHT * (int)i,
		                              adv_byte_at(g, d, ADV_TABLE_LOBBY, LABEL_TILES + i),
		                              .order = ORDER, .priority = 2 });
	}
	adv_screen_sprite(g, d, &s->cursor,
	                  (struct adv_placing){ ADV_CURSOR_ANIM, .tiles = 4, .order = ORDER, .priority = 2 });
	adv_screen_sprite(
		g, d, &s->runner,
		(struct adv_placing){
			.tiles = 64, .order = ORDER, .priority = 2, .flags = ADV_FLIP_X, .waits = true });
	pose(g, d, &s->runner, false);
	s->fade = adv_menu_fade_in(g, 256);
	adv_picture_load(g, d, 0, ADV_TABLE_OPTIONPICTURES,
	                 (struct adv_picture){ 0x1D80, 0x500, 0x2080, 0x500, 0x1B80, 0x200 });
}

static void choose_in_lobby(struct game_state *g, const struct game_data *d, struct lobby *s)
{
	adv_cursor_move(g, d, &s->row, LOBBY_ROWS, BUTTON_DOWN);
	if (!(adv_pad_pressed(g) & BUTTON_A))
		return;
	adv_sound(g, d, ADV_SONG_MENU_SELECT);
	if (s->row != QUIT)
		pose(g, d, &s->runner, true);
	adv_fade_out(&s->fade);
}

static void leave_lobby(struct game_state *g, const struct game_data *d, enum lobby_row row)
{
	static const uint8_t next[LOBBY_ROWS] = { ADV_MODE_NEW_GAME, ADV_MODE_CHARACTERS, ADV_MODE_COURSES,
		                                  ADV_MODE_TITLE };
	adv_fade_end(g);
	adv_sound_stop(g, d, LOBBY_SONG);
	adv_screen_leave(g, d, next[row], row == OTHER_CHARACTER ? g->setup.character : row == QUIT);
}

static void step_lobby(struct game_state *g, const struct game_data *d)
{
	enum { RUN_LENGTH = Q8(160), ACCELERATION = 32 };
	struct lobby *s = ADV_SCREEN(struct lobby, g);
	if (!s->fade.from_black && s->row != QUIT && s->run < RUN_LENGTH) {
		s->speed += ACCELERATION;
		s->run += s->speed;
	} else if (adv_fade_step(&s->fade, &g->video.effects)) {
		if (!s->fade.from_black) {
			leave_lobby(g, d, s->row);
			return;
		}
		choose_in_lobby(g, d, s);
	}
	for (int i = 0; i < LOBBY_ROWS; i++)
		adv_show(g, &s->label[i]);
	adv_show_at(g, &s->cursor, 33, 25 + ROW_HEIGHT * s->row);
	if (!adv_sprite_step(g, d, &s->runner))
		pose(g, d, &s->runner, true);
	adv_show_at(g, &s->runner, GBA_WIDTH / 2 + q8_to_px(s->run), 130);
}

const struct adv_mode adv_lobby_mode = { .enter = enter_lobby, .step = step_lobby };
