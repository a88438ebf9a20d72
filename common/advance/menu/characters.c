/* The character select: a wheel of four between a headline and a name.
 * Original: CreateCharacterSelectionScreen. */
#include <stdlib.h>

#include "advance/shell/shell.h"

enum { WHEEL_PRIORITY = 0x2010, BACKDROP_PRIORITY = 0x2020, BAND_PRIORITY = 0x2030, ARROW_PRIORITY = 0x2040 };
enum { PLATE = 39, ARROWS, NAMES, HEADLINE, BAND, CHOSEN_HEADLINE }; /* graphics */
enum {
	PLATE_SLOT = 1,
	ARROW_SLOT = 33,
	BAND_SLOT = 65,
	HEADLINE_SLOT = 73,
	NAME_SLOT = 137,
	NAME_TILES = 96
};
enum { PORTRAIT_ANIM = 722, BACKDROP_ANIM = 723, PLATE_PALETTE = 15, PLANE = 1, SIDE_WINDOW = 40 };
enum { SETTLED = 34, TURN_FRAMES = 16, NO_CHEAT = UINT8_MAX };
enum { LEFT, MIDDLE, RIGHT, PORTRAITS };
enum phase { FADING_IN, CHOOSING, CHOSEN, GOING_BACK };

/* After Up on Sonic, these let Tails follow. */
static const uint16_t cheat[] = { BUTTON_RIGHT, BUTTON_DOWN, BUTTON_RIGHT, BUTTON_L,
	                          BUTTON_RIGHT, BUTTON_R,    BUTTON_RIGHT, BUTTON_A };

struct screen {
	struct adv_sprite portrait[PORTRAITS];
	struct adv_fade fade;
	int32_t age;      /* frames since the fade */
	int16_t time;     /* since a choice */
	uint16_t turn;    /* 256 to a character */
	uint8_t at, goal; /* in characters, and far from 0 */
	int8_t way;
	uint8_t frames_left, phase, cheat_at, first_character;
	bool name_turned, plate_turned; /* the last frame was at the middle of a turn */
	int16_t name_x, plate_y;
	int32_t words_x; /* 64 to a pixel */
	uint8_t words_first, words_speed;
};

static unsigned character_of(const struct screen *s)
{
	return s->turn >> 8 & 3;
}

static unsigned nearest_character(const struct screen *s)
{
	return (character_of(s) + (s->turn % 256 > 128)) % CHARACTER_COUNT;
}

static void colour_plate(struct game_state *g, const struct game_data *d, size_t character)
{
	size_t at = d->ui.graphic[PLATE].palette_at + 6 * character;
	adv_video_load_colours(&g->video, PLATE_PALETTE * 16, d->rom.bytes + at, 4);
}

static void load(struct game_state *g, const struct game_data *d, unsigned character)
{
	adv_plane_show_frame(g, d, PLANE, BACKDROP_ANIM, 0, 2);
	adv_display_clear(g, 1 << PLANE, ADV_MAP_SIDE);
	adv_graphic_load_tiles(g, d, PLATE, 0, 32, PLATE_SLOT);
	colour_plate(g, d, character);
	adv_graphic_load_tiles(g, d, ARROWS, 0, 32, ARROW_SLOT);
	adv_graphic_load_colours(g, d, ARROWS, 0, 16);
	adv_graphic_load_tiles(g, d, NAMES, character * NAME_TILES, NAME_TILES, NAME_SLOT);
	adv_graphic_load_tiles(g, d, BAND, 0, 8, BAND_SLOT);
	adv_graphic_load_tiles(g, d, HEADLINE, 0, 64, HEADLINE_SLOT);
}

