#include "pages.h"

#include <ctype.h>

#include "base/paths.h"
#include "browser.h"
#include "hotkeys.h"
#include "library.h"
#include "notice.h"
#include "practice.h"
#include "rows.h"
#include "scan/directory.h"
#include "transport.h"
#include "view_sizes.h"
#include "watching.h"

enum { SECONDS_BACK = 10 };

static const char on_restart[] = "Counts from the next start.";

static void use_resume(struct app *app, int seconds_back, enum nudge nudge)
{
	(void)nudge;
	transport_leave_menu(app);
	app->paused = false;
	if (seconds_back)
		session_go_back(&app->session, (size_t)seconds_back * 60);
}

static void use_again(struct app *app, int unused, enum nudge nudge)
{
	(void)unused;
	(void)nudge;
	app_close_menu(app);
	hotkeys_act(app, ACTION_RESTART);
}

/* The route that comes with the program for the chosen act and character. The first game's are in `routes`
 * itself, and a sample's in a folder of its own. */
static bool find_route_named(char path[PATH_MAX], const struct app *app, const char *suffix,
                             struct error *err)
{
	const struct game *game = app->settings.game;
	const int *value = app->settings.value;
	bool is_ours = directory_gave(&app->session.rom->cartridge.scan.tables);
	char name[NAME_MAX];
	snprintf(name, sizeof name, "routes/%s%s/%s%s%s.keys", is_ours || game != games[0] ? game->id : ".",
	         is_ours ? "-sample" : "", game->acts[value[SETTING_ACT]].name,
	         cast_suffix(game, value[SETTING_CHARACTER], "-").text, suffix);
	return path_of_data(path, name, err);
}

