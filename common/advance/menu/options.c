/* The options. Original: CreateOptionsMenu. */
#include "advance/shell/shell.h"

enum row { PLAYER_DATA, DIFFICULTY, TIME_LIMIT, SOUND_TEST, LANGUAGE, BUTTONS, DELETE, END, ROWS };
enum phase { CHOOSING, SETTING, ASKING, ASKING_AGAIN, CLOSING, CLOSED };
enum {
	ROW_HEIGHT = 16,
	FIRST_ROW_Y = 38,
	VALUE_X = 220,
	ORDER = 15,
	QUESTION_ANIM = 877,
	HEADLINE_WIDTH = 100
};

/* The rows that hold a switch. Left sets it to `left`, and Right to the other value. */
static const struct toggle {
	uint8_t row, option, first_variant, tiles;
	bool left;
} toggles[] = { { DIFFICULTY, ADV_OPTION_EASY, 11, 16, true },
	        { TIME_LIMIT, ADV_OPTION_NO_TIME_LIMIT, 8, 8, true },
	        { BUTTONS, ADV_OPTION_SWAPPED, 13, 16, false } };

struct screen {
	struct adv_sprite cursor, label[ROWS], value[COUNT_OF(toggles)], language, question, band, headline;
	struct adv_fade fade;
	uint8_t phase, row, scroll;
	bool lit, says_yes;
};

static unsigned words_anim(const struct game_state *g)
{
	return adv_english(&g->shell.save) ? 863 : 866;
}

static unsigned variant_of(const struct game_state *g, const struct toggle *toggle)
{
	return toggle->first_variant + (adv_option(&g->shell.save, toggle->option) != 0);
}

static void load_sprites(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { MORE_LANGUAGES_ANIM = 878, BAND_ANIM = 867, JAPANESE_HEADLINE_ANIM = 865, COLOURS_ANIM = 863 };
	static const uint8_t tiles[ROWS] = { 26, 12, 16, 24, 20, 30, 36, 8 };
	unsigned language = adv_option(&g->shell.save, ADV_OPTION_LANGUAGE),
		 english = adv_english(&g->shell.save);
	adv_screen_sprite(g, d, &s->cursor,
	                  (struct adv_placing){ ADV_CURSOR_ANIM, .tiles = 22, .order = ORDER });
	for (unsigned i = 0; i < ROWS; i++)
		adv_screen_sprite(
			g, d, &s->label[i],
			(struct adv_placing){ words_anim(g), i, .tiles = tiles[i], .order = ORDER });
	for (size_t i = 0; i < COUNT_OF(toggles); i++)
		adv_screen_sprite(g, d, &s->value[i],
		                  (struct adv_placing){ words_anim(g), variant_of(g, &toggles[i]),
		                                        .tiles = toggles[i].tiles, .order = ORDER });
	adv_screen_sprite(g, d, &s->language,
	                  (struct adv_placing){ language > 1 ? MORE_LANGUAGES_ANIM : words_anim(g),
	                                        language > 1 ? language - 2 : 10, .tiles = 18,
	                                        .order = ORDER });
	adv_screen_sprite(g, d, &s->question,
	                  (struct adv_placing){ QUESTION_ANIM, english ? 0 : 2, GBA_WIDTH / 2, GBA_HEIGHT / 2,
	                                        .tiles = 144 });
	adv_screen_sprite(g, d, &s->band, (struct adv_placing){ BAND_ANIM, .tiles = 12, .order = 1 });
	adv_screen_sprite(g, d, &s->headline,
	                  (struct adv_placing){ JAPANESE_HEADLINE_ANIM - english, .tiles = 22 });
	struct adv_sprite colours;
	adv_sprite_init_at(&colours, 0, COLOURS_ANIM, 15, 0);
	colours.keeps_tiles = true;
	adv_sprite_step(g, d, &colours);
}

static void enter(struct game_state *g, const struct game_data *d)
{
	adv_display_open(g, &(struct adv_plane){ .block = 30, .priority = 3 }, 1);
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct screen *s = ADV_SCREEN(struct screen, g);
	load_sprites(g, d, s);
	adv_picture_load(g, d, 0, ADV_TABLE_OPTIONPICTURES,
	                 (struct adv_picture){ 0x20, 0xA0, 0xC0, 0x500, 0, 0x20 });
	s->fade = adv_menu_fade_in(g, 256);
	adv_sound(g, d, ADV_SONG_OPTIONS);
}

static void show(struct game_state *g, const struct game_data *d, struct screen *s)
{
	adv_show_at(g, &s->cursor, 9, FIRST_ROW_Y - 10 + s->row * ROW_HEIGHT);
	s->label[s->row].look.palette = s->lit;
	for (int i = 0; i < ROWS; i++)
		adv_show_at(g, &s->label[i], i == s->row ? 30 : 25, FIRST_ROW_Y + i * ROW_HEIGHT);
	for (size_t i = 0; i < COUNT_OF(toggles); i++) {
		adv_sprite_replay(g, d, &s->value[i], words_anim(g), variant_of(g, &toggles[i]));
		adv_show_at(g, &s->value[i], VALUE_X, FIRST_ROW_Y + toggles[i].row * ROW_HEIGHT);
	}
	adv_show_at(g, &s->language, VALUE_X, FIRST_ROW_Y + LANGUAGE * ROW_HEIGHT);
	for (int i = 0; i < 8; i++)
		adv_show_at(g, &s->band, 32 * i, 15);
	s->scroll = (s->scroll + 1) % HEADLINE_WIDTH;
	for (int i = 0; i < 4; i++)
		adv_show_at(g, &s->headline, HEADLINE_WIDTH * i - s->scroll, 17);
}

