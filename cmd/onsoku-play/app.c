#include "app.h"

#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

#include "base/paths.h"
#include "folders.h"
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
	adv_view_free(app->view);
	app->view = NULL;
	app->stale = true;
}

static void set_volumes(struct app *app)
{
	const int *value = app->settings.value;
	if (app->session.mixer)
		adv_mixer_set_volumes(app->session.mixer, (unsigned)value[SETTING_MUSIC],
		                      (unsigned)value[SETTING_EFFECTS]);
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

/* Where the ROM lacks the act that the settings have, its first one does. */
static struct timeline *first_run(struct app *app, const struct medium *c, const char *rom, struct error *err)
{
	struct keys keys = { .setup = settings_setup(&app->settings) };
	for (uint8_t level = 0; level < ADV_ACT_COUNT && !adv_has_act(c->cartridge.data, keys.setup.level);
	     level++)
		if (adv_has_act(c->cartridge.data, level))
			app->settings.value[SETTING_ACT] = keys.setup.level = level;
	struct timeline *run = timeline_new(c->cartridge.data, &keys, err);
	if (!run)
		error_prefix(err, "%s", rom);
	return run;
}

static void show_run(struct app *app)
{
	const struct bindings *bindings = &app->settings.bindings;
	menu_close(app);
	app->paused = false;
	if (app->session.replaying)
		notice_say("Replaying; %s takes over", bindings_hint(bindings, ACTION_TAKE_OVER).text);
	else
		notice_say("%s opens the menu", bindings_hint(bindings, ACTION_MENU).text);
}

bool app_open_rom(struct app *app, const char *rom, const char *map, const char *keys, struct error *err)
{
	struct medium *c = medium_open(rom, map, err);
	if (!c)
		return false;
	struct timeline *run =
		keys ? timeline_load(c->cartridge.data, keys, err) : first_run(app, c, rom, err);
	if (!run) {
		medium_close(c);
		return false;
	}
	drop_view(app);
	if (!session_insert(&app->session, c, run, err))
		return false;
	set_volumes(app);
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

bool app_open_sample(struct app *app, struct error *err)
{
	char path[PATH_MAX];
	return path_of_data(path, "sample.gba", err) && app_open_rom(app, path, NULL, NULL, err);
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
	if (!app->session.cartridge)
		return error_set(err, "%s: an input file needs a ROM first", path);
	struct timeline *run = timeline_load(app->session.cartridge->cartridge.data, path, err);
	if (!run)
		return false;
	session_begin(&app->session, run);
	show_run(app);
	return true;
}
