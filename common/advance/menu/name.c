/* The entry of a name, on a keyboard that scrolls behind a frame. The name is written into the keyboard's own
 * map, in a band that moves with the scroll. Original: CreatePlayerNameInputMenu. */
#include <stdlib.h>
#include <string.h>

#include "advance/shell/shell.h"

enum { KEYBOARD = 1, FRAME = 2 };                                       /* planes */
enum { FRAME_GRAPHIC = 35, KEYS_GRAPHIC, GLOW_GRAPHIC, MARKS_GRAPHIC }; /* graphics */
enum { PLAIN_MAP = 0x1000, LIT_MAP = 0x1800 };                          /* in the table of maps */
enum {
	KEY_TO_LETTER = 0,
	LETTER_TO_CELL = 78,
	CURSOR_GLYPH = 292,
	CARET_GLYPH = 296
}; /* in that of letters */
enum { COLUMNS = 10, ROWS = 8, ROWS_IN_SIGHT = 6, LAST_SCROLL = ROWS - ROWS_IN_SIGHT, KEY_SIZE = 16 };
enum { BACK_KEY = ROWS * COLUMNS - 3, ON_KEY, END_KEY, SPACE_KEY = 59 };
enum { FIRST_KEY_COLUMN = 5, BAND_COLUMN = 15, BAND_WIDTH = 2 * ADV_NAME_LENGTH }; /* in cells */
enum { SHEET_WIDTH = 2 * COLUMNS, FIRST_CELL = 0x2001 }; /* the keys' tiles lie as the keys do */
enum { MARKS_SLOT = 256, FADE_FRAMES = 60, PULSE_FRAMES = 33, GLOW_FRAMES = 47 };
enum way { RIGHT, LEFT, UP, DOWN, WAYS };

/* What covers a band once the name has left it; its lower row depends on the way that the cursor went. */
enum patch { NO_PATCH, PATCH_FROM_TOP, PATCH_FROM_BELOW };

struct screen {
	struct adv_fade fade;
	uint16_t letter[ADV_NAME_LENGTH]; /* each as its top left cell */
	int16_t held[WAYS];               /* frames */
	uint16_t mended;                  /* the top row's keys that have been drawn over its patch */
	uint8_t patch[LAST_SCROLL + 1];
	uint8_t column, row, scroll, caret;
	uint8_t time, pulse, glow;
	bool lit;
};

static unsigned key_of(const struct screen *s)
{
	return (s->scroll + s->row) * (unsigned)COLUMNS + s->column;
}

static uint16_t cell_of(unsigned key)
{
	return (uint16_t)(FIRST_CELL + key / COLUMNS * 2 * SHEET_WIDTH + key % COLUMNS * 2);
}

static void read_name(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { BANK_AND_TILE_ADDED = 0x1001 };
	const uint8_t *name = g->shell.save.record + ADV_RECORD_NAME;
	for (size_t i = 0; i < ADV_NAME_LENGTH; i++) {
		size_t glyph = name[i] - (size_t)ADV_FIRST_GLYPH;
		s->letter[i] =
			(uint16_t)(adv_half_at(g, d, ADV_TABLE_NAMELETTERS, LETTER_TO_CELL + 2 * glyph) +
		                   BANK_AND_TILE_ADDED);
		if (name[i] != ' ')
			s->caret = (uint8_t)(i + 1);
	}
}