/* The argument is the character to begin with. */
static void enter(struct game_state *g, const struct game_data *d)
{
	enum { FAR_FROM_ZERO = 32, TAKEN_ANIM = 730 };
	static const struct adv_placing portraits[PORTRAITS] = { { PORTRAIT_ANIM, 6, -50, 110, .slot = 457 },
		                                                 { PORTRAIT_ANIM, 0, 280, 110, .slot = 297 },
		                                                 { PORTRAIT_ANIM, 2, 290, 110,
		                                                   .slot = 617 } };
	g->setup.follower = false;
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	adv_screen_add_parts(g, WHEEL_PRIORITY, 1);
	adv_screen_add_parts(g, BACKDROP_PRIORITY, 1);
	adv_screen_add_parts(g, BAND_PRIORITY, 3);
	adv_screen_add_parts(g, ARROW_PRIORITY, 1);
	struct screen *s = ADV_SCREEN(struct screen, g);
	s->first_character = g->shell.argument;
	s->at = s->goal = FAR_FROM_ZERO + s->first_character;
	s->turn = (uint16_t)(s->at << 8);
	s->cheat_at = NO_CHEAT;
	s->name_turned = true;
	s->words_x = 280 * 64;
	s->words_speed = 180;
	adv_display_show(g, 1 << PLANE | GBA_LAYER_SPRITES);
	g->shell.display.plane[PLANE] = (struct adv_plane){ .bank = 1, .block = 25, .priority = 3 };
	load(g, d, s->first_character);
	/* Link play's mark for a character who is taken; its colours are loaded all the same. */
	adv_screen_sprite(g, d, &s->portrait[0], (struct adv_placing){ TAKEN_ANIM, .slot = 777 });
	for (int i = 0; i < PORTRAITS; i++) {
		struct adv_placing placing = portraits[i];
		placing.order = 31;
		placing.waits = true;
		adv_screen_sprite(g, d, &s->portrait[i], placing);
	}
	adv_song_keep(g, d, ADV_SONG_CHARACTER_SELECT);
	s->fade = (struct adv_fade){ .speed = 512, .from_black = true };
	adv_fade_step(&s->fade, &g->video.effects);
}

/* Two windows make the characters at the sides pale. */
static void begin_choosing(struct game_state *g, struct screen *s)
{
	struct gba_effects *effects = &g->video.effects;
	s->fade = (struct adv_fade){ .speed = 512, .window = 1 };
	s->phase = CHOOSING;
	effects->window[0] = (struct gba_window){ true, GBA_LAYER_ALL, 0, 0, SIDE_WINDOW, GBA_HEIGHT };
	effects->window[1] =
		(struct gba_window){ true, GBA_LAYER_ALL, GBA_WIDTH - SIDE_WINDOW, 0, GBA_WIDTH, GBA_HEIGHT };
	effects->outside_shows = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	adv_fade_plainly(g, GBA_EFFECT_BRIGHTEN, GBA_LAYER_SPRITES, GBA_LAYER_SPRITES | 1 << PLANE, 8);
}

static void follow_cheat(struct screen *s, unsigned pressed)
{
	if (pressed & BUTTON_UP && character_of(s) == CHARACTER_SONIC)
		s->cheat_at = 0;
	else if (pressed)
		s->cheat_at = s->cheat_at < COUNT_OF(cheat) && pressed & cheat[s->cheat_at] ? s->cheat_at + 1
		                                                                            : NO_CHEAT;
}

static void accept(struct game_state *g, const struct game_data *d, struct screen *s)
{
	adv_sound(g, d, ADV_SONG_MENU_SELECT);
	g->setup.character = (uint8_t)character_of(s);
	s->portrait[MIDDLE].variant = (uint8_t)(2 * character_of(s) + 1);
	adv_screen_remove_parts(g, ARROW_PRIORITY, 1);
	adv_screen_remove_parts(g, BACKDROP_PRIORITY, 1);
	adv_graphic_load_tiles(g, d, CHOSEN_HEADLINE, 0, 16, HEADLINE_SLOT);
	s->phase = CHOSEN;
}