/* A window makes the answer bright. */
static void mark_answer(struct game_state *g, bool yes)
{
	static const uint8_t sides[2][2][2] = { { { 122, 158 }, { 80, 110 } },
		                                { { 130, 156 }, { 83, 116 } } };
	const uint8_t *side = sides[adv_english(&g->shell.save)][yes];
	g->video.effects.window[1] = (struct gba_window){ true, GBA_LAYER_ALL, side[0], 86, side[1], 102 };
}

static void ask(struct game_state *g, const struct game_data *d, struct screen *s, enum phase phase)
{
	s->phase = (uint8_t)phase;
	s->says_yes = false;
	adv_sprite_replay(g, d, &s->question, QUESTION_ANIM,
	                  (adv_english(&g->shell.save) ? 0U : 2U) + (phase == ASKING_AGAIN));
}

static void begin_asking(struct game_state *g, const struct game_data *d, struct screen *s)
{
	struct gba_effects *effects = &g->video.effects;
	ask(g, d, s, ASKING);
	mark_answer(g, false);
	adv_fade_plainly(g, GBA_EFFECT_BRIGHTEN, GBA_LAYER_ALL, GBA_LAYER_ALL, 12);
	effects->upper_weight = 16;
	effects->window[0].shows = 0;
	effects->outside_shows = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
}

static void erase(struct game_state *g, const struct game_data *d)
{
	adv_audio_shut_off(&g->audio);
	g->audio.off = false;
	adv_save_erase(&g->shell.save);
	adv_sound(g, d, ADV_SONG_MENU_SELECT);
	adv_sound(g, d, ADV_SONG_OPTIONS);
}

static void answer(struct game_state *g, const struct game_data *d, struct screen *s)
{
	unsigned pressed = adv_pad_pressed(g) & (BUTTON_A | BUTTON_B);
	if (g->shell.repeated & (BUTTON_LEFT | BUTTON_RIGHT)) {
		adv_sound(g, d, ADV_SONG_MENU_CURSOR);
		s->says_yes = g->shell.repeated & BUTTON_LEFT;
	}
	mark_answer(g, s->says_yes);
	adv_show(g, &s->question);
	if (!pressed)
		return;
	bool yes = pressed == BUTTON_A && s->says_yes;
	if (yes && s->phase == ASKING_AGAIN)
		erase(g, d);
	else
		adv_sound(g, d, yes ? ADV_SONG_MENU_SELECT : ADV_SONG_MENU_BACK);
	if (yes == (s->phase == ASKING)) {
		g->video.shown_count--;
		ask(g, d, s, yes ? ASKING_AGAIN : ASKING);
		adv_show(g, &s->question);
		return;
	}
	adv_fade_end(g);
	s->lit = false;
	s->phase = CHOOSING;
}

static void set(struct game_state *g, const struct game_data *d, struct screen *s)
{
	const struct toggle *toggle = toggles;
	while (toggle->row != s->row)
		toggle++;
	if (g->shell.repeated & (BUTTON_LEFT | BUTTON_RIGHT)) {
		adv_sound(g, d, ADV_SONG_MENU_CURSOR);
		adv_set_option(&g->shell.save, toggle->option,
		               (g->shell.repeated & BUTTON_LEFT) ? toggle->left : !toggle->left);
	}
	if (g->pressed & (BUTTON_A | BUTTON_B)) {
		adv_sound(g, d, ADV_SONG_MENU_SELECT);
		s->phase = CHOOSING;
	}
}

static void close_options(struct game_state *g, struct screen *s)
{
	adv_fade_out(&s->fade);
	adv_fade_step(&s->fade, &g->video.effects);
	s->phase = CLOSING;
}

static void choose(struct game_state *g, const struct game_data *d, struct screen *s)
{
	unsigned pressed = adv_pad_pressed(g);
	adv_cursor_move(g, d, &s->row, ROWS, BUTTON_UP);
	if (!(pressed & (BUTTON_A | BUTTON_B)))
		return;
	adv_sound(g, d, pressed & BUTTON_A ? ADV_SONG_MENU_SELECT : ADV_SONG_MENU_BACK);
	if (pressed & BUTTON_A && (s->row == PLAYER_DATA || s->row == SOUND_TEST || s->row == LANGUAGE)) {
		adv_fade_out(&s->fade);
		return;
	}
	s->lit = pressed & BUTTON_A;
	if (!s->lit || s->row == END)
		close_options(g, s);
	else if (s->row == DELETE)
		begin_asking(g, d, s);
	else
		s->phase = SETTING;
}

static void open_row(struct game_state *g, const struct game_data *d, enum row row)
{
	if (row == LANGUAGE)
		adv_screen_abandon(g, d, ADV_MODE_LANGUAGE, false);
	else
		adv_screen_leave(g, d, row == PLAYER_DATA ? ADV_MODE_PLAYER_DATA : ADV_MODE_SOUND_TEST, 0);
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	switch (s->phase) {
	case CHOOSING:
		s->lit = false;
		if (!adv_fade_step(&s->fade, &g->video.effects))
			break;
		if (!s->fade.from_black) {
			open_row(g, d, s->row);
			return;
		}
		choose(g, d, s);
		break;
	case SETTING: set(g, d, s); break;
	case CLOSING:
		if (adv_fade_step(&s->fade, &g->video.effects)) {
			adv_audio_shut_off(&g->audio);
			s->phase = CLOSED;
		}
		break;
	case CLOSED:
		adv_screen_save(g);
		adv_screen_leave(g, d, ADV_MODE_MENU, true);
		return;
	default: answer(g, d, s);
	}
	show(g, d, s);
}

const struct adv_mode adv_options_mode = { .enter = enter, .step = step };