/* A revision may have a route of its own. Its number follows the last dash of the header's code. */
static bool find_route(char path[PATH_MAX], const struct app *app, struct error *err)
{
	const struct cartridge *c = &app->session.rom->cartridge;
	struct rom_label label =
		c->console->label ? c->console->label(&c->rom) : (struct rom_label){ "", "" };
	const char *dash = strrchr(label.code, '-');
	char suffix[sizeof "-rev" + sizeof label.code];
	snprintf(suffix, sizeof suffix, "-rev%s", dash ? dash + 1 : "");
	return (dash && find_route_named(path, app, suffix, err)) || find_route_named(path, app, "", err);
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

static void use_power_on(struct app *app, int unused, enum nudge nudge)
{
	(void)unused, (void)nudge;
	struct run_setup setup = RUN_SETUP_DEFAULT;
	setup.extras = settings_setup(&app->settings).extras;
	setup.from_power_on = setup.through = true;
	transport_start(app, &setup);
}

static void use_view(struct app *app, int place, enum nudge nudge)
{
	struct view_size sizes[VIEW_SIZES_MAX];
	int count = view_sizes(app->settings.game, sizes);
	struct view_size view = sizes[nudged(place, nudge, count)];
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

static struct clock_text best_time(const struct app *app, int level, int cast, bool helped)
{
	struct record_class class = { level, cast, settings_setup(&app->settings).extras, helped };
	uint32_t time = record_time(app->session.rom, class);
	return time ? clock_text(time) : (struct clock_text){ "-" };
}

static void preview_act(const struct app *app, const struct row *row, struct thumbnail *picture)
{
	struct run_setup setup = settings_setup(&app->settings);
	(void)row;
	thumbnail_of_act(picture, &app->session.rom->cartridge, &setup);
}

/* With its zone's name, which a sample's acts do not share. */
static void add_act(struct page *page, const struct app *app)
{
	const struct game_act *act = &app->settings.game->acts[app->settings.value[SETTING_ACT]];
	struct row *row = add_setting(page, app, "Act", SETTING_ACT, NULL);
	row->preview = preview_act;
	if (app->session.rom->sample)
		return;
	size_t len = strlen(act->title);
	while (len > 0 && !isalpha((unsigned char)act->title[len - 1]))
		len--;
	snprintf(row->value, sizeof row->value, "%s %.*s", act->name, (int)len, act->title);
	for (char *c = row->value + strlen(act->name); *c; c++) {
		if (*c == '-' || *c == ' ') {
			c[0] = ' ';
			c[1] = (char)toupper((unsigned char)c[1]);
		}
	}
}

static void fill_main(struct page *page, const struct app *app)
{
	const struct game *game = app->settings.game;
	int level = app->settings.value[SETTING_ACT], cast = app->settings.value[SETTING_CHARACTER];
	page->title = "Onsoku";
	page->heading = app->session.rom->sample ? app->session.rom->sample->name : game->name;
	if (app->session.run->frame > 0 && app->session.run->end == GAME_GOES_ON)
		add_row(page, "Resume", use_resume, 0, NULL);
	struct row *start = add_row(page, "Start", use_start, level * cast_count(game) + cast,
	                            "Plays the act below from its start.");
	struct clock_text best = best_time(app, level, cast, false);
	start->preview = preview_act;
	if (isdigit((unsigned char)best.text[0]))
		snprintf(start->value, sizeof start->value, "best %s", best.text);
	add_act(page, app);
	if (cast_count(game) > 1)
		add_setting(page, app, "Character", SETTING_CHARACTER, NULL)->preview = preview_act;
	add_page(page, "Best times", PAGE_TIMES, NULL);
	add_page(page, "Tools", PAGE_TOOLS, "Saves, replays and slow motion.");
	add_page(page, "Overlays", PAGE_OVERLAYS, "The game's workings, and a ghost.");
	add_page(page, "Extras", PAGE_EXTRAS,
	         game->choices.extras & EXTRA_BOOST ? "Widescreen, weather, the boost and assists."
	                                            : "Widescreen, weather and assists.");
	add_page(page, "Picture and sound", PAGE_OUTPUT, NULL);
	add_page(page, "Games", PAGE_LIBRARY, "Another game, a sample or a file.");
	add_page(page, "Controls", PAGE_CONTROLS, NULL);
	add_hotkey(page, app, ACTION_QUIT, NULL);
}

static void fill_ended(struct page *page, const struct app *app)
{
	enum game_end end = app->session.run->end;
	page->title = "The run ends here";
	snprintf(page->text, sizeof page->text, "%s.", app->settings.game->rules->end_text(end));
	page->text[0] = (char)toupper((unsigned char)page->text[0]);
	add_row(page, "Play again", use_again, 0, NULL);
	add_row(page, "Go back ten seconds", use_resume, SECONDS_BACK, NULL);
	add_page(page, "Menu", PAGE_MAIN, NULL);
	add_hotkey(page, app, ACTION_QUIT, NULL);
}

static void fill_times(struct page *page, const struct app *app)
{
	const char *hint = settings_setup(&app->settings).extras ? "With the extras that are now set."
	                                                         : "Choose one to play it.";
	page->title = "Best times";
	page->heading = "plain / with tools";
	const struct game *game = app->settings.game;
	for (int level = 0; level < (int)game->run_act_count; level++) {
		if (!app_has_act(app, level) && level != app->settings.value[SETTING_ACT])
			continue;
		for (int cast = 0; cast < cast_count(game) && page->count < PAGE_MAX_ROWS; cast++) {
			struct row *row = add_row(page, "", use_start, level * cast_count(game) + cast, hint);
			snprintf(row->label, sizeof row->label, "%.6s %.24s", game->acts[level].name,
			         loaded_rom_cast(app->session.rom, cast).text);
			snprintf(row->value, sizeof row->value, "%s / %s",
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
	add_page(page, "Save", PAGE_SAVE, "Nine slots for each ROM.");
	add_page(page, "Load", PAGE_LOAD, NULL);
	add_page(page, "Replays", PAGE_REPLAYS, "Every run is recorded.");
	add_hotkey(page, app, ACTION_ROLL, "Edits this run, frame by frame.");
	add_hotkey(page, app, ACTION_PAUSE, NULL);
	add_hotkey(page, app, ACTION_SLOW, "1/2, 1/4, 1/8, then full speed.");
	if (app->session.replaying)
		add_hotkey(page, app, ACTION_TAKE_OVER, "Play on from this frame.");
	add_hotkey(page, app, ACTION_SCREENSHOT, NULL);
	add_setting(page, app, "Fast forward speed", SETTING_FAST_SPEED, NULL);
	add_setting(page, app, "Rewind speed", SETTING_REWIND_SPEED, NULL);
	if (find_route(route, app, &none))
		add_row(page, "Watch a route", use_route, 0, "A fast way through the chosen act.");
	if (app->settings.game->choices.has_power_on && !app->session.rom->sample)
		add_row(page, "Play from power-on", use_power_on, 0,
		        "The whole game, from its title screen.");
}

static void fill_overlays(struct page *page, const struct app *app)
{
	page->title = "Overlays";
	for (int i = 0; i <= ACTION_GHOST - ACTION_COLLISION; i++)
		add_setting(page, app, action_label(app->settings.game, ACTION_COLLISION + i).text,
		            SETTING_COLLISION + i,
		            ACTION_COLLISION + i == ACTION_GHOST ? "Your best run, beside you." : NULL);
	add_page(page, "Watches", PAGE_WATCHES, "Any field or object, on the screen.");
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
	add_setting(page, app, "Time of day", SETTING_LIGHT, "A cycle takes eight minutes.");
	add_setting(page, app, "Weather", SETTING_WEATHER, "Only the picture changes.");
	add_setting(page, app, "Lightning", SETTING_FLASHES, "The flashes of a storm.");
	add_extra(page, app, "Boost", SETTING_BOOST, EXTRA_BOOST);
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
	add_setting(page, app, "Filter", SETTING_FILTER, "lcd is a handheld's screen, and crt a television.");
	add_setting(page, app, "Frame blending", SETTING_BLEND,
	            "What flickers on purpose looks translucent.");
	add_setting(page, app, "Vsync", SETTING_VSYNC, "The game's speed stays the same.");
}

static void fill_controls(struct page *page, const struct app *app)
{
	page->title = "Controls";
	add_page(page, "Keyboard", PAGE_KEYS, NULL);
	add_page(page, "Controller", PAGE_PAD, NULL);
	add_page(page, "Teach a controller", PAGE_LESSON, "If it is unknown, or known wrongly.");
	add_setting(page, app, "Opposite directions", SETTING_OPPOSITES,
	            "Left with right, and up with down.");
	add_setting(page, app, "Pause in the background", SETTING_FOCUS_PAUSE,
	            "While another window has the focus.");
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

void pages_fill(struct page *page, enum page_id id, struct app *app)
{
	page->count = page->card_count = 0;
	page->is_wide = false;
	page->text[0] = '\0';
	page->heading = NULL;
	switch (id) {
	case PAGE_LIBRARY: library_fill(page, app); break;
	case PAGE_FILES: browser_fill(page, app); break;
	case PAGE_MAIN: fill_main(page, app); break;
	case PAGE_ENDED: fill_ended(page, app); break;
	case PAGE_TIMES: fill_times(page, app); break;
	case PAGE_TOOLS: fill_tools(page, app); break;
	case PAGE_SAVE:
	case PAGE_LOAD: practice_fill_slots(page, app, id == PAGE_SAVE); break;
	case PAGE_REPLAYS: practice_fill_replays(page, app); break;
	case PAGE_OVERLAYS: fill_overlays(page, app); break;
	case PAGE_WATCHES: watching_fill(page, app); break;
	case PAGE_EXTRAS: fill_extras(page, app); break;
	case PAGE_OUTPUT: fill_output(page, app); break;
	case PAGE_CONTROLS: fill_controls(page, app); break;
	case PAGE_KEYS: fill_bindings(page, app, DEVICE_KEYBOARD); break;
	case PAGE_PAD: fill_bindings(page, app, DEVICE_PAD); break;
	case PAGE_LESSON: fill_lesson(page, app); break;
	}
}
