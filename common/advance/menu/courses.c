/* The course select: a list of the acts that are open, beside pictures of their zones. It leads to a game, to
 * a time attack, or with the argument to an act's records. Original: CreateCourseSelect. */
#include "advance/shell/shell.h"

enum { PART_PRIORITY = 0x2030, ROWS = 15, ZONES = 8, ROW_HEIGHT = 24, TOP_SCROLL = 20, OPENED = 63 };
enum { ROW_ANIM = 724, ARROW_ANIM = 745, WAIT_ANIM = 905, COLOURS_GRAPHIC = 62, LEAVES_AT = 24 * 256 };
enum { ATTACK_ROWS = 13, X_ZONE_ROW = 13 }; /* row 0 is a heading that is never shown */
enum phase { OPENING, CHOOSING, ACCEPTED, REFUSED };

struct screen {
	struct adv_sprite row[ROWS], zone[ZONES], arrow;
	struct adv_fade fade;
	int32_t time;
	int16_t scroll, goal;
	uint8_t phase, cursor, rows;
	bool for_records, blinks;
};

static unsigned count_rows(const struct game_state *g, bool for_records)
{
	unsigned cleared = adv_acts_cleared(&g->shell.save, g->setup.character);
	bool has_moon = g->setup.character == CHARACTER_SONIC && cleared > ADV_CLEARED_ALL;
	if (for_records)
		return ATTACK_ROWS;
	return (unsigned)min32((int32_t)cleared + 2, g->setup.time_attack ? ATTACK_ROWS
	                                             : has_moon           ? ROWS
	                                                                  : ROWS - 1);
}

static void load_sprites(struct game_state *g, const struct game_data *d, struct screen *s)
{
	static const uint16_t zone_anims[ZONES] = { 725, 726, 727, 742, 743, 744, 729, 728 };
	adv_screen_sprite(g, d, &s->arrow, (struct adv_placing){ ARROW_ANIM, .slot = 800 });
	/* Link play's sign; its colours are loaded all the same. */
	adv_screen_sprite(g, d, &s->row[0],
	                  (struct adv_placing){ adv_late_anim(&d->sprites, WAIT_ANIM), .slot = 806 });
	for (unsigned i = 0; i < s->rows; i++)
		adv_screen_sprite(
			g, d, &s->row[i],
			(struct adv_placing){ ROW_ANIM, i, .slot = 1 + 30 * i, .order = 18, .priority = 2 });
	for (unsigned i = 0; i < ZONES; i++)
		adv_screen_sprite(g, d, &s->zone[i],
		                  (struct adv_placing){ zone_anims[i], .slot = 451 + 36 * i, .order = 18,
		                                        .priority = 2 });
	for (unsigned i = 0; i < s->rows; i++)
		s->row[i].keeps_palette = true;
}

static void finish_opening(struct game_state *g, struct screen *s)
{
	g->shell.display.plane[0].y = TOP_SCROLL;
	g->shell.display.plane[0].tall = true;
	s->time = OPENED;
	s->phase = CHOOSING;
}

static void enter(struct game_state *g, const struct game_data *d)
{
	static const struct adv_plane planes[] = { { .block = 29, .priority = 3, .deep = true },
		                                   { .bank = 1, .block = 24, .priority = 2, .deep = true } };
	adv_sound(g, d, ADV_SONG_ZONE_SELECT);
	adv_fonts_open(g);
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	adv_screen_add_parts(g, PART_PRIORITY, 3);
	struct screen *s = ADV_SCREEN(struct screen, g);
	s->for_records = g->shell.argument;
	s->rows = (uint8_t)count_rows(g, s->for_records);
	s->scroll = s->goal = TOP_SCROLL;
	s->cursor = 1;
	adv_display_open(g, planes, COUNT_OF(planes));
	adv_picture_load(g, d, 1, ADV_TABLE_MENUPICTURES,
	                 (struct adv_picture){ 0x12C80, 0xE00, 0x139C0, 0x500, 0, 0 });
	adv_picture_load(g, d, 0, ADV_TABLE_MENUPICTURES,
	                 (struct adv_picture){ 0x140C0, 0x1180, 0x15240, 0x1000, 0x13EC0, 0x200 });
	load_sprites(g, d, s);
	if (s->for_records) {
		finish_opening(g, s);
		adv_graphic_load_colours(g, d, COLOURS_GRAPHIC, 3, 16);
	}
	s->fade = (struct adv_fade){ .speed = 512, .window = 1, .from_black = true };
	adv_fade_step(&s->fade, &g->video.effects);
}