static void enter(struct game_state *g, const struct game_data *d)
{
	struct adv_plane *plane = g->shell.display.plane;
	struct gba_window *corner = &g->video.effects.window[0];
	adv_display_show(g, 1 << KEYBOARD | 1 << FRAME | GBA_LAYER_SPRITES);
	plane[KEYBOARD] = (struct adv_plane){ .bank = 1, .block = 28, .priority = 2 };
	plane[FRAME] = (struct adv_plane){ .bank = 2, .block = 26, .priority = 1 };
	*corner = (struct gba_window){ .on = true, .shows = corner->shows, .right = 1, .bottom = 1 };
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct screen *s = ADV_SCREEN(struct screen, g);
	read_name(g, d, s);
	adv_plane_load_graphic(g, d, FRAME, FRAME_GRAPHIC, 640);
	adv_picture_load(g, d, FRAME, ADV_TABLE_NAMEMAPS, (struct adv_picture){ .map_size = 0x500 });
	adv_plane_load_graphic(g, d, KEYBOARD, KEYS_GRAPHIC, 320);
	adv_picture_load(g, d, KEYBOARD, ADV_TABLE_NAMEMAPS,
	                 (struct adv_picture){ .map = PLAIN_MAP, .map_size = ADV_MAP_BLOCK });
	adv_plane_load_colours(g, d, GLOW_GRAPHIC, 2, ADV_FULL_COLOUR);
	adv_graphic_load_tiles(g, d, MARKS_GRAPHIC, 0, 8, MARKS_SLOT);
	adv_graphic_load_colours(g, d, MARKS_GRAPHIC, 0, 16);
	s->fade = (struct adv_fade){ .speed = 256, .window = 1, .from_black = true };
	adv_fade_step(&s->fade, &g->video.effects);
	adv_audio_start_or_change(&g->audio, &d->audio, ADV_SONG_PLAYER_DATA);
}

/* This screen repeats the directions by a rule of its own. */
static bool goes(struct game_state *g, const struct game_data *d, struct screen *s, enum way way)
{
	enum { REPEATS_AFTER = 15, EVERY = 5 };
	if (!(g->pressed & BUTTON_RIGHT << way) && s->held[way] <= REPEATS_AFTER)
		return false;
	adv_sound(g, d, ADV_SONG_MENU_CURSOR);
	s->held[way] -= EVERY;
	return true;
}

static void go_to_row(struct screen *s, int row)
{
	s->scroll = (uint8_t)clamp32(s->scroll, row - (ROWS_IN_SIGHT - 1), row);
	s->row = (uint8_t)(row - s->scroll);
}

static void move_cursor(struct game_state *g, const struct game_data *d, struct screen *s)
{
	for (int way = 0; way < WAYS; way++)
		s->held[way] = (int16_t)(g->held & BUTTON_RIGHT << way ? s->held[way] + 1 : 0);
	if (goes(g, d, s, RIGHT))
		s->column = (s->column + 1) % COLUMNS;
	else if (goes(g, d, s, LEFT))
		s->column = (s->column + COLUMNS - 1) % COLUMNS;
	if (goes(g, d, s, DOWN))
		go_to_row(s, (s->scroll + s->row + 1) % ROWS);
	else if (goes(g, d, s, UP))
		go_to_row(s, (s->scroll + s->row + ROWS - 1) % ROWS);
}

static bool is_blank(const struct screen *s)
{
	for (size_t i = 0; i < ADV_NAME_LENGTH; i++)
		if (s->letter[i] != cell_of(SPACE_KEY))
			return false;
	return true;
}

static void press_key(struct screen *s, unsigned key)
{
	if (key == BACK_KEY) {
		s->caret -= s->caret > 0;
	} else if (key == END_KEY) {
		if (is_blank(s))
			return;
		adv_fade_out(&s->fade);
		s->time = 0;
	} else if (s->caret < ADV_NAME_LENGTH) {
		if (key != ON_KEY)
			s->letter[s->caret] = cell_of(key);
		s->caret++;
	}
}

static void edit(struct game_state *g, const struct game_data *d, struct screen *s, unsigned pressed)
{
	unsigned face = pressed & (BUTTON_A | BUTTON_B);
	if (pressed & BUTTON_L)
		s->caret -= s->caret > 0;
	else if (pressed & BUTTON_R)
		s->caret += s->caret < ADV_NAME_LENGTH - 1;
	if (face == BUTTON_A) {
		press_key(s, key_of(s));
		adv_sound(g, d, ADV_SONG_MENU_SELECT);
	}
	if (pressed & BUTTON_START || (face & BUTTON_A && s->caret == ADV_NAME_LENGTH)) {
		s->column = COLUMNS - 1;
		go_to_row(s, ROWS - 1);
	}
	if (face == BUTTON_B && s->caret > 0) {
		uint16_t *gone = &s->letter[--s->caret];
		memmove(gone, gone + 1, (size_t)(ADV_NAME_LENGTH - 1 - s->caret) * sizeof *gone);
		s->letter[ADV_NAME_LENGTH - 1] = cell_of(SPACE_KEY);
		adv_sound(g, d, ADV_SONG_MENU_BACK);
	}
}

