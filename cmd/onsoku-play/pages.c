#include "pages.h"

#include <ctype.h>

#include "base/fixed.h"
#include "base/paths.h"
#include "cast.h"
#include "hotkeys.h"
#include "notice.h"
#include "scan/directory.h"
#include "transport.h"
#include "view_sizes.h"

enum { VOLUME_STEP = 10, SECONDS_BACK = 10 };

static const char on_restart[] = "Counts from the next start.";

typedef void row_use(struct app *app, int argument, enum nudge nudge);

static struct row *add_row(struct page *page, const char *label, row_use *use, int argument, const char *hint)
{
	struct row *row = &page->row[page->count++];
	*row = (struct row){ .use = use, .argument = argument, .hint = hint };
	snprintf(row->label, sizeof row->label, "%s", label);
	return row;
}

static bool has_act(const struct app *app, int level)
{
	const struct cartridge *c = &app->session.rom->cartridge;
	return c->game->rules->has_act(c->data, (unsigned)level);
}

static int cycle(int place, enum nudge nudge, int count)
{
	return (place + (nudge == NUDGE_LEFT ? count - 1 : 1)) % count;
}

static void use_page(struct app *app, int id, enum nudge nudge)
{
	(void)nudge;
	if (id == PAGE_LESSON)
		menu_teach(&app->menu);
	else
		menu_push(&app->menu, id);
}

static void use_hotkey(struct app *app, int action, enum nudge nudge)
{
	(void)nudge;
	app_close_menu(app);
	hotkeys_act(app, action);
}

static void use_resume(struct app *app, int seconds_back, enum nudge nudge)
{
	(void)nudge;
	app_close_menu(app);
	app->paused = false;
	if (seconds_back)
		session_go_back(&app->session, (size_t)seconds_back * 60);
}

/* `place` is the game's in `games`. */
static void use_sample(struct app *app, int place, enum nudge nudge)
{
	struct error err;
	(void)nudge;
	if (!app_open_sample(app, games[place], &err))
		notice_fault(&err);
}

/* The route that comes with the program for the chosen act and character. The first game's are in `routes`
 * itself, and a sample's in a folder of its own. */
static bool find_route(char path[PATH_MAX], const struct app *app, struct error *err)
{
	const struct game *game = app->settings.game;
	const int *value = app->settings.value;
	bool is_ours = directory_gave(&app->session.rom->cartridge.scan.tables);
	char name[NAME_MAX];
	snprintf(name, sizeof name, "routes/%s%s/%s%s.keys", is_ours || game != games[0] ? game->id : ".",
	         is_ours ? "-sample" : "", game->acts[value[SETTING_ACT]].name,
	         cast_suffix(game, value[SETTING_CHARACTER], "-").text);
	return path_of_data(path, name, err);
}

static void use_route(struct app *app, int unused, enum nudge nudge)
{
	char path[PATH_MAX];
	struct error err;
	(void)unused;
	(void)nudge;
	if (!find_route(path, app, &err) || !app_open_dropped(app, path, &err))
		notice_fault(&err);
}

/* `choice` is an act and a cast in one number. */
static void use_start(struct app *app, int choice, enum nudge nudge)
{
	(void)nudge;
	app->settings.value[SETTING_ACT] = choice / cast_count(app->settings.game);
	app->settings.value[SETTING_CHARACTER] = choice % cast_count(app->settings.game);
	app_apply(app);
	struct run_setup setup = settings_setup(&app->settings);
	transport_start(app, &setup);
}

static void use_setting(struct app *app, int setting, enum nudge nudge)
{
	struct setting_range range = setting_range(app->settings.game, setting);
	int *value = &app->settings.value[setting], count = range.high - range.low + 1;
	uint8_t extras = settings_setup(&app->settings).extras;
	if (setting == SETTING_MUSIC || setting == SETTING_EFFECTS)
		*value = clamp32(*value + (nudge == NUDGE_LEFT ? -VOLUME_STEP : VOLUME_STEP), range.low,
		                 range.high);
	else
		do
			*value = range.low + cycle(*value - range.low, nudge, range.high - range.low + 1);
		while (setting == SETTING_ACT && !has_act(app, *value) && --count > 0);
	if (extras != settings_setup(&app->settings).extras)
		app->session.again.extras = settings_setup(&app->settings).extras;
	app_apply(app);
}

static void use_view(struct app *app, int place, enum nudge nudge)
{
	struct view_size sizes[VIEW_SIZES_MAX];
	int count = view_sizes(app->settings.game, sizes);
	struct view_size view = sizes[cycle(place, nudge, count)];
	app->settings.value[SETTING_WIDTH] = view.width;
	app->settings.value[SETTING_HEIGHT] = view.height;
	app_apply(app);
}

