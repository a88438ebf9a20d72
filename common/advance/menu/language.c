/* The choice of language, at the first start and from the options. The European release offers five, and the
 * others two. Original: CreateEditLanguageScreen. */
#include "advance/shell/shell.h"

enum {
	LANGUAGES = 5,
	ENGLISH = 1,
	LABELS = 6,
	HINTS = 3,
	WARNING_ANIM = 879,
	WARNING_TILES = 130,
	ORDER = 18
};
enum phase { CHOOSING, WARNING, LEAVING };

struct screen {
	struct adv_sprite label[LABELS + HINTS], cursor, warning;
	struct adv_fade fade;
	uint8_t phase, language;
	bool at_first_start;
};

/* The table has the labels and then two sets of hints, in Japanese and in English. */
static struct adv_placing european_label(struct game_state *g, const struct game_data *d,
                                         const struct screen *s, unsigned i)
{
	enum { ANIMS = 0, VARIANTS = 0x30, TILES = 0x48, PLACES = 0x54, SECOND_PLACES = 18 };
	enum adv_table_id table = ADV_TABLE_LANGUAGETEXTS;
	bool second_set = i >= LABELS && s->at_first_start;
	size_t row = i + (second_set ? HINTS : 0), word = 2 * row + (s->language != 0);
	size_t place = PLACES + 2 * (size_t)i + (second_set ? SECOND_PLACES : 0);
	return (struct adv_placing){ .anim = adv_half_at(g, d, table, ANIMS + 2 * word),
		                     .variant = adv_byte_at(g, d, table, VARIANTS + word),
		                     .x = (int)adv_byte_at(g, d, table, place),
		                     .y = (int)adv_byte_at(g, d, table, place + 1),
		                     .tiles = adv_byte_at(g, d, table, TILES + row),
		                     .order = ORDER,
		                     .priority = 2 };
}

/* The headline, the two languages, and three hints. The first start has two others in place of the last two.
 */
static struct adv_placing bilingual_label(const struct screen *s, unsigned i)
{
	enum { FIRST_TO_CHANGE = 4 };
	static const struct {
		uint16_t anim[2]; /* in Japanese and in English */
		uint8_t variant, x, y, tiles;
	} labels[] = { { { 865, 864 }, 2, 120, 17, 26 },  { { 866, 866 }, 10, 141, 70, 12 },
		       { { 863, 863 }, 10, 147, 98, 16 }, { { 862, 861 }, 0, 56, 140, 20 },
		       { { 862, 861 }, 1, 124, 140, 20 }, { { 862, 861 }, 2, 196, 140, 16 },
		       { { 862, 861 }, 3, 164, 140, 32 }, { { 862, 861 }, 1, 124, 140, 20 } };
	size_t row = s->at_first_start && i >= FIRST_TO_CHANGE ? i + 2 : i;
	return (struct adv_placing){ labels[row].anim[s->language],
		                     labels[row].variant,
		                     labels[row].x,
		                     labels[row].y,
		                     labels[row].tiles,
		                     .order = ORDER,
		                     .priority = 2 };
}

static struct adv_placing label_of(struct game_state *g, const struct game_data *d, const struct screen *s,
                                   unsigned i)
{
	return g->shell.save.european ? european_label(g, d, s, i) : bilingual_label(s, i);
}

static unsigned count_labels(const struct game_state *g)
{
	return g->shell.save.european ? LABELS + HINTS : LABELS;
}

static unsigned count_languages(const struct game_state *g)
{
	return g->shell.save.european ? LANGUAGES : ENGLISH + 1;
}

/* It follows the options' pictures in the releases that have it. */
static void load_bilingual_picture(struct game_state *g, const struct game_data *d)
{
	enum { AT = 0x2580, SIZE = 0x1040 };
	if (rom_holds(&d->rom, d->tables.row[ADV_TABLE_OPTIONPICTURES].at + AT, SIZE))
		adv_picture_load(g, d, 0, ADV_TABLE_OPTIONPICTURES,
		                 (struct adv_picture){ AT + 0x200, 0x940, AT + 0xB40, 0x500, AT, 0x200 });
}

