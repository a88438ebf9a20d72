#include "practice.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "folders.h"
#include "hotkeys.h"
#include "notice.h"
#include "rows.h"

enum { MOST_REPLAYS = 200 };

struct date_text {
	char text[32];
};

static struct date_text date_text(time_t when)
{
	struct date_text date = { "" };
	struct tm parts;
	if (localtime_r(&when, &parts))
		strftime(date.text, sizeof date.text, "%d %b %H:%M", &parts);
	return date;
}

/* Where a run begins, who plays it and how long it is. False if the file is no run of this game. */
static bool describe(char *text, size_t size, const struct loaded_rom *rom, const char *path)
{
	const struct game *game = rom->cartridge.game;
	struct keys keys;
	struct error unused;
	if (!keys_load(&keys, game, path, &unused))
		return false;
	struct cast_text cast = loaded_rom_cast(rom, cast_of(game, &keys.setup));
	snprintf(text, size, "%s%s%s, %s",
	         keys.setup.from_power_on ? "Power-on" : game->acts[keys.setup.level].name,
	         *cast.text ? " " : "", cast.text, clock_text((uint32_t)keys.count).text);
	keys_free(&keys);
	return true;
}

static void preview_end(const struct app *app, const char *path, struct thumbnail *picture)
{
	struct error unused;
	struct timeline *run = timeline_load(&app->session.rom->cartridge, path, &unused);
	if (!run)
		return;
	timeline_seek(run, run->keys.count);
	thumbnail_of_run(picture, run);
	timeline_free(run);
}

static void preview_slot(const struct app *app, const struct row *row, struct thumbnail *picture)
{
	char path[PATH_MAX];
	struct error unused;
	if (session_slot_path(path, &app->session, row->argument, &unused))
		preview_end(app, path, picture);
}

static void use_slot(struct app *app, int slot, enum nudge nudge)
{
	enum action action = menu_is_on(&app->menu, PAGE_SAVE) ? ACTION_SAVE : ACTION_LOAD;
	(void)nudge;
	app->settings.value[SETTING_SLOT] = slot;
	app_store_settings(app);
	app_close_menu(app);
	hotkeys_act(app, action);
}

void practice_fill_slots(struct page *page, const struct app *app, bool saves)
{
	struct setting_range slots = setting_range(app->settings.game, SETTING_SLOT);
	page->title = saves ? "Save" : "Load";
	for (int slot = slots.low; slot <= slots.high; slot++) {
		char path[PATH_MAX], run[64] = "Empty";
		struct stat status;
		struct error unused;
		struct row *row = add_row(page, "", use_slot, slot, "The quick keys then use this slot.");
		if (session_slot_path(path, &app->session, slot, &unused) && stat(path, &status) == 0) {
			if (!describe(run, sizeof run, app->session.rom, path))
				snprintf(run, sizeof run, "Damaged");
			snprintf(row->value, sizeof row->value, "%s", date_text(status.st_mtime).text);
			row->preview = preview_slot;
		}
		snprintf(row->label, sizeof row->label, "%d  %s", slot, run);
	}
}

static bool replay_path(char path[PATH_MAX], const char *file, struct error *err)
{
	char name[PATH_MAX];
	snprintf(name, sizeof name, "runs/%s", file);
	return folder_path(path, FOLDER_DATA, name, err);
}

static void preview_replay(const struct app *app, const struct row *row, struct thumbnail *picture)
{
	char path[PATH_MAX];
	struct error unused;
	if (replay_path(path, row->file, &unused))
		preview_end(app, path, picture);
}

static void use_replay(struct app *app, int place, enum nudge nudge)
{
	char path[PATH_MAX];
	struct error err;
	if (nudge == NUDGE_LEFT) {
		ghost_close(&app->session.ghost);
		notice_say("The ghost is your best run");
		return;
	}
	bool ok = replay_path(path, app->menu.page.row[place].file, &err);
	if (ok && nudge == NUDGE_CONFIRM) {
		ok = app_open_dropped(app, path, &err);
	} else if (ok && (ok = ghost_name(&app->session.ghost, app->session.rom, path, &err))) {
		app->settings.value[SETTING_GHOST] = true;
		app_apply(app);
		notice_say("That run is now the ghost");
	}
	if (!ok)
		notice_fault(&err);
}

/* A run from before there were stamps is offered for any ROM of its game. */
static void add_replay(struct page *page, const struct loaded_rom *rom, const char *file)
{
	char path[PATH_MAX], label[sizeof page->row->label];
	struct stat status;
	struct stamp stamp;
	struct error unused;
	if (!replay_path(path, file, &unused) || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
	    stamp_read(&stamp, path) != rom->cartridge.game ||
	    (*stamp.rom && strcmp(stamp.rom, rom->sum) != 0) || !describe(label, sizeof label, rom, path))
		return;
	struct row *row = add_row(page, label, use_replay, page->count,
	                          "Right makes it the ghost; left, your best run.");
	snprintf(row->file, sizeof row->file, "%s", file);
	bool is_draft = strncmp(file, RECORDER_UNSAVED, strlen(RECORDER_UNSAVED)) == 0;
	snprintf(row->value, sizeof row->value, "%s",
	         is_draft ? "unsaved edit" : date_text(status.st_mtime).text);
	row->preview = preview_replay;
	row->has_sides = true;
}

/* The names begin with their dates. */
void practice_fill_replays(struct page *page, const struct app *app)
{
	char folder[PATH_MAX];
	struct dirent **entry = NULL;
	struct error unused;
	page->title = "Replays";
	for (int i = replay_path(folder, "", &unused) ? scandir(folder, &entry, NULL, alphasort) : 0;
	     i-- > 0;) {
		if (page->count < MOST_REPLAYS && entry[i]->d_name[0] != '.')
			add_replay(page, app->session.rom, entry[i]->d_name);
		free(entry[i]);
	}
	free(entry);
	if (page->count == 0)
		snprintf(page->text, sizeof page->text,
		         "Every run that you play is recorded, and is then listed here.");
}