/* The rows of the backdrop close up, with its first line drawn out between them. */
static void close_gaps(struct game_state *g, int gap)
{
	enum { HEADING = 12, FIRST_ROW = 32 };
	adv_display_scroll_lines(g, 0, 0, HEADING, 0, TOP_SCROLL);
	for (int y = HEADING, row = 0; y < GBA_HEIGHT; row++, y += ROW_HEIGHT) {
		for (int end = y + gap; y < end; y++)
			adv_display_scroll_lines(g, 0, y, y + 1, 0, -y);
		adv_display_scroll_lines(g, 0, y, y + ROW_HEIGHT, 0, FIRST_ROW + row * ROW_HEIGHT - y);
	}
}

static void open_list(struct game_state *g, const struct game_data *d, struct screen *s)
{
	if (++s->time <= 10)
		adv_graphic_load_colours(g, d, COLOURS_GRAPHIC, 3, 16);
	adv_fade_step(&s->fade, &g->video.effects);
	if (s->time == OPENED || adv_pad_pressed(g) & BUTTON_A)
		finish_opening(g, s);
	else
		close_gaps(g, OPENED + 1 - s->time);
}

/* It moves by whole zones, but for the X Zone at the list's end. */
static void aim_scroll(const struct game_state *g, struct screen *s)
{
	enum { IN_SIGHT = 5, ABOVE = 8, X_ZONE = 12 };
	int top = s->goal / ROW_HEIGHT;
	bool moon_follows = g->stage.level >= X_ZONE && adv_moon_is_open(g);
	if (s->cursor > top + IN_SIGHT)
		top = s->cursor == X_ZONE_ROW && !moon_follows ? s->cursor - IN_SIGHT
		                                               : (s->cursor - IN_SIGHT) | 1;
	else if (s->cursor <= top)
		top = s->cursor > 1 ? (s->cursor & ~1) - 1 : s->cursor;
	else
		return;
	s->goal = (int16_t)(top * ROW_HEIGHT - ABOVE);
}

static void turn_away(struct game_state *g, const struct game_data *d, struct screen *s, enum phase phase)
{
	adv_sound(g, d, phase == ACCEPTED ? ADV_SONG_MENU_SELECT : ADV_SONG_MENU_BACK);
	s->phase = (uint8_t)phase;
	adv_fade_turn_back(&s->fade);
}

static void advance(struct game_state *g, struct screen *s)
{
	s->time++;
	s->blinks = s->phase == ACCEPTED;
	s->scroll = (int16_t)(s->scroll + (s->goal - s->scroll) / 5);
	g->shell.display.plane[0].y = s->scroll;
	adv_fade_step(&s->fade, &g->video.effects);
}

static void choose(struct game_state *g, const struct game_data *d, struct screen *s)
{
	unsigned pressed = adv_pad_pressed(g);
	int row = s->cursor + (g->shell.repeated & BUTTON_DOWN ? 1 : g->shell.repeated & BUTTON_UP ? -1 : 0);
	if (row != s->cursor && row >= 1 && row < s->rows) {
		adv_sound(g, d, ADV_SONG_MENU_CURSOR);
		s->cursor = (uint8_t)row;
	}
	aim_scroll(g, s);
	advance(g, s);
	if (s->fade.progress <= LEAVES_AT)
		return;
	if (pressed & BUTTON_A ? !g->setup.time_attack : pressed & BUTTON_B)
		adv_sound_stop(g, d, ADV_SONG_ZONE_SELECT);
	if (pressed & BUTTON_A && s->time > OPENED + 1)
		turn_away(g, d, s, ACCEPTED);
	else if ((pressed & (BUTTON_A | BUTTON_B)) == BUTTON_B)
		turn_away(g, d, s, REFUSED);
}

