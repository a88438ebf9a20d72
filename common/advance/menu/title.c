/* The title screen, and the main menu that lies over the same picture.
 * Original: CreateTitleScreen, CreateMainMenu. */
#include "advance/shell/shell.h"

enum { SKY = 0, LOGO = 2, WORDS_ANIM = 778, FULL_SIZE = 256, FADE_SPEED = 0x55, WHITE = 16 * 256 };

static void set_up_planes(struct game_state *g, unsigned layers)
{
	struct adv_plane *plane = g->shell.display.plane;
	adv_display_show(g, layers);
	plane[SKY] = (struct adv_plane){ .block = 20, .priority = 2, .deep = true };
	plane[LOGO] =
		(struct adv_plane){ .bank = 3, .block = 22, .priority = 1, .deep = true, .scaled = true };
}

/* The logo's clear tile is the last of the backgrounds' memory. */
static void load_sky(struct game_state *g, const struct game_data *d)
{
	enum { DEEP_TILE = 64 };
	adv_display_zero(g, ADV_BG_MEMORY - DEEP_TILE, DEEP_TILE);
	g->video.tiles[0] = g->video.tiles[1] = 0;
	adv_display_clear(g, 1 << SKY | 1 << LOGO, ADV_MAP_SIDE);
	adv_backdrop_load(g, d, SKY, ADV_BACKDROP_TITLE, ADV_WHOLE_SCREEN);
}

static void load_logo(struct game_state *g, const struct game_data *d)
{
	adv_backdrop_load(g, d, LOGO, ADV_BACKDROP_LOGO + adv_english(&g->shell.save),
	                  (struct adv_patch){ .width = 24, .height = 10 });
}

/* The point (141, 26) of the logo stays at (192, 30) on the screen. */
static void zoom(struct game_state *g, int size)
{
	int step = FULL_SIZE * 256 / size;
	g->shell.display.zoom.step = (int16_t)step;
	g->shell.display.zoom.x = Q8(141) - 192 * step;
	g->shell.display.zoom.y = Q8(26) - 30 * step;
}

enum title_phase { APPEARING, SHRINKING, WAITING, TO_MENU, TO_DEMO };

struct title {
	struct adv_sprite prompt, copyright;
	int16_t white, size, speed, time;
	uint8_t phase;
};

/* The argument says whether to start the song; after the intro, that one's goes on. */
static void enter_title(struct game_state *g, const struct game_data *d)
{
	enum { COPYRIGHT_ANIM = 780 };
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct title *s = ADV_SCREEN(struct title, g);
	*s = (struct title){ .white = WHITE, .size = 4 * FULL_SIZE, .speed = -16 };
	set_up_planes(g, 0);
	adv_fade_plainly(g, GBA_EFFECT_BRIGHTEN, 1 << SKY | 1 << LOGO | GBA_LAYER_BACKDROP,
	                 GBA_LAYER_BACKDROP, 16);
	adv_screen_sprite(g, d, &s->prompt,
	                  (struct adv_placing){ WORDS_ANIM + adv_english(&g->shell.save), 0, 120, 113, 46,
	                                        .order = 16, .priority = 1 });
	adv_screen_sprite(g, d, &s->copyright,
	                  (struct adv_placing){ COPYRIGHT_ANIM, 1, 0, 134, 90, .order = 16, .priority = 1 });
	load_sky(g, d);
	if (g->shell.argument)
		adv_sound(g, d, ADV_SONG_TITLE);
}

static void await_start(struct game_state *g, const struct game_data *d, struct title *s)
{
	enum { PROMPT_AFTER = 60, BLINK = 32, DEMO_AFTER = 900 };
	if (++s->time > PROMPT_AFTER && g->pressed & BUTTON_START) {
		adv_sound(g, d, ADV_SONG_MENU_SELECT);
		s->phase = TO_MENU;
		return;
	}
	if (s->time > PROMPT_AFTER && !((s->time - PROMPT_AFTER) & BLINK))
		adv_show(g, &s->prompt);
	adv_show(g, &s->copyright);
	if (s->time > DEMO_AFTER)
		s->phase = TO_DEMO;
}

static void step_title(struct game_state *g, const struct game_data *d)
{
	struct title *s = ADV_SCREEN(struct title, g);
	switch (s->phase) {
	case APPEARING:
		g->shell.display.layers = 1 << SKY | GBA_LAYER_SPRITES;
		if (s->white == WHITE)
			load_logo(g, d);
		s->white = (int16_t)max32(s->white - FADE_SPEED, 0);
		g->video.effects.fade = (uint8_t)(s->white >> 8);
		s->phase += s->white == 0;
		break;
	case SHRINKING:
		g->shell.display.layers |= 1 << LOGO;
		s->size = (int16_t)(s->size + s->speed);
		s->speed -= 8;
		s->phase += s->size < FULL_SIZE;
		zoom(g, max32(s->size, FULL_SIZE));
		break;
	case WAITING: await_start(g, d, s); break;
	case TO_MENU: adv_screen_leave(g, d, ADV_MODE_MENU, false); break;
	default:
		if (!d->screens->has_demo[g->shell.demos_shown])
			adv_note_missing_table(g, ADV_TABLE_DEMOS);
		adv_screen_leave(g, d, ADV_MODE_DEMO, 0);
	}
}

