#include "app.h"

#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

#include "base/paths.h"
#include "folders.h"
#include "io/romfile.h"
#include "notice.h"

static void complain(void *path, const struct error *err)
{
	struct error named = *err;
	error_prefix(&named, "%s", (const char *)path);
	notice_fault(&named);
}

void app_load_settings(struct app *app)
{
	struct error err;
	settings_reset(&app->settings);
	if (app->options.settings_file) {
		snprintf(app->settings_path, sizeof app->settings_path, "%s", app->options.settings_file);
	} else if (!folder_path(app->settings_path, FOLDER_CONFIG, "settings", &err)) {
		app->settings_path[0] = '\0';
		notice_fault(&err);
	}
	if (app->settings_path[0])
		settings_load(&app->settings, app->settings_path, complain, app->settings_path);
	options_override(&app->options, &app->settings);
	app->stored = app->settings;
}

void app_settle_options(struct app *app)
{
	if (app->options_settled)
		return;
	app->options_settled = true;
	settings_select(&app->stored, app->settings.game);
	options_override_game(&app->options, &app->stored);
	options_override_game(&app->options, &app->settings);
}

static void store_settings(struct app *app)
{
	struct error err;
	char *path = app->settings_path;
	if (!path[0] || !settings_differ(&app->settings, &app->stored))
		return;
	if (!folder_prepare(path, &err))
		notice_fault(&err);
	else if (!settings_save(&app->settings, &app->stored, path, &err))
		complain(path, &err);
	else
		app->stored = app->settings;
}

static void drop_view(struct app *app)
{
	if (app->view)
		app->settings.game->drawing->view_free(app->view);
	app->view = NULL;
	app->stale = true;
}

static void set_volumes(struct app *app)
{
	const int *value = app->settings.value;
	session_set_volumes(&app->session, (unsigned)value[SETTING_MUSIC], (unsigned)value[SETTING_EFFECTS]);
}

void app_apply(struct app *app)
{
	struct error err;
	drop_view(app);
	set_volumes(app);
	app->menu.needs_filling = true;
	if (window_apply(&app->window, &app->settings, &err)) {
		store_settings(app);
		return;
	}
	notice_fault(&err);
	app->leaves = app->has_failed = true;
}

void app_close_menu(struct app *app)
{
	if (app->session.run)
		menu_close(&app->menu);
	else
		menu_open(&app->menu, PAGE_WELCOME);
	app->stale = true;
}

/* Where the ROM lacks the act that the settings have, its first one does. */
static struct timeline *first_run(struct app *app, const struct cartridge *c, struct error *err)
{
	const struct game_rules *rules = c->game->rules;
	struct keys keys = { .setup = settings_setup(&app->settings) };
	for (unsigned level = 0; level < c->game->run_act_count && !rules->has_act(c->data, keys.setup.level);
	     level++)
		if (rules->has_act(c->data, level))
			app->settings.value[SETTING_ACT] = keys.setup.level = (uint8_t)level;
	struct timeline *run = timeline_new(c, &keys, err);
	if (!run)
		error_prefix(err, "%s", c->path);
	return run;
}

static void show_run(struct app *app)
{
	const struct bindings *bindings = &app->settings.bindings;
	app_close_menu(app);
	app->paused = false;
	if (app->session.replaying)
		notice_say("Replaying; %s takes over", bindings_hint(bindings, ACTION_TAKE_OVER).text);
	else
		notice_say("%s opens the menu", bindings_hint(bindings, ACTION_MENU).text);
}

/* Takes over `loaded`. */
static bool insert_rom(struct app *app, struct loaded_rom *loaded, const char *keys, struct error *err)
{
	const struct cartridge *c = &loaded->cartridge;
	struct timeline *run = keys ? timeline_load(c, keys, err) : first_run(app, c, err);
	if (run)
		return session_insert(&app->session, loaded, run, err);
	loaded_rom_close(loaded);
	return false;
}

bool app_open_rom(struct app *app, const char *rom, const char *map, const char *keys, struct error *err)
{
	struct loaded_rom *loaded = loaded_rom_open(rom, map, err);
	if (!loaded)
		return false;
	const struct game *before = app->settings.game, *game = loaded->cartridge.game;
	struct error lack;
	drop_view(app);
	settings_select(&app->settings, game);
	app_settle_options(app);
	if (!insert_rom(app, loaded, keys, err)) {
		settings_select(&app->settings, before);
		return false;
	}
	set_volumes(app);
	if (game != before && app->window.frame)
		app_apply(app);
	if (!cartridge_offers(&loaded->cartridge, game->mixing, "sound", &lack))
		notice_fault(&lack);
	show_run(app);
	return true;
}

/* A pipe can't be read again. */
static bool is_stream(const char *path)
{
	return strcmp(path, "-") == 0 || strncmp(path, "/dev/", strlen("/dev/")) == 0;
}

void app_remember_rom(struct app *app, const char *rom, const char *map)
{
	char folder[PATH_MAX];
	struct settings changed = app->settings;
	if (!is_stream(rom) && !(map && is_stream(map)) && getcwd(folder, sizeof folder) &&
	    settings_remember(&changed, REMEMBERED_ROM, rom) &&
	    settings_remember(&changed, REMEMBERED_MAP, map ? map : "") &&
	    settings_remember(&changed, REMEMBERED_FOLDER, folder))
		app->settings = changed;
	store_settings(app);
}

bool app_has_remembered(const struct app *app)
{
	const char *rom = app->settings.path[REMEMBERED_ROM], *folder = app->settings.path[REMEMBERED_FOLDER];
	char path[2 * PATH_MAX];
	bool is_relative = *folder && *rom != '/' && *rom != '~';
	snprintf(path, sizeof path, "%s%s%s", is_relative ? folder : "", is_relative ? "/" : "", rom);
	return *rom && rom_exists(path);
}

/* A ROM's argument may name several files, so it is opened from the folder that it was typed in. */
bool app_open_remembered(struct app *app, struct error *err)
{
	const struct settings *s = &app->settings;
	const char *map = s->path[REMEMBERED_MAP];
	int here = open(".", O_RDONLY | O_CLOEXEC);
	bool moved = here >= 0 && chdir(s->path[REMEMBERED_FOLDER]) == 0;
	bool ok = app_open_rom(app, s->path[REMEMBERED_ROM], *map ? map : NULL, NULL, err);
	if (moved && fchdir(here) != 0)
		ok = error_from_errno(err);
	if (here >= 0)
		close(here);
	return ok || error_prefix(err, "the last ROM");
}

bool app_open_sample(struct app *app, const struct game *game, struct error *err)
{
	char path[PATH_MAX];
	return path_of_data(path, game->sample, err) && app_open_rom(app, path, NULL, NULL, err);
}

static bool ends_with(const char *text, const char *ending)
{
	size_t len = strlen(text), tail = strlen(ending);
	return len >= tail && strcasecmp(text + len - tail, ending) == 0;
}

bool app_open_dropped(struct app *app, const char *path, struct error *err)
{
	if (!ends_with(path, ".keys") && !ends_with(path, ".keys.gz")) {
		if (!app_open_rom(app, path, NULL, NULL, err))
			return false;
		app_remember_rom(app, path, NULL);
		return true;
	}
	if (!app->session.rom)
		return error_set(err, "%s: an input file needs a ROM first", path);
	struct timeline *run = timeline_load(&app->session.rom->cartridge, path, err);
	if (!run)
		return false;
	session_begin(&app->session, run);
	show_run(app);
	return true;
}