static unsigned glyph_at(struct game_state *g, const struct game_data *d, size_t at)
{
	return adv_byte_at(g, d, ADV_TABLE_NAMELETTERS, at) - ADV_FIRST_GLYPH;
}

static void show_cursor(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	enum { MATRIX = 2 };
	int scale = 256 + 6 * (s->pulse < 16 ? 16 - s->pulse : s->pulse - 15);
	adv_video_set_scale(&g->video, MATRIX, scale, scale);
	adv_pen_repeat(g, d,
	               (struct adv_pen){ 32 + s->column * KEY_SIZE, 40 + s->row * KEY_SIZE, MARKS_GRAPHIC,
	                                 MARKS_SLOT, .solid = true, .flags = ADV_AFFINE | ADV_DOUBLE_SIZE,
	                                 .matrix = MATRIX },
	               glyph_at(g, d, CURSOR_GLYPH), 1);
}

static void show_caret(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	int drop = (abs(s->pulse - 16) + 3) / 4;
	if (s->caret < ADV_NAME_LENGTH && key_of(s) != END_KEY)
		adv_pen_repeat(g, d,
		               (struct adv_pen){ 120 + s->caret * KEY_SIZE, 13 + drop, MARKS_GRAPHIC,
		                                 MARKS_SLOT, .solid = true },
		               glyph_at(g, d, CARET_GLYPH), 1);
}

static void glow(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	enum { HALF = GLOW_FRAMES / 2 };
	int angle = abs(s->glow - HALF) * 32 / HALF * 32 / 60;
	unsigned level = (unsigned)(ADV_FULL_COLOUR - 1 - (d->rules.sine[angle] >> 7));
	adv_plane_load_colours(g, d, GLOW_GRAPHIC, 1, level < ADV_FULL_COLOUR ? level : ADV_FULL_COLOUR - 1);
}

static void copy_cells(struct game_state *g, const struct game_data *d, size_t map, unsigned from_row,
                       struct adv_patch to)
{
	adv_plane_copy_cells(g, d, KEYBOARD, ADV_TABLE_NAMEMAPS,
	                     map + 2 * ((size_t)from_row * ADV_MAP_SIDE + to.column), to);
}

static void draw_key(struct game_state *g, const struct game_data *d, size_t map, unsigned key)
{
	uint8_t row = (uint8_t)(key / COLUMNS * 2);
	copy_cells(g, d, map, row,
	           (struct adv_patch){ (uint8_t)(FIRST_KEY_COLUMN + key % COLUMNS * 2), row, 2, 2, 0 });
}

static uint8_t band_row(unsigned scroll)
{
	return (uint8_t)(2 * (scroll - LAST_SCROLL) % ADV_MAP_SIDE);
}

/* The patch comes from the map's other half. */
static void draw_patch(struct game_state *g, const struct game_data *d, unsigned scroll, enum patch patch)
{
	struct adv_patch band = { BAND_COLUMN, band_row(scroll), BAND_WIDTH, 1, 0 };
	unsigned opposite = (band.row + ADV_MAP_SIDE / 2U) % ADV_MAP_SIDE;
	copy_cells(g, d, PLAIN_MAP, opposite, band);
	band.row++;
	copy_cells(g, d, PLAIN_MAP, patch == PATCH_FROM_TOP ? band.row : opposite + 1, band);
}

/* The original changes only the cells that differ. Starting from the whole map keeps the list of writes
 * short.
 */