/* `which` is a device and an action in one number. */
static void use_binding(struct app *app, int which, enum nudge nudge)
{
	struct menu *menu = &app->menu;
	menu->capture.device = which / ACTION_COUNT;
	menu->capture.action = which % ACTION_COUNT;
	menu->capture.adds = nudge == NUDGE_RIGHT;
	menu->capture.waits = nudge != NUDGE_LEFT;
	if (nudge == NUDGE_LEFT) {
		app->settings.bindings.of[menu->capture.device][menu->capture.action].count = 0;
		app_apply(app);
	}
}

static void use_defaults(struct app *app, int device, enum nudge nudge)
{
	(void)nudge;
	bindings_reset(&app->settings.bindings, device);
	app_apply(app);
	notice_say("The defaults are back");
}

static struct row *add_setting(struct page *page, const struct app *app, const char *label,
                               enum setting setting, const char *hint)
{
	struct row *row = add_row(page, label, use_setting, (int)setting, hint);
	const struct game *game = app->settings.game;
	int value = app->settings.value[setting];
	snprintf(row->value, sizeof row->value, "%s",
	         setting == SETTING_CHARACTER ? cast_label(game, value).text
	                                      : setting_text(game, setting, value).text);
	row->has_sides = true;
	return row;
}

/* With its key, so that the menu teaches them. */
static void add_hotkey(struct page *page, const struct app *app, enum action action, const char *hint)
{
	struct row *row =
		add_row(page, action_label(app->settings.game, action).text, use_hotkey, (int)action, hint);
	if (app->settings.bindings.of[DEVICE_KEYBOARD][action].count)
		snprintf(row->value, sizeof row->value, "%s",
		         bindings_hint(&app->settings.bindings, action).text);
}

static struct clock_text best_time(const struct app *app, int level, int cast, bool helped)
{
	struct record_class class = { level, cast, settings_setup(&app->settings).extras, helped };
	uint32_t time = record_time(app->session.rom, class);
	return time ? clock_text(time) : (struct clock_text){ "-" };
}

static void add_samples(struct page *page)
{
	for (int place = 0; games[place]; place++) {
		if (!games[place]->sample)
			continue;
		struct row *row = add_row(page, "Play the sample cartridge", use_sample, place,
		                          "A small game of our own.");
		if (place > 0)
			snprintf(row->label, sizeof row->label, "Play the %s sample",
			         games[place]->console->name);
	}
}

static void fill_welcome(struct page *page, const struct app *app)
{
	char names[128] = "";
	for (const struct game *const *game = games; *game; game++) {
		size_t len = strlen(names);
		if ((*game)->drawing)
			snprintf(names + len, sizeof names - len, "%s%s", len ? " or " : "", (*game)->name);
	}
	page->title = "Onsoku";
	snprintf(page->text, sizeof page->text,
	         "Drop your %s ROM on this window, or name it once:\n\n  onsoku-play "
	         "game%s\n\nIt is remembered from then on.",
	         names, app->settings.game->console->ending);
	add_samples(page);
	add_row(page, "Controls", use_page, PAGE_CONTROLS, NULL);
	add_row(page, "Quit", use_hotkey, ACTION_QUIT, NULL);
}

static void fill_main(struct page *page, const struct app *app)
{
	const struct game *game = app->settings.game;
	int level = app->settings.value[SETTING_ACT], cast = app->settings.value[SETTING_CHARACTER];
	page->title = "Onsoku";
	if (app->session.run->frame > 0 && app->session.run->end == GAME_GOES_ON)
		add_row(page, "Resume", use_resume, 0, NULL);
	struct row *start = add_row(page, "Start", use_start, level * cast_count(game) + cast,
	                            "Plays the act below from its start.");
	struct clock_text best = best_time(app, level, cast, false);
	if (isdigit((unsigned char)best.text[0]))
		snprintf(start->value, sizeof start->value, "best %s", best.text);
	add_setting(page, app, "Act", SETTING_ACT, NULL);
	if (cast_count(game) > 1)
		add_setting(page, app, "Character", SETTING_CHARACTER, NULL);
	add_row(page, "Best times", use_page, PAGE_TIMES, NULL);
	add_row(page, "Tools", use_page, PAGE_TOOLS, "Saves, replays and slow motion.");
	add_row(page, "Overlays", use_page, PAGE_OVERLAYS, "The game's workings, and a ghost.");
	add_row(page, "Extras", use_page, PAGE_EXTRAS,
	        game->choices.extras & EXTRA_BOOST ? "Widescreen, the boost and assists."
	                                           : "Widescreen and assists.");
	add_row(page, "Picture and sound", use_page, PAGE_OUTPUT, NULL);
	add_row(page, "Controls", use_page, PAGE_CONTROLS, NULL);
	add_row(page, "Quit", use_hotkey, ACTION_QUIT, NULL);
}

