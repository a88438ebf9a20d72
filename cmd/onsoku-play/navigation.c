#include "navigation.h"

#include <ctype.h>

#include "base/fixed.h"
#include "notice.h"
#include "pages.h"
#include "spots.h"
#include "transport.h"

enum { REPEAT_AFTER = 24, REPEAT_EVERY = 5 }; /* frames */
enum { SETTLE = 45 };                         /* frames in which jumps meant for the game may still come */

enum { LEAP = 10, WHEEL_ROWS = 3 }; /* rows */

enum move { MOVE_NONE, MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT, MOVE_CONFIRM, MOVE_BACK, MOVE_CLOSE };

/* These work whatever the bindings are. */
static const struct {
	struct input input;
	enum move move;
} fixed_moves[] = {
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_UP }, MOVE_UP },
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_DOWN }, MOVE_DOWN },
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_LEFT }, MOVE_LEFT },
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_RIGHT }, MOVE_RIGHT },
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_RETURN }, MOVE_CONFIRM },
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_KP_ENTER }, MOVE_CONFIRM },
	{ { DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE }, MOVE_BACK },
	{ { DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_UP }, MOVE_UP },
	{ { DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN }, MOVE_DOWN },
	{ { DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_LEFT }, MOVE_LEFT },
	{ { DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT }, MOVE_RIGHT },
	{ { DEVICE_PAD, SDL_CONTROLLER_BUTTON_A }, MOVE_CONFIRM },
	{ { DEVICE_PAD, SDL_CONTROLLER_BUTTON_B }, MOVE_BACK },
};

static const enum move bound_moves[ACTION_COUNT + 1] = {
	[ACTION_UP] = MOVE_UP,       [ACTION_DOWN] = MOVE_DOWN,  [ACTION_LEFT] = MOVE_LEFT,
	[ACTION_RIGHT] = MOVE_RIGHT, [ACTION_A] = MOVE_CONFIRM,  [ACTION_START] = MOVE_CONFIRM,
	[ACTION_B] = MOVE_BACK,      [ACTION_MENU] = MOVE_CLOSE, [ACTION_C] = MOVE_CONFIRM,
};

static enum move move_of(struct input input, enum action action)
{
	for (size_t i = 0; i < COUNT_OF(fixed_moves); i++)
		if (fixed_moves[i].input.device == input.device && fixed_moves[i].input.code == input.code)
			return fixed_moves[i].move;
	return bound_moves[action];
}

static void tell_row(const struct menu *menu)
{
	const struct row *row = &menu->page.row[menu_cursor(menu)];
	if (menu->page.count)
		notice_tell("%s > %s%s%s", menu->page.title, row->label, *row->value ? ": " : "", row->value);
}

static void refresh(struct app *app)
{
	app->stale = app->menu.needs_filling = true;
}

static void choose_row(struct app *app, int row)
{
	struct menu *menu = &app->menu;
	menu->stack[menu->depth - 1].cursor = clamp32(row, 0, menu->page.count - 1);
	app->stale = true;
	tell_row(menu);
}

static void draw_preview(struct app *app)
{
	struct menu *menu = &app->menu;
	const struct row *row = &menu->page.row[menu_cursor(menu)];
	if (menu->preview_row == menu_cursor(menu) + 1)
		return;
	menu->preview_row = menu_cursor(menu) + 1;
	thumbnail_free(&menu->preview);
	if (menu->page.count && row->preview)
		row->preview(app, row, &menu->preview);
}

/* Once for all that one press has changed. */
static void fill_page(struct app *app)
{
	struct menu *menu = &app->menu;
	if (!menu_is_open(menu) || !menu->needs_filling)
		return;
	menu->needs_filling = false;
	menu->preview_row = 0;
	app->stale = true;
	pages_fill(&menu->page, menu->stack[menu->depth - 1].id, app);
	if (menu_cursor(menu) >= menu->page.count)
		menu->stack[menu->depth - 1].cursor = 0;
	for (const char *line = menu->page.text; *line; line += strspn(line, "\n")) {
		int len = (int)strcspn(line, "\n");
		notice_tell("%.*s", len, line);
		line += len;
	}
	tell_row(menu);
}