/* Presses are remembered, so the wheel may have several turns to make. */
static void turn_wheel(struct screen *s)
{
	enum { RANGE = 64, LOW = 28, HIGH = 36 };
	if (s->way) {
		s->turn = (uint16_t)((s->turn + s->way * (256 / TURN_FRAMES)) & (RANGE * 256 - 1));
		s->way = (int8_t)(--s->frames_left ? s->way : 0);
	}
	s->goal %= RANGE;
	s->at = (uint8_t)(((s->turn + (s->at > s->goal ? 255 : 0)) >> 8) % RANGE);
	if (s->at > HIGH && s->goal > HIGH && s->turn > HIGH * 256) {
		for (; s->at > HIGH; s->at -= CHARACTER_COUNT) {
		}
		for (; s->goal > HIGH; s->goal -= CHARACTER_COUNT) {
		}
		for (; s->turn > HIGH * 256; s->turn -= CHARACTER_COUNT * 256) {
		}
	} else if (s->at < LOW && s->goal < LOW && s->turn < LOW * 256) {
		for (; s->at < LOW; s->at += CHARACTER_COUNT) {
		}
		for (; s->goal < LOW; s->goal += CHARACTER_COUNT) {
		}
		for (; s->turn < LOW * 256; s->turn += CHARACTER_COUNT * 256) {
		}
	}
}

static void choose(struct game_state *g, const struct game_data *d, struct screen *s)
{
	unsigned buttons = s->age > SETTLED ? g->shell.repeated : 0;
	int way = (s->goal > s->at) - (s->goal < s->at);
	follow_cheat(s, adv_pad_pressed(g));
	if (way == 0 && buttons & (BUTTON_A | BUTTON_B)) {
		s->time = 1;
		g->video.effects.fade = 0;
		if (buttons & BUTTON_B) {
			adv_sound(g, d, ADV_SONG_MENU_BACK);
			s->phase = GOING_BACK;
		} else {
			accept(g, d, s);
		}
	} else if (buttons & (BUTTON_LEFT | BUTTON_RIGHT)) {
		way = buttons & BUTTON_LEFT ? -1 : 1;
		s->goal = (uint8_t)(s->goal + way);
	}
	if (way && !s->way) {
		s->way = (int8_t)way;
		s->frames_left = TURN_FRAMES;
		adv_sound(g, d, ADV_SONG_MENU_SLIDE);
	}
	turn_wheel(s);
}

static void seat(struct screen *s, unsigned middle)
{
	for (unsigned i = 0; i < PORTRAITS; i++)
		s->portrait[i].variant = (uint8_t)((middle + i - MIDDLE) % CHARACTER_COUNT * 2);
}

static void bring_wheel_in(struct game_state *g, struct screen *s)
{
	enum { STARTS = 17, FRAMES = 11 };
	int time = s->age - STARTS;
	seat(s, s->age > 1 ? character_of(s) : 0);
	if (time <= 0)
		return;
	s->portrait[LEFT].look.x = (int16_t)(time * 32 / FRAMES - 32);
	s->portrait[MIDDLE].look.x = (int16_t)(256 - time * 128 / FRAMES);
	s->portrait[RIGHT].look.x = (int16_t)(284 - time * 32 / FRAMES);
	g->video.effects.window[1].left =
		(int16_t)(GBA_WIDTH - (time > FRAMES ? SIDE_WINDOW : 5 * max32(time - 5, 0)));
}

/* A turn moves the three by one place in its first half, and reseats them on the way. */
static void move_wheel(struct screen *s)
{
	enum { SPACING = 128, RESEATED = 4, MOVED = 8 };
	int done = s->turn % 256 / TURN_FRAMES;
	done = s->way < 0 ? TURN_FRAMES - done : done;
	if (s->way && done == RESEATED)
		seat(s, character_of(s) + (s->way > 0));
	for (int i = 0; i < PORTRAITS; i++) {
		int x = s->portrait[i].look.x +
		        s->way * ((done == RESEATED ? SPACING : 0) - (done <= MOVED ? SPACING / MOVED : 0));
		s->portrait[i].look.x = (int16_t)(s->way ? x : GBA_WIDTH / 2 + (i - MIDDLE) * SPACING);
	}
}