static void fill_ended(struct page *page, const struct app *app)
{
	enum game_end end = app->session.run->end;
	page->title = "The run ends here";
	snprintf(page->text, sizeof page->text, "%s%s.", app->settings.game->rules->end_text(end),
	         end == GAME_END_NOT_BUILT ? ""
	         : end == GAME_END_RESET   ? ", and the title screen is not built"
	                                   : ", which is not built");
	page->text[0] = (char)toupper((unsigned char)page->text[0]);
	add_row(page, "Play again", use_hotkey, ACTION_RESTART, NULL);
	add_row(page, "Go back ten seconds", use_resume, SECONDS_BACK, NULL);
	add_row(page, "Menu", use_page, PAGE_MAIN, NULL);
	add_row(page, "Quit", use_hotkey, ACTION_QUIT, NULL);
}

static void fill_times(struct page *page, const struct app *app)
{
	const char *hint = settings_setup(&app->settings).extras ? "With the extras that are now set."
	                                                         : "Choose one to play it.";
	page->title = "Best times";
	page->heading = "plain    tools";
	const struct game *game = app->settings.game;
	for (int level = 0; level < (int)game->run_act_count; level++) {
		if (!has_act(app, level) && level != app->settings.value[SETTING_ACT])
			continue;
		for (int cast = 0; cast < cast_count(game) && page->count < PAGE_MAX_ROWS; cast++) {
			struct row *row = add_row(page, "", use_start, level * cast_count(game) + cast, hint);
			snprintf(row->label, sizeof row->label, "%.6s %.24s", game->acts[level].name,
			         cast_label(game, cast).text);
			snprintf(row->value, sizeof row->value, "%s %8s",
			         best_time(app, level, cast, false).text,
			         best_time(app, level, cast, true).text);
		}
	}
}

static void fill_tools(struct page *page, const struct app *app)
{
	char route[PATH_MAX];
	struct error none;
	page->title = "Tools";
	add_hotkey(page, app, ACTION_RESTART, NULL);
	add_hotkey(page, app, ACTION_SAVE, NULL);
	add_hotkey(page, app, ACTION_LOAD, NULL);
	add_setting(page, app, "Slot", SETTING_SLOT, "For quick saves.");
	add_hotkey(page, app, ACTION_PAUSE, NULL);
	add_hotkey(page, app, ACTION_SLOW, "1/2, 1/4, 1/8, then full speed.");
	if (app->session.replaying)
		add_hotkey(page, app, ACTION_TAKE_OVER, "Play on from this frame.");
	add_hotkey(page, app, ACTION_SCREENSHOT, NULL);
	add_setting(page, app, "Fast forward speed", SETTING_FAST_SPEED, NULL);
	add_setting(page, app, "Rewind speed", SETTING_REWIND_SPEED, NULL);
	if (find_route(route, app, &none))
		add_row(page, "Watch a route", use_route, 0, "A fast way through the chosen act.");
}

static void fill_overlays(struct page *page, const struct app *app)
{
	page->title = "Overlays";
	for (int i = 0; i <= ACTION_GHOST - ACTION_COLLISION; i++)
		add_setting(page, app, action_label(app->settings.game, ACTION_COLLISION + i).text,
		            SETTING_COLLISION + i,
		            ACTION_COLLISION + i == ACTION_GHOST ? "Your best run, beside you." : NULL);
}

/* Only for a game that has it. */
static void add_extra(struct page *page, const struct app *app, const char *label, enum setting setting,
                      enum extra extra)
{
	if (app->settings.game->choices.extras & extra)
		add_setting(page, app, label, setting, on_restart);
}