static void draw_keyboard(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	adv_picture_load(g, d, KEYBOARD, ADV_TABLE_NAMEMAPS,
	                 (struct adv_picture){ .map = PLAIN_MAP, .map_size = ADV_MAP_BLOCK });
	for (unsigned scroll = 0; scroll <= LAST_SCROLL; scroll++)
		if (s->patch[scroll] != NO_PATCH)
			draw_patch(g, d, scroll, s->patch[scroll]);
	for (unsigned key = (BAND_COLUMN - FIRST_KEY_COLUMN) / 2; key < COLUMNS; key++)
		if (s->mended >> key & 1)
			draw_key(g, d, PLAIN_MAP, key);
	if (s->lit)
		draw_key(g, d, LIT_MAP, key_of(s));
	for (int i = 0; i < ADV_NAME_LENGTH; i++)
		adv_plane_count_cells(
			g, KEYBOARD, s->letter[i], SHEET_WIDTH,
			(struct adv_patch){ (uint8_t)(BAND_COLUMN + 2 * i), band_row(s->scroll), 2, 2, 0 });
	g->shell.display.plane[KEYBOARD].y = (int16_t)(s->scroll * KEY_SIZE - 48);
}

static void move_band(struct screen *s, unsigned from)
{
	s->patch[from] = s->row == 0 ? PATCH_FROM_TOP : PATCH_FROM_BELOW;
	if (from != LAST_SCROLL)
		return;
	s->mended = 0;
	if (key_of(s) < COLUMNS && FIRST_KEY_COLUMN + 2 * s->column >= BAND_COLUMN)
		s->lit = false;
}

static void type(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { MOVING = BUTTON_A | BUTTON_START | BUTTON_RIGHT | BUTTON_LEFT | BUTTON_UP | BUTTON_DOWN };
	unsigned pressed = adv_pad_pressed(g), scroll = s->scroll;
	s->pulse = (s->pulse + 1) % PULSE_FRAMES;
	s->glow = (s->glow + 1) % GLOW_FRAMES;
	if (s->time < FADE_FRAMES && ++s->time < FADE_FRAMES)
		adv_fade_step(&s->fade, &g->video.effects);
	if (adv_swap_buttons(g, g->held) & MOVING) {
		s->lit = false;
		s->mended |= key_of(s) < COLUMNS ? 1U << s->column : 0;
	}
	move_cursor(g, d, s);
	show_cursor(g, d, s);
	s->lit |= !pressed && s->caret < ADV_NAME_LENGTH;
	edit(g, d, s, pressed);
	if (s->scroll != scroll)
		move_band(s, scroll);
	glow(g, d, s);
	show_caret(g, d, s);
	draw_keyboard(g, d, s);
}

/* A new name also gives the player a new number for link play, which is the time since power-on. */
static void save_name(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	uint8_t *record = g->shell.save.record, name[ADV_NAME_LENGTH];
	for (size_t i = 0; i < ADV_NAME_LENGTH; i++) {
		size_t tile = (uint16_t)(s->letter[i] - FIRST_CELL);
		size_t key = tile / SHEET_WIDTH / 2 * COLUMNS + tile % (2 * (size_t)SHEET_WIDTH) / 2;
		name[i] = (uint8_t)adv_byte_at(g, d, ADV_TABLE_NAMELETTERS, KEY_TO_LETTER + key);
	}
	if (memcmp(record + ADV_RECORD_NAME, name, sizeof name) == 0)
		return;
	memcpy(record + ADV_RECORD_NAME, name, sizeof name);
	put_le32(record + ADV_RECORD_PLAYER_NUMBER, g->frame);
	adv_screen_save(g);
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	if (s->fade.from_black) {
		type(g, d, s);
		return;
	}
	adv_fade_step(&s->fade, &g->video.effects);
	if (++s->time <= FADE_FRAMES)
		return;
	save_name(g, d, s);
	adv_display_clear(g, 1 << KEYBOARD | 1 << FRAME, ADV_MAP_SIDE);
	adv_screen_leave(g, d, ADV_MODE_PLAYER_DATA, 0);
}

const struct adv_mode adv_name_mode = { .enter = enter, .step = step };