static void show_wheel(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { IN_PLACE = 29, PARTING_FRAMES = 5, PARTING_SPEED = 20 };
	if (s->phase == CHOSEN) {
		s->portrait[LEFT].look.x -= s->time <= PARTING_FRAMES ? PARTING_SPEED : 0;
		s->portrait[RIGHT].look.x += s->time <= PARTING_FRAMES ? PARTING_SPEED : 0;
	} else if (s->age <= IN_PLACE) {
		bring_wheel_in(g, s);
	} else {
		move_wheel(s);
	}
	for (int i = 0; i < PORTRAITS; i++)
		adv_step_and_show(g, d, &s->portrait[i]);
}

/* The bands slide in across the middle, and then swing to their places. */
static int slide_in(int time)
{
	return time > 10 ? 0 : 256 - time * 256 / 10;
}

static int swing_down(const struct game_data *d, int time)
{
	return time >= SETTLED ? 48 : time > 13 ? adv_fine_sin(d, (time * 103 / 110 - 10) * 17) >> 8 : 0;
}

static int from_mid_turn(const struct screen *s)
{
	return abs(s->turn % 256 - 127) / 2;
}

static void show_plate(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { REST = 112, HIDDEN = 168 };
	if (s->age <= SETTLED) {
		s->plate_y = (int16_t)(64 + swing_down(d, s->age));
	} else if (s->phase != CHOSEN && s->turn % 256) {
		s->plate_y = (int16_t)max32(HIDDEN - from_mid_turn(s), REST);
		if (s->plate_turned)
			colour_plate(g, d, nearest_character(s));
		s->plate_turned = from_mid_turn(s) == 0;
	} else if (s->phase != CHOSEN) {
		s->plate_y = REST;
	}
	struct adv_pen pen = { slide_in(s->age),           s->plate_y, PLATE, PLATE_SLOT, PLATE_PALETTE, 11,
		               .solid = s->phase == CHOSEN };
	adv_pen_repeat(g, d, pen, 1, 8);
	pen.y += 32;
	adv_pen_repeat(g, d, pen, 0, 8);
}

/* In a turn it shakes from side to side, least at the middle. */
static void show_name(struct game_state *g, const struct game_data *d, struct screen *s)
{
	static const uint8_t inset[CHARACTER_COUNT] = { 25, 25, 24, 20 };
	unsigned character = character_of(s);
	int frame = s->turn % 256 / TURN_FRAMES, shake = 0;
	if (s->age <= SETTLED) {
		s->name_x = (int16_t)(inset[0] + slide_in(s->age));
	} else if (s->phase != CHOSEN) {
		if (frame > 0 && s->name_turned) {
			character = nearest_character(s);
			adv_copies_rewind_pool(&g->video);
			adv_graphic_load_tiles(g, d, NAMES, character * NAME_TILES, NAME_TILES, NAME_SLOT);
		}
		if (frame > 0) {
			s->name_turned = from_mid_turn(s) == 0;
			shake = (abs(4 * frame - 30) + 1) * (frame % 2 ? 1 : -1);
		}
		s->name_x = (int16_t)(inset[character] + shake);
	}
	adv_pen_cycle(g, d,
	              (struct adv_pen){ s->name_x, 84 + swing_down(d, s->age), NAMES, NAME_SLOT, 0, 2,
	                                .solid = s->phase == CHOSEN },
	              0, 6, 6);
	if (s->phase == CHOSEN)
		s->name_x = inset[character];
}

static void show_headline(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { GLYPH = 32 * 64, FULL = 9, FAST = 1600 };
	bool chosen = s->phase == CHOSEN;
	int time = s->age - 1, swung = max32(time - 13, 0);
	int y = time > 32 ? 6 : 56 - (adv_fine_sin(d, swung * (swung / 10 + 17)) >> 8);
	adv_pen_repeat(g, d, (struct adv_pen){ slide_in(time), y, BAND, BAND_SLOT, 0, 15, .solid = chosen },
	               0, 8);
	s->words_x -= time < 10 ? FAST : s->words_speed;
	if (chosen)
		s->words_speed = (uint8_t)max32(s->words_speed - 3, 0);
	int count = s->words_x > GBA_WIDTH * 64 ? 0 : FULL - max32(s->words_x, 0) / GLYPH;
	if (s->words_x < 64 - GLYPH) {
		s->words_x += GLYPH;
		s->words_first = (s->words_first + 1) % 8;
	}
	adv_pen_cycle(g, d,
	              (struct adv_pen){ s->words_x >> 6, y, chosen ? CHOSEN_HEADLINE : HEADLINE,
	                                HEADLINE_SLOT, 0, 12, .solid = chosen },
	              s->words_first, chosen ? 2 : 8, count);
}