static void show_cursor(struct game_state *g, const struct game_data *d, struct screen *s)
{
	static const uint8_t bilingual[] = { 81, 62, 73, 91 };
	size_t at = 2 * (size_t)s->language;
	if (g->shell.save.european)
		adv_show_at(g, &s->cursor, (int)adv_byte_at(g, d, ADV_TABLE_LANGUAGECURSOR, at),
		            (int)adv_byte_at(g, d, ADV_TABLE_LANGUAGECURSOR, at + 1));
	else
		adv_show_at(g, &s->cursor, bilingual[at], bilingual[at + 1]);
}

static void go_on(struct game_state *g, const struct game_data *d, bool at_first_start)
{
	adv_screen_end(g);
	if (at_first_start)
		adv_screen_save(g);
	adv_mode_enter(g, d, at_first_start ? ADV_MODE_LOGOS : ADV_MODE_OPTIONS);
}

static void enter(struct game_state *g, const struct game_data *d)
{
	bool european = g->shell.save.european;
	if (!european)
		adv_fonts_open(g);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct screen *s = ADV_SCREEN(struct screen, g);
	s->at_first_start = g->shell.argument;
	s->language = adv_option(&g->shell.save, ADV_OPTION_LANGUAGE) % count_languages(g);
	adv_display_open(g, &(struct adv_plane){ .block = 30, .priority = 3, .deep = !european }, 1);
	for (unsigned i = 0; i < count_labels(g); i++)
		adv_screen_sprite(g, d, &s->label[i], label_of(g, d, s, i));
	adv_screen_sprite(
		g, d, &s->cursor,
		(struct adv_placing){ .anim = ADV_CURSOR_ANIM, .tiles = 4, .order = ORDER, .priority = 2 });
	if (european)
		adv_backdrop_load(g, d, 0, ADV_BACKDROP_LANGUAGE, ADV_WHOLE_SCREEN);
	else
		load_bilingual_picture(g, d);
	s->fade = adv_menu_fade_in(g, 256);
}

static void leave(struct game_state *g, const struct game_data *d, struct screen *s, unsigned sound)
{
	adv_sound(g, d, sound);
	adv_fade_out(&s->fade);
	s->phase = LEAVING;
}

/* The game itself has only Japanese and English, and a warning says so. */
static void choose(struct game_state *g, const struct game_data *d, struct screen *s)
{
	unsigned pressed = adv_pad_pressed(g);
	if (adv_fade_step(&s->fade, &g->video.effects))
		adv_cursor_move(g, d, &s->language, count_languages(g), BUTTON_DOWN);
	if (!(pressed & (s->at_first_start ? BUTTON_A | BUTTON_START : BUTTON_A))) {
		if (pressed & BUTTON_B && !s->at_first_start)
			leave(g, d, s, ADV_SONG_MENU_BACK);
		return;
	}
	adv_set_option(&g->shell.save, ADV_OPTION_ENGLISH, s->language > 0);
	adv_set_option(&g->shell.save, ADV_OPTION_LANGUAGE, s->language);
	if (s->language <= ENGLISH) {
		leave(g, d, s, ADV_SONG_MENU_SELECT);
		return;
	}
	adv_sound(g, d, ADV_SONG_MENU_SELECT);
	adv_screen_sprite(g, d, &s->warning,
	                  (struct adv_placing){ WARNING_ANIM, s->language - (ENGLISH + 1U), GBA_WIDTH / 2,
	                                        GBA_HEIGHT / 2, WARNING_TILES, .priority = 2 });
	s->phase = WARNING;
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	if (s->phase == CHOOSING) {
		choose(g, d, s);
	} else if (s->phase == WARNING) {
		adv_show(g, &s->warning);
		if (adv_pad_pressed(g) & BUTTON_A)
			leave(g, d, s, ADV_SONG_MENU_SELECT);
	} else if (adv_fade_step(&s->fade, &g->video.effects)) {
		adv_fade_end(g);
		go_on(g, d, s->at_first_start);
		return;
	}
	for (unsigned i = 0; i < count_labels(g) - s->at_first_start; i++) {
		struct adv_placing label = label_of(g, d, s, i);
		adv_sprite_replay(g, d, &s->label[i], label.anim, label.variant);
		adv_show_at(g, &s->label[i], label.x, label.y);
	}
	show_cursor(g, d, s);
}

const struct adv_mode adv_language_mode = { .enter = enter, .step = step };