static void go_back(struct app *app)
{
	if (menu_is_on(&app->menu, PAGE_ENDED))
		menu_push(&app->menu, PAGE_MAIN);
	else if (app->menu.depth == 1)
		transport_leave_menu(app);
	else
		app->menu.depth--;
}

static void go_on_with_lesson(struct app *app)
{
	struct error err;
	if (!lesson_question(&app->menu.lesson)) {
		if (lesson_finish(&app->menu.lesson, &app->pads, &err))
			notice_say("The controller is learnt");
		else
			notice_fault(&err);
		go_back(app);
	}
	refresh(app);
}

void navigation_hear_joystick(struct app *app, const SDL_Event *event)
{
	if (menu_is_on(&app->menu, PAGE_LESSON) && lesson_handle(&app->menu.lesson, &app->pads, event))
		go_on_with_lesson(app);
}

static void press_in_lesson(struct app *app, enum move move)
{
	if (move == MOVE_CONFIRM) {
		lesson_skip(&app->menu.lesson);
		go_on_with_lesson(app);
	} else if (move == MOVE_BACK) {
		go_back(app);
		refresh(app);
	}
}

/* Escape gives up, and so does a press on the other device. */
static void capture(struct app *app, struct input input)
{
	struct bindings *bindings = &app->settings.bindings;
	enum action action = app->menu.capture.action,
		    owner = bindings_find(bindings, app->settings.game, input);
	bool is_escape = input.device == DEVICE_KEYBOARD && input.code == SDL_SCANCODE_ESCAPE;
	app->menu.capture.waits = false;
	if (input.device == app->menu.capture.device && (!is_escape || action == ACTION_MENU)) {
		if (!app->menu.capture.adds)
			bindings->of[input.device][action].count = 0;
		bindings_add(bindings, action, input);
		app_apply(app);
		if (owner != ACTION_COUNT && owner != action)
			notice_say("%s is no longer %s", control_name(input).text,
			           action_label(app->settings.game, owner).text);
	}
	refresh(app);
}

/* The cards stand side by side, and count as one row for up and down. */
static int row_after(const struct page *page, int row, enum move move)
{
	int cards = page->card_count, step = move == MOVE_UP || move == MOVE_LEFT ? -1 : 1;
	if (move == MOVE_LEFT || move == MOVE_RIGHT)
		return (row + cards + step) % cards;
	if (row < cards)
		return move == MOVE_UP ? page->count - 1 : cards;
	row = (row + page->count + step) % page->count;
	return row < cards ? 0 : row;
}

static void make_move(struct app *app, enum move move, bool repeats)
{
	struct menu *menu = &app->menu;
	int cursor = menu_cursor(menu);
	const struct row *row = &menu->page.row[cursor];
	if (menu->page.count == 0 && move < MOVE_BACK)
		return;
	if (move <= MOVE_DOWN || (move <= MOVE_RIGHT && cursor < menu->page.card_count)) {
		choose_row(app, row_after(&menu->page, cursor, move));
		return;
	}
	if ((move == MOVE_LEFT || move == MOVE_RIGHT) && row->has_sides)
		row->use(app, row->argument, move == MOVE_LEFT ? NUDGE_LEFT : NUDGE_RIGHT);
	else if (repeats || move == MOVE_LEFT || move == MOVE_RIGHT)
		return;
	else if (move == MOVE_CONFIRM)
		row->use(app, row->argument, NUDGE_CONFIRM);
	else if (move == MOVE_BACK)
		go_back(app);
	else
		transport_leave_menu(app);
	refresh(app);
}

static bool goes_back_in_time(enum action action)
{
	return action == ACTION_REWIND || action == ACTION_BACK || action == ACTION_RESTART ||
	       action == ACTION_LOAD;
}

static bool is_jump(enum action action)
{
	return action == ACTION_A || action == ACTION_B || action == ACTION_C;
}

/* To the next file that begins with a letter or a digit. */
static void jump_to_letter(struct app *app, int letter)
{
	const struct page *page = &app->menu.page;
	for (int i = 1; i <= page->count; i++) {
		int row = (menu_cursor(&app->menu) + i) % page->count;
		if (tolower((unsigned char)page->row[row].file[0]) == letter) {
			choose_row(app, row);
			return;
		}
	}
}