static void show_arrows(struct game_state *g, const struct game_data *d, int age)
{
	enum { ENTER = 30, BOB = 39 };
	int inset = age < BOB ? 6 * (age - ENTER) - 36 : 4 + 4 * abs(age % 60 / 10 - 3);
	if (age <= ENTER)
		return;
	adv_pen_repeat(g, d, (struct adv_pen){ inset, 40, ARROWS, .slot = ARROW_SLOT }, 0, 1);
	adv_pen_repeat(g, d,
	               (struct adv_pen){ (age < BOB ? 204 : 210) - inset, 40, ARROWS, .slot = ARROW_SLOT }, 1,
	               1);
}

static void show_backdrop(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	static const uint8_t variants[] = { 3, 0, 2, 1 };
	adv_plane_show_frame(g, d, PLANE, BACKDROP_ANIM, variants[s->turn % 256 / 64], 2);
}

static void start_game(struct game_state *g, const struct game_data *d, bool cheated)
{
	adv_fade_end(g);
	if (cheated && !g->setup.time_attack) {
		adv_sound(g, d, ADV_SONG_RING);
		g->setup.follower = true;
	}
	if (g->setup.time_attack || adv_acts_cleared(&g->shell.save, g->setup.character) > 0) {
		adv_screen_leave(g, d, ADV_MODE_COURSES, false);
		return;
	}
	g->stage.level = g->shell.first_level = 0;
	adv_screen_leave(g, d, ADV_MODE_NEW_GAME, 0);
}

enum { PARTS_GONE = 16 };

/* Each returns whether the parts are still to be shown. */
static bool go_back(struct game_state *g, const struct game_data *d, struct screen *s)
{
	s->fade.speed = 384;
	s->fade.dims_translucent = true;
	if (adv_fade_step(&s->fade, &g->video.effects)) {
		adv_sound_stop(g, d, ADV_SONG_CHARACTER_SELECT);
		adv_fade_end(g);
		adv_screen_leave(g, d, g->setup.time_attack ? ADV_MODE_TIME_ATTACK : ADV_MODE_MENU, true);
		return false;
	}
	if (++s->time == PARTS_GONE) {
		adv_tasks_remove_between(g, WHEEL_PRIORITY, ARROW_PRIORITY);
		adv_display_clear(g, 1 << PLANE, GBA_HEIGHT / 8);
	}
	return s->time < PARTS_GONE;
}

static bool go_on(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { FADES_AFTER = 38, ENDS_AFTER = 56 };
	if (++s->time > ENDS_AFTER) {
		start_game(g, d, s->cheat_at == COUNT_OF(cheat));
		return false;
	}
	if (s->time > FADES_AFTER)
		adv_fade_step(&s->fade, &g->video.effects);
	return true;
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	if (s->phase == FADING_IN && !adv_fade_step(&s->fade, &g->video.effects)) {
		show_backdrop(g, d, s);
		return;
	}
	if (s->phase == FADING_IN)
		begin_choosing(g, s);
	else if (s->phase == CHOOSING)
		choose(g, d, s);
	else if (s->phase == CHOSEN ? !go_on(g, d, s) : !go_back(g, d, s))
		return;
	s->age++;
	show_wheel(g, d, s);
	if (s->phase != CHOSEN)
		show_backdrop(g, d, s);
	show_plate(g, d, s);
	show_name(g, d, s);
	show_headline(g, d, s);
	if (s->phase != CHOSEN)
		show_arrows(g, d, s->age);
}

const struct adv_mode adv_characters_mode = { .enter = enter, .step = step };