/* The original makes the act before it removes this screen, so those of the act's tasks that come after this
 * screen's run in the same frame. */
static void start_game(struct game_state *g, const struct game_data *d)
{
	adv_screen_leave(g, d, ADV_MODE_NEW_GAME, 0);
	unsigned at = g->tasks.slot[ADV_TASK_HEAD].next;
	while (g->tasks.slot[at].priority <= PART_PRIORITY)
		at = g->tasks.slot[at].next;
	g->tasks.upcoming = (uint8_t)at;
}

static void leave(struct game_state *g, const struct game_data *d, const struct screen *s)
{
	uint8_t level = s->cursor - 1;
	adv_fade_end(g);
	if (s->phase == REFUSED) {
		adv_screen_leave(g, d, s->for_records ? ADV_MODE_TIME_ATTACK : ADV_MODE_CHARACTERS, 0);
	} else if (s->for_records) {
		adv_screen_leave(g, d, ADV_MODE_RECORDS, level);
	} else {
		g->stage.level = g->shell.first_level = level;
		if (g->setup.time_attack)
			adv_screen_leave(g, d, ADV_MODE_BEST_TIMES, 0);
		else
			start_game(g, d);
	}
}

static void show_arrows(struct game_state *g, const struct game_data *d, struct screen *s)
{
	enum { FITTING_ROWS = 7, X = 48 };
	bool at_top = s->scroll == TOP_SCROLL;
	int last_scroll = s->rows > FITTING_ROWS ? ROW_HEIGHT * (s->rows - FITTING_ROWS) + 12 : TOP_SCROLL;
	bool has_more = s->rows >= FITTING_ROWS + at_top && s->scroll < last_scroll;
	if (!at_top || has_more)
		adv_sprite_step(g, d, &s->arrow);
	s->arrow.look.flags = 0;
	if (!at_top)
		adv_show_at(g, &s->arrow, X, 24);
	s->arrow.look.flags = ADV_FLIP_Y;
	if (has_more)
		adv_show_at(g, &s->arrow, X, 136);
}

static void show_rows(struct game_state *g, const struct game_data *d, struct screen *s, bool opening)
{
	int first = s->scroll / ROW_HEIGHT - 1, end = opening ? s->rows : min32(first + 8, s->rows);
	for (int i = max32(first, 1); i < end; i++) {
		bool chosen = i == s->cursor;
		s->row[i].look.palette = chosen && (!s->blinks || s->time % 2);
		adv_sprite_step(g, d, &s->row[i]);
		adv_show_at(g, &s->row[i], chosen ? 76 : 72,
		            i * ROW_HEIGHT + 12 - s->scroll + (opening ? i * (OPENED + 1 - s->time) : 0));
	}
}

static void show_zones(struct game_state *g, const struct game_data *d, struct screen *s, bool opening)
{
	enum { HEIGHT = 2 * ROW_HEIGHT, X_ZONE = 6, MOON = 7 };
	int top = s->scroll / HEIGHT;
	for (int i = max32(top - 1, 0); i < min32(top + 5, ZONES); i++) {
		int y = i * HEIGHT + 55 - s->scroll - (i == X_ZONE ? 12 : i == MOON ? 36 : 0);
		if (s->rows <= 2 * i + 1 && (i != MOON || s->rows != ROWS))
			continue;
		adv_sprite_step(g, d, &s->zone[i]);
		adv_show_at(g, &s->zone[i], 212, opening ? y - 2 + 2 * (i + 1) * (OPENED + 1 - s->time) : y);
	}
}

static void step(struct game_state *g, const struct game_data *d)
{
	struct screen *s = ADV_SCREEN(struct screen, g);
	bool opening = s->phase == OPENING;
	if (opening) {
		open_list(g, d, s);
	} else if (s->phase == CHOOSING) {
		choose(g, d, s);
	} else {
		advance(g, s);
		if (s->fade.progress > LEAVES_AT) {
			leave(g, d, s);
			return;
		}
	}
	show_arrows(g, d, s);
	show_rows(g, d, s, opening);
	show_zones(g, d, s, opening);
}

const struct adv_mode adv_courses_mode = { .enter = enter, .step = step };