static void fill_extras(struct page *page, const struct app *app)
{
	const int *value = app->settings.value;
	struct view_size sizes[VIEW_SIZES_MAX];
	int place = 0, count = view_sizes(app->settings.game, sizes);
	while (place + 1 < count && sizes[place].width < value[SETTING_WIDTH])
		place++;
	page->title = "Extras";
	struct row *row = add_row(page, "View", use_view, place, "Shows more; the game stays the same.");
	snprintf(row->value, sizeof row->value, "%dx%d", value[SETTING_WIDTH], value[SETTING_HEIGHT]);
	row->has_sides = true;
	add_setting(page, app, "View follows", SETTING_FOLLOW, "Keeps up with you at any speed.");
	add_extra(page, app, "Sonic's boost", SETTING_BOOST, EXTRA_BOOST);
	add_extra(page, app, "Enemies do no harm", SETTING_NO_HARM, EXTRA_NO_HARM);
	add_extra(page, app, "Keep rings on a hit", SETTING_KEEP_RINGS, EXTRA_KEEP_RINGS);
	add_extra(page, app, "Endless lives", SETTING_ENDLESS_LIVES, EXTRA_ENDLESS_LIVES);
	add_hotkey(page, app, ACTION_RESTART, "Starts again, with these.");
}

static void fill_output(struct page *page, const struct app *app)
{
	page->title = "Picture and sound";
	add_setting(page, app, "Music", SETTING_MUSIC, NULL);
	add_setting(page, app, "Effects", SETTING_EFFECTS, NULL);
	add_setting(page, app, "Fullscreen", SETTING_FULLSCREEN, "Alt+Enter, at any time.");
	add_setting(page, app, "Window scale", SETTING_SCALE, NULL);
	add_setting(page, app, "Scaling", SETTING_SCALING, "Whole pixels, or as large as fits.");
	add_setting(page, app, "Filter", SETTING_FILTER, "lcd looks like the console's screen.");
	add_setting(page, app, "Vsync", SETTING_VSYNC, "The game's speed stays the same.");
}

static void fill_controls(struct page *page, const struct app *app)
{
	page->title = "Controls";
	add_row(page, "Keyboard", use_page, PAGE_KEYS, NULL);
	add_row(page, "Controller", use_page, PAGE_PAD, NULL);
	add_row(page, "Teach a controller", use_page, PAGE_LESSON, "If it is unknown, or known wrongly.");
	add_setting(page, app, "Opposite directions", SETTING_OPPOSITES,
	            "Left with right, and up with down.");
}

static void fill_bindings(struct page *page, const struct app *app, enum device device)
{
	page->title = device == DEVICE_KEYBOARD ? "Keyboard" : "Controller";
	for (enum action action = 0; action < ACTION_COUNT; action++) {
		if (!action_is_in(app->settings.game, action))
			continue;
		bool waits = app->menu.capture.waits && app->menu.capture.action == action;
		struct row *row =
			add_row(page, action_label(app->settings.game, action).text, use_binding,
		                (int)(device * ACTION_COUNT + action),
		                waits ? "Escape gives up." : "Enter sets, right adds, left clears.");
		snprintf(row->value, sizeof row->value, "%s",
		         waits ? "press one now"
		               : binding_text(&app->settings.bindings, device, action).text);
		row->has_sides = true;
	}
	add_row(page, "Back to the defaults", use_defaults, (int)device, NULL);
}

static void fill_lesson(struct page *page, const struct app *app)
{
	const struct lesson *lesson = &app->menu.lesson;
	page->title = "Teach a controller";
	if (lesson->id < 0)
		snprintf(page->text, sizeof page->text, "%s\n\nEscape gives up.", lesson_question(lesson));
	else
		snprintf(page->text, sizeof page->text,
		         "%d of %d: %s\n\nIf it has none, press Enter, or a button that you have already "
		         "given. Escape gives up.",
		         lesson->step + 1, LESSON_STEPS, lesson_question(lesson));
}

void pages_fill(struct page *page, enum page_id id, const struct app *app)
{
	page->count = 0;
	page->text[0] = '\0';
	page->heading = NULL;
	switch (id) {
	case PAGE_WELCOME: fill_welcome(page, app); break;
	case PAGE_MAIN: fill_main(page, app); break;
	case PAGE_ENDED: fill_ended(page, app); break;
	case PAGE_TIMES: fill_times(page, app); break;
	case PAGE_TOOLS: fill_tools(page, app); break;
	case PAGE_OVERLAYS: fill_overlays(page, app); break;
	case PAGE_EXTRAS: fill_extras(page, app); break;
	case PAGE_OUTPUT: fill_output(page, app); break;
	case PAGE_CONTROLS: fill_controls(page, app); break;
	case PAGE_KEYS: fill_bindings(page, app, DEVICE_KEYBOARD); break;
	case PAGE_PAD: fill_bindings(page, app, DEVICE_PAD); break;
	case PAGE_LESSON: fill_lesson(page, app); break;
	}
}
