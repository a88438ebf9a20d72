/* The credits, and the message that follows them while an emerald is missing. */
#include "advance/shell/shell.h"

enum {
	CREDITS_PRIORITY = 0x6000,
	ROLL_PRIORITY = 0x6120,
	LINE_HEIGHT = 16,
	FONT_SLOT = 32,
	FIRST_PALETTE = 14
};
/* The table begins with the lines that the logos stand at. */
enum { LOGO_LINES = 4, LINES_AT = 24, LINE_SIZE = 32, LINE_LENGTH = 0, LINE_PALETTE, LINE_DROP, LINE_TEXT };

struct credits {
	struct adv_sprite logo, copyright;
	struct adv_fade fade;
	int16_t time, rolled;
};

static void enter_credits(struct game_state *g, const struct game_data *d)
{
	enum {
		LOGO_ANIM = 740,
		COPYRIGHT_ANIM,
		STARTS = 48,
		HEADING_GRAPHIC = 59,
		NAME_GRAPHIC,
		FONT_TILES = 236
	};
	adv_fonts_open(g);
	adv_screen_begin(g, CREDITS_PRIORITY);
	adv_screen_add_parts(g, ROLL_PRIORITY, 2);
	g->shell.display.plane[1] = (struct adv_plane){ .bank = 1, .block = 25, .priority = 3 };
	adv_display_show(g, ADV_BG1 | GBA_LAYER_SPRITES);
	struct credits *s = ADV_SCREEN(struct credits, g);
	adv_screen_sprite(g, d, &s->logo, (struct adv_placing){ LOGO_ANIM, .slot = 512, .order = 18 });
	adv_screen_sprite(g, d, &s->copyright,
	                  (struct adv_placing){ COPYRIGHT_ANIM, 1, .slot = 768, .order = 18 });
	s->time = STARTS;
	s->fade = (struct adv_fade){ .speed = 128, .dims_translucent = true };
	g->video.effects = (struct gba_effects){ .window = { { true, GBA_LAYER_ALL, 0, 0, GBA_WIDTH, 36 },
		                                             { true, GBA_LAYER_ALL, 0, GBA_HEIGHT - 28,
		                                               GBA_WIDTH, GBA_HEIGHT } },
		                                 .outside_shows = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES,
		                                 .effect = GBA_EFFECT_DARKEN,
		                                 .upper = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES,
		                                 .lower = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES,
		                                 .upper_weight = 16,
		                                 .fade = 16 };
	adv_graphic_load_tiles(g, d, HEADING_GRAPHIC, 0, 1, FONT_SLOT);
	adv_graphic_load_colours(g, d, HEADING_GRAPHIC, FIRST_PALETTE + 1, 16);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, 0, FONT_TILES, FONT_SLOT);
	adv_graphic_load_colours(g, d, NAME_GRAPHIC, FIRST_PALETTE, 16);
	adv_plane_cover(g, d, 1, ADV_GRAPHIC_DARK_BAND);
	for (size_t i = 0; i < 16; i++)
		g->video.bg_colours[i] =
			le16(d->rom.bytes + d->ui.graphic[ADV_GRAPHIC_DARK_BAND].palette_at + 2 * i);
	adv_sound(g, d, ADV_SONG_CREDITS);
}

/* Small letters are glyphs of their own, and stand lower. */
static void show_line(struct game_state *g, const struct game_data *d, const uint8_t *line, int y, int row)
{
	enum { LAST_CAPITAL = 0x60, SMALL_GLYPHS = 0x11, SMALL_DROP = 8 };
	int length = min32(line[LINE_LENGTH], LINE_SIZE - LINE_TEXT);
	for (int i = 0; i < length; i++) {
		unsigned letter = line[LINE_TEXT + i];
		bool small = letter > LAST_CAPITAL;
		struct adv_pen pen = { .x = GBA_WIDTH / 2 - 4 * length + 8 * i,
			               .y = y + (small ? SMALL_DROP : 0),
			               .graphic = ADV_GRAPHIC_LETTERS,
			               .slot = FONT_SLOT,
			               .palette = (FIRST_PALETTE + line[LINE_PALETTE]) % 16U,
			               .order = (unsigned)(row * LINE_HEIGHT + i) / 8,
			               .solid = true };
		if (letter != ADV_FIRST_GLYPH)
			adv_pen_put(g, d, &pen, (uint8_t)(letter - (small ? SMALL_GLYPHS : ADV_FIRST_GLYPH)));
	}
}

static void show_lines(struct game_state *g, const struct game_data *d, const uint8_t *table, int rolled)
{
	enum { ROWS = 7, LAST_TOP_LINE = 312, LINES = 323, TOP = 36, BOTTOM = 138, FILLED = 150 };
	bool filling = rolled <= FILLED;
	int first = filling ? 0 : (rolled - FILLED) / LINE_HEIGHT + 1;
	int y = filling ? TOP + FILLED - rolled : TOP - (rolled - FILLED) % LINE_HEIGHT - 8;
	for (int row = 0; row < (first <= LAST_TOP_LINE ? ROWS : LINES - first); row++, y += LINE_HEIGHT) {
		const uint8_t *line = table + LINES_AT + (size_t)(first + row) * LINE_SIZE;
		if (line[LINE_LENGTH] && y + line[LINE_DROP] > BOTTOM)
			return;
		show_line(g, d, line, y + line[LINE_DROP], row);
	}
}