/* The keys that go further than the next row. */
static bool leap(struct app *app, SDL_Scancode code)
{
	SDL_Keycode key = SDL_GetKeyFromScancode(code);
	int cursor = menu_cursor(&app->menu);
	if (code == SDL_SCANCODE_PAGEUP || code == SDL_SCANCODE_PAGEDOWN)
		choose_row(app, cursor + (code == SDL_SCANCODE_PAGEUP ? -LEAP : LEAP));
	else if (code == SDL_SCANCODE_HOME || code == SDL_SCANCODE_END)
		choose_row(app, code == SDL_SCANCODE_HOME ? 0 : PAGE_MAX_ROWS);
	else if (menu_is_on(&app->menu, PAGE_FILES) && key > 0 && key <= 'z' && isalnum(key))
		jump_to_letter(app, key);
	else
		return false;
	return true;
}

bool navigation_press(struct app *app, struct input input, bool repeats)
{
	struct menu *menu = &app->menu;
	enum action action = bindings_find(&app->settings.bindings, app->settings.game, input);
	enum move move = move_of(input, action);
	bool has_ended = menu_is_on(menu, PAGE_ENDED);
	fill_page(app);
	menu->device = input.device;
	if (menu->capture.waits || menu_is_on(menu, PAGE_LESSON)) {
		if (menu->capture.waits && !repeats)
			capture(app, input);
		else if (input.device == DEVICE_KEYBOARD && !repeats)
			press_in_lesson(app, move);
		return true;
	}
	if (input.device == DEVICE_KEYBOARD && leap(app, input.code))
		return true;
	if (move == MOVE_NONE) {
		if (has_ended && goes_back_in_time(action))
			app_close_menu(app);
		return menu_is_open(menu) && action != ACTION_FULLSCREEN && action != ACTION_QUIT;
	}
	if (has_ended && (repeats || (menu->age < SETTLE && is_jump(action))))
		return true;
	if (input.device == DEVICE_PAD && !repeats) {
		menu->repeat.input = input;
		menu->repeat.wait = REPEAT_AFTER;
	}
	make_move(app, move, repeats);
	return true;
}

void navigation_point(struct app *app, struct spot spot)
{
	struct menu *menu = &app->menu;
	bool is_row = spot.what == SPOT_ROW || spot.what == SPOT_LESS || spot.what == SPOT_MORE;
	if (is_row && !menu->needs_filling && !menu->capture.waits && spot.index != menu_cursor(menu))
		choose_row(app, spot.index);
}

void navigation_click(struct app *app, struct spot spot)
{
	app->menu.device = DEVICE_KEYBOARD;
	if (app->menu.capture.waits) {
		app->menu.capture.waits = false;
		refresh(app);
		return;
	}
	navigation_point(app, spot);
	switch (spot.what) {
	case SPOT_ROW: make_move(app, MOVE_CONFIRM, false); break;
	case SPOT_LESS: make_move(app, MOVE_LEFT, false); break;
	case SPOT_MORE: make_move(app, MOVE_RIGHT, false); break;
	case SPOT_BACK: make_move(app, MOVE_BACK, false); break;
	default: break;
	}
}

void navigation_scroll(struct app *app, int notches)
{
	struct menu *menu = &app->menu;
	if (menu->capture.waits)
		return;
	menu->stack[menu->depth - 1].first += notches * WHEEL_ROWS;
	choose_row(app, menu_cursor(menu) + notches * WHEEL_ROWS);
}

void navigation_settle(struct app *app)
{
	fill_page(app);
	if (menu_is_open(&app->menu))
		draw_preview(app);
}

void navigation_release(struct menu *menu, struct input input)
{
	if (menu->repeat.input.code == input.code)
		menu->repeat.wait = 0;
}

void navigation_tick(struct app *app)
{
	struct menu *menu = &app->menu;
	menu->age += menu->age < SETTLE;
	if (menu_is_open(menu) && menu->repeat.wait > 0 && --menu->repeat.wait == 0) {
		menu->repeat.wait = REPEAT_EVERY;
		navigation_press(app, menu->repeat.input, true);
	}
	navigation_settle(app);
}
