/* The player's data: a menu that shows their name. Original: CreatePlayerDataMenu. */
#include "advance/shell/shell.h"

enum row { NAME, LINK_RECORDS, BACK, ROWS };
enum { ENGLISH_ANIM = 868, JAPANESE_ANIM = 869 };
enum { ORDER = 15, FONT_TILES = 224, FONT_PALETTE = 1, LAST_GLYPH = 105 };

static const uint8_t row_y[ROWS] = { 65, 89, 129 };

struct screen {
	struct adv_sprite cursor, label[ROWS];
	struct adv_fade fade;
	uint16_t font_slot;
	uint8_t row;
	bool accepted;
};

static void enter(struct game_state *g, const struct game_data *d)
{
	static const uint8_t variants[ROWS] = { 1, 0, 2 }, tiles[ROWS] = { 8, 18, 14 };
	unsigned english = adv_english(&g->shell.save);
	adv_display_open(g, &(struct adv_plane){ .bank = 1, .block = 27 }, 1);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct screen *s = ADV_SCREEN(struct screen, g);
	adv_screen_sprite(g, d, &s->cursor,
	                  (struct adv_placing){ ADV_CURSOR_ANIM, .tiles = 22, .order = ORDER });
	for (int i = 0; i < ROWS; i++)
		adv_screen_sprite(g, d, &s->label[i],
		                  (struct adv_placing){ english ? ENGLISH_ANIM : JAPANESE_ANIM, variants[i],
		                                        .tiles = tiles[i], .order = ORDER });
	adv_fonts_open(g);
	adv_picture_load(g, d, 0, ADV_TABLE_OPTIONPICTURES,
	                 (struct adv_picture){ 0x5E0, 0xBA0, english ? 0x1180 : 0x1680, 0x500, 0x5C0, 0x20 });
	s->font_slot = (uint16_t)adv_tiles_alloc(g, FONT_TILES);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, 0, FONT_TILES, s->font_slot);
	adv_graphic_load_colours(g, d, ADV_NAME_COLOURS, FONT_PALETTE, 16);
	uint8_t *name = g->shell.save.record + ADV_RECORD_NAME;
	for (int i = 0; i < ADV_NAME_LENGTH; i++)
		if ((uint8_t)(name[i] - ADV_FIRST_GLYPH) > LAST_GLYPH)
			name[i] = ADV_FIRST_GLYPH;
	s->fade = adv_menu_fade_in(g, 256);
	adv_sound(g, d, ADV_SONG_PLAYER_DATA);
}

static void show(struct game_state *g, const struct game_data *d, struct screen *s)
{
	adv_show_at(g, &s->cursor, 9, row_y[s->row] - 2);
	for (int i = 0; i < ROWS; i++)
		adv_show_at(g, &s->label[i], i == s->row ? 30 : 25, row_y[i]);
	adv_pen_name(g, d,
	             (struct adv_pen){ 159, 60, ADV_GRAPHIC_LETTERS, s->font_slot, .palette = FONT_PALETTE },
	             g->shell.save.record + ADV_RECORD_NAME);
}

static void step(struct game_state *g, const struct game_data *d)
{
	static const uint8_t next[ROWS] = { ADV_MODE_NAME, ADV_MODE_LINK_RECORDS, ADV_MODE_OPTIONS };
	struct screen *s = ADV_SCREEN(struct screen, g);
	bool settled = adv_fade_step(&s->fade, &g->video.effects);
	if (settled && !s->fade.from_black) {
		adv_screen_leave(g, d, next[s->accepted ? s->row : BACK], 0);
		return;
	}
	if (settled)
		adv_cursor_move(g, d, &s->row, ROWS, BUTTON_UP);
	if (settled && g->pressed & (BUTTON_A | BUTTON_B)) {
		s->accepted = adv_pad_pressed(g) & BUTTON_A;
		adv_fade_out(&s->fade);
		adv_sound(g, d, s->accepted ? ADV_SONG_MENU_SELECT : ADV_SONG_MENU_BACK);
	}
	show(g, d, s);
}

const struct adv_mode adv_player_data_mode = { .enter = enter, .step = step };