const struct adv_mode adv_title_mode = { .enter = enter_title, .step = step_title };

enum row { GAME_START, LINK_PLAY, TIME_ATTACK, OPTIONS, CHAO_GARDEN, ROWS };
enum menu_phase { OPENING, CHOOSING, CLOSING, CLOSED };

struct menu {
	struct adv_sprite row[ROWS], chao;
	struct adv_fade fade;
	int16_t darkness;
	uint8_t phase, cursor;
	bool fades_in;
};

/* The argument says that the picture is not up already. */
static void enter_menu(struct game_state *g, const struct game_data *d)
{
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	struct menu *s = ADV_SCREEN(struct menu, g);
	g->setup.time_attack = false;
	g->stage.continues = 0;
	set_up_planes(g, 1 << SKY | 1 << LOGO | GBA_LAYER_SPRITES);
	zoom(g, FULL_SIZE);
	s->fades_in = g->shell.argument;
	if (!s->fades_in)
		return;
	load_sky(g, d);
	load_logo(g, d);
	s->fade = (struct adv_fade){ .speed = 512, .window = 1, .from_black = true };
	adv_fade_step(&s->fade, &g->video.effects);
}

static void open_menu(struct game_state *g, const struct game_data *d, struct menu *s)
{
	enum { CHAO_ANIM = 699, TOP = 93, SPACING = 14 };
	static const uint8_t tiles[ROWS] = { 28, 16, 28, 20, 40 };
	if (s->fades_in && !adv_fade_step(&s->fade, &g->video.effects))
		return;
	adv_sprite_init_at(&s->chao, 0, CHAO_ANIM, 0, 0);
	for (unsigned i = 0; i < ROWS; i++)
		adv_screen_sprite(g, d, &s->row[i],
		                  (struct adv_placing){ WORDS_ANIM + adv_english(&g->shell.save), i + 1,
		                                        GBA_WIDTH / 2, TOP + SPACING * (int)i, tiles[i],
		                                        .order = 15 });
	adv_fade_end(g);
	s->phase = CHOOSING;
}

/* The first row's art is in the bright palette and the others' in the dim one before it. The Chao is
 * animated, and never shown. */
static void choose(struct game_state *g, const struct game_data *d, struct menu *s)
{
	adv_cursor_move(g, d, &s->cursor, ROWS, BUTTON_UP);
	adv_sprite_step(g, d, &s->chao);
	for (int i = 0; i < ROWS; i++) {
		s->row[i].look.palette = (uint8_t)((i == s->cursor) - (i == 0));
		adv_step_and_show(g, d, &s->row[i]);
	}
	if (!(adv_pad_pressed(g) & BUTTON_A))
		return;
	adv_sound(g, d, ADV_SONG_MENU_SELECT);
	adv_fade_plainly(g, s->cursor == CHAO_GARDEN ? GBA_EFFECT_BRIGHTEN : GBA_EFFECT_DARKEN, GBA_LAYER_ALL,
	                 0, 0);
	s->phase = CLOSING;
}

/* The logo's map is filled with its first tile, and not with the clear one. */
static void close_menu(struct game_state *g, struct menu *s)
{
	adv_display_clear(g, 1 << SKY, ADV_MAP_SIDE);
	adv_display_zero(g, g->shell.display.plane[LOGO].block * ADV_MAP_BLOCK, ADV_MAP_SIDE * ADV_MAP_SIDE);
	s->phase = CLOSED;
}

/* The title's song is cut off by starting and stopping another. */
static void leave_menu(struct game_state *g, const struct game_data *d, enum row row)
{
	static const uint8_t next[ROWS] = { ADV_MODE_CHARACTERS, ADV_MODE_MENU, ADV_MODE_TIME_ATTACK,
		                            ADV_MODE_OPTIONS, ADV_MODE_MENU };
	adv_sound(g, d, ADV_SONG_BOSS);
	adv_audio_prepare(&g->audio, ADV_AUDIO_MUSIC);
	adv_sound_stop(g, d, ADV_SONG_BOSS);
	if (next[row] == ADV_MODE_MENU)
		adv_note_left_out(g, row == LINK_PLAY ? ADV_LEFT_OUT_LINK : ADV_LEFT_OUT_GARDEN);
	adv_screen_leave(g, d, next[row], row != GAME_START);
}

static void step_menu(struct game_state *g, const struct game_data *d)
{
	struct menu *s = ADV_SCREEN(struct menu, g);
	switch (s->phase) {
	case OPENING: open_menu(g, d, s); break;
	case CHOOSING: choose(g, d, s); break;
	case CLOSING:
		s->darkness = (int16_t)min32(s->darkness + FADE_SPEED, WHITE);
		g->video.effects.fade = (uint8_t)(s->darkness >> 8);
		if (s->darkness == WHITE)
			close_menu(g, s);
		for (int i = 0; i < ROWS; i++)
			adv_show(g, &s->row[i]);
		break;
	default: leave_menu(g, d, s->cursor);
	}
}

const struct adv_mode adv_menu_mode = { .enter = enter_menu, .step = step_menu };