static void show_logo(struct game_state *g, const struct game_data *d, struct credits *s,
                      const uint8_t *table)
{
	enum {
		SEEN_FROM = 167,
		PAST = 150,
		ROWS = 10,
		LAST = LOGO_LINES - 1,
		LAST_EARLY = 3,
		TOP = 20,
		BOTTOM = 154
	};
	if (s->rolled < SEEN_FROM)
		return;
	int first = (s->rolled - PAST) / LINE_HEIGHT, logo = LAST, row = 0;
	if (first < le16(table + 4 * (size_t)LAST) - LAST_EARLY) {
		for (logo = 0; logo < LOGO_LINES; logo++) {
			row = le16(table + 4 * (size_t)logo) - first;
			if (row >= 0 && row < ROWS)
				break;
		}
	}
	int y = TOP - (s->rolled - PAST) % LINE_HEIGHT + row * LINE_HEIGHT;
	if (logo == LOGO_LINES || y > BOTTOM)
		return;
	if (logo == LAST) {
		y = max32(y, GBA_HEIGHT / 2);
		adv_sprite_step(g, d, &s->copyright);
		adv_show_at(g, &s->copyright, GBA_WIDTH / 2, y + 40);
	}
	if (logo > 0)
		s->logo.variant = (uint8_t)logo;
	adv_sprite_step(g, d, &s->logo);
	adv_show_at(g, &s->logo, GBA_WIDTH / 2, y);
}

static void step_credits(struct game_state *g, const struct game_data *d)
{
	enum { STOPS = 8334, FADES = 8520, SPEED = 161, ALL_EMERALDS = 0x7F };
	struct credits *s = ADV_SCREEN(struct credits, g);
	s->rolled = (int16_t)q8_to_px((min32(s->time, STOPS) & ~1) * SPEED);
	if (++s->time > FADES && adv_fade_step(&s->fade, &g->video.effects)) {
		adv_fade_end(g);
		adv_screen_leave(g, d,
		                 adv_option(&g->shell.save, ADV_OPTION_EMERALDS) == ALL_EMERALDS
		                         ? ADV_MODE_LOGOS
		                         : ADV_MODE_EMERALD_HINT,
		                 0);
		return;
	}
	const uint8_t *table = adv_table(g, d, ADV_TABLE_CREDITS);
	if (!table)
		return;
	show_lines(g, d, table, s->rolled);
	show_logo(g, d, s, table);
}

const struct adv_mode adv_credits_mode = { .enter = enter_credits, .step = step_credits };

struct hint {
	struct adv_sprite sprites[3];
	struct adv_fade fade;
	int16_t time;
};

static void enter_hint(struct game_state *g, const struct game_data *d)
{
	enum { EGGMAN_ANIM = 739, COVER_GRAPHIC = 43, VARIANTS = 4 };
	size_t language = adv_english(&g->shell.save);
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	adv_display_open(g, &(struct adv_plane){ .block = 29, .priority = 3 }, 1);
	adv_plane_cover(g, d, 0, COVER_GRAPHIC);
	adv_picture_load(g, d, 0, ADV_TABLE_OPTIONPICTURES, (struct adv_picture){ .colours_size = 32 });
	struct hint *s = ADV_SCREEN(struct hint, g);
	adv_screen_sprite(g, d, &s->sprites[0],
	                  (struct adv_placing){ adv_half_at(g, d, ADV_TABLE_EMERALDHINT, 2 * language),
	                                        adv_byte_at(g, d, ADV_TABLE_EMERALDHINT, VARIANTS + language),
	                                        120, 120, .order = 18, .priority = 2 });
	for (unsigned i = 1; i < COUNT_OF(s->sprites); i++)
		adv_screen_sprite(g, d, &s->sprites[i],
		                  (struct adv_placing){ EGGMAN_ANIM, i - 1, 136, 90, .slot = 256 * i,
		                                        .order = 18, .priority = 2 });
	s->fade = adv_menu_fade_in(g, 256);
}

static void step_hint(struct game_state *g, const struct game_data *d)
{
	enum { FADES = 340, FRAMES = 400 };
	struct hint *s = ADV_SCREEN(struct hint, g);
	if (++s->time > FRAMES) {
		adv_fade_end(g);
		adv_screen_leave(g, d, ADV_MODE_LOGOS, 0);
		return;
	}
	if (s->time == FADES)
		adv_fade_out(&s->fade);
	adv_fade_step(&s->fade, &g->video.effects);
	for (struct adv_sprite *sprite = s->sprites; sprite < s->sprites + COUNT_OF(s->sprites); sprite++)
		adv_show_at(g, sprite, sprite->look.x, sprite->look.y);
}

const struct adv_mode adv_emerald_hint_mode = { .enter = enter_hint, .step = step_hint };
