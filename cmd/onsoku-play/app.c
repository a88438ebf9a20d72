#include "app.h"

#include <unistd.h>

#include "folders.h"
#include "lender.h"
#include "light/light.h"
#include "notice.h"
#include "primer.h"
#include "scan/folder_game.h"
#include "shelf.h"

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
	app->primer_frames = access(app->settings_path, F_OK) == 0 ? 0 : PRIMER_FRAMES;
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

void app_store_settings(struct app *app)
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

void app_drop_view(struct app *app)
{
	if (app->view)
		app->settings.game->drawing->view_free(app->view);
	app->view = NULL;
	light_free(app->light);
	app->light = NULL;
	blend_forget(&app->blend);
	app->stale = true;
}

static void set_volumes(struct app *app)
{
	const int *value = app->settings.value;
	session_set_volumes(&app->session, (unsigned)value[SETTING_MUSIC], (unsigned)value[SETTING_EFFECTS]);
}

static void set_watches(struct app *app)
{
	const char *list = app->settings.path[REMEMBERED_WATCH];
	struct error err;
	app->watches.count = 0;
	if (*list && !watches_parse(&app->watches, app->settings.game, list, &err))
		complain("watch", &err);
}

void app_apply(struct app *app)
{
	struct error err;
	app_drop_view(app);
	set_volumes(app);
	set_watches(app);
	app->menu.needs_filling = true;
	if (app->settings.value[SETTING_FULLSCREEN])
		window_note_size(&app->window, &app->settings);
	if (window_apply(&app->window, &app->settings, &err)) {
		app_store_settings(app);
		return;
	}
	notice_fault(&err);
	app->leaves = app->has_failed = true;
}

bool app_has_act(const struct app *app, int level)
{
	const struct cartridge *c = &app->session.rom->cartridge;
	return c->game->rules->has_act(c->data, (unsigned)level);
}

void app_close_menu(struct app *app)
{
	if (app->session.run)
		menu_close(&app->menu);
	else
		menu_open(&app->menu, PAGE_LIBRARY);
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
	else if (app->primer_frames > 0)
		primer_tell(&app->settings);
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

bool app_insert_rom(struct app *app, struct loaded_rom *loaded, const char *keys, struct error *err)
{
	const struct game *before = app->settings.game, *game = loaded->cartridge.game;
	struct error lack;
	app_drop_view(app);
	borrow_boost_for(&loaded->cartridge, app->boost);
	settings_select(&app->settings, game);
	app_settle_options(app);
	if (!insert_rom(app, loaded, keys, err)) {
		settings_select(&app->settings, before);
		return false;
	}
	workshop_free(app->workshop);
	app->workshop = NULL;
	set_volumes(app);
	set_watches(app);
	if (game != before && app->window.frame)
		app_apply(app);
	if (!cartridge_offers(&loaded->cartridge, game->mixing, "sound", &lack))
		notice_fault(&lack);
	show_run(app);
	return true;
}

/* A folder that names its game can't be packed alone, so that game's remembered ROM is the usual base. Any
 * fault in the folder is left for rompack to tell. */
static const char *base_for(const struct app *app, const char *folder, char path[2 * PATH_MAX])
{
	const struct game *game;
	struct error unused;
	if (!app->options.base && game_of_folder(&game, folder, &unused) && game &&
	    shelf_find(&app->settings, game, path))
		return path;
	return app->options.base;
}

static bool open_folder(struct app *app, const char *folder, const char *map, const char *keys,
                        struct error *err)
{
	char base[2 * PATH_MAX];
	struct workshop *workshop = workshop_new(folder, base_for(app, folder, base), map, err);
	struct loaded_rom *loaded = workshop ? workshop_pack(workshop, err) : NULL;
	if (!loaded || !app_insert_rom(app, loaded, keys, err)) {
		workshop_free(workshop);
		return false;
	}
	app->workshop = workshop;
	return true;
}

bool app_open_rom(struct app *app, const char *rom, const char *map, const char *keys, struct error *err)
{
	if (options_names_folder(rom))
		return open_folder(app, rom, map, keys, err);
	struct loaded_rom *loaded = loaded_rom_open(rom, map, err);
	return loaded && app_insert_rom(app, loaded, keys, err);
}

void app_remember_rom(struct app *app, const char *rom, const char *map, bool replaces)
{
	struct settings *settings = &app->settings;
	if (app->workshop)
		return;
	if (replaces || !shelf_has(settings, NULL))
		shelf_put(settings, NULL, rom, map);
	if (!app->session.rom->sample && (replaces || !shelf_has(settings, settings->game)))
		shelf_put(settings, settings->game, rom, map);
	menu_drop_pictures(&app->menu);
	app_store_settings(app);
}

/* Settings from before each game had its ROM get that line here. */
bool app_open_remembered(struct app *app, struct error *err)
{
	struct loaded_rom *loaded = shelf_open(&app->settings, NULL, err);
	if (!loaded || !app_insert_rom(app, loaded, NULL, err))
		return error_prefix(err, "the last ROM");
	if (!app->session.rom->sample && !shelf_has(&app->settings, app->settings.game))
		shelf_copy(&app->settings, app->settings.game, NULL);
	return true;
}

bool app_open_run(struct app *app, const char *keys, struct error *err)
{
	const struct loaded_rom *present = app->session.rom;
	struct stamp stamp;
	const struct game *game = stamp_read(&stamp, keys);
	bool may_stay = present && present->cartridge.game == game;
	if (!may_stay || (*stamp.rom && strcmp(stamp.rom, present->sum) != 0)) {
		struct loaded_rom *found = shelf_open_for(&app->settings, keys, err);
		if (found && (!may_stay || strcmp(stamp.rom, found->sum) == 0))
			return app_insert_rom(app, found, keys, err);
		loaded_rom_close(found);
	}
	struct timeline *run = may_stay ? timeline_load(&present->cartridge, keys, err) : NULL;
	if (!run)
		return false;
	session_begin(&app->session, run);
	show_run(app);
	return true;
}

bool app_open_dropped(struct app *app, const char *path, struct error *err)
{
	if (options_names_run(path))
		return app_open_run(app, path, err);
	if (lender_open(&app->boost, &app->settings, app->session.rom, path, err)) {
		notice_say("The boost now has Sonic Rush's sprites and sound");
		app_store_settings(app);
		return true;
	}
	if (!app_open_rom(app, path, NULL, NULL, err))
		return false;
	app_remember_rom(app, path, NULL, true);
	return true;
}
