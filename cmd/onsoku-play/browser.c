#include "browser.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "notice.h"
#include "rows.h"

enum { KILOBYTE = 1024 };

static void enter_folder(struct app *app, const char *path)
{
	char whole[PATH_MAX];
	struct error err;
	if (realpath(path, whole) && access(whole, R_OK | X_OK) == 0) {
		memcpy(app->menu.folder, whole, sizeof whole);
		app->menu.stack[app->menu.depth - 1].cursor = 0;
		return;
	}
	error_write_errno(&err);
	error_write_prefix(&err, "%s", path);
	notice_fault(&err);
}

static void use_entry(struct app *app, int is_folder, enum nudge nudge)
{
	char path[PATH_MAX + NAME_MAX + 2];
	const char *folder = app->menu.folder;
	struct error err;
	(void)nudge;
	snprintf(path, sizeof path, "%s/%s", folder[1] ? folder : "",
	         app->menu.page.row[menu_cursor(&app->menu)].file);
	if (is_folder)
		enter_folder(app, path);
	else if (!app_open_dropped(app, path, &err))
		notice_fault(&err);
}

static void use_filter(struct app *app, int unused, enum nudge nudge)
{
	(void)unused;
	(void)nudge;
	app->menu.shows_all_files = !app->menu.shows_all_files;
}

static bool may_open(const char *name)
{
	static const char *const endings[] = { ".agb", ".gen", ".smd", ".bin", ".zip", ".7z",  ".rar",
		                               ".gz",  ".xz",  ".bz2", ".zst", ".tar", ".keys" };
	const char *ending = strrchr(name, '.');
	if (!ending || name[0] == '.')
		return false;
	for (const struct console *console = NULL; (console = console_after(console));)
		if (strcasecmp(ending, console->ending) == 0)
			return true;
	for (size_t i = 0; i < COUNT_OF(endings); i++)
		if (strcasecmp(ending, endings[i]) == 0)
			return true;
	return false;
}

static struct row *add_entry(struct page *page, const char *label, const char *name, bool is_folder)
{
	struct row *row = add_row(page, label, use_entry, is_folder, "Type a letter to jump to it.");
	snprintf(row->file, sizeof row->file, "%s", name);
	snprintf(row->value, sizeof row->value, "%s", is_folder ? "folder" : "");
	return row;
}

static void add_if_wanted(struct page *page, DIR *folder, const char *name, bool shows_all)
{
	struct stat status;
	if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
	    fstatat(dirfd(folder), name, &status, 0) != 0)
		return;
	if (S_ISDIR(status.st_mode) && (shows_all || name[0] != '.')) {
		add_entry(page, name, name, true);
	} else if (S_ISREG(status.st_mode) && (shows_all || may_open(name))) {
		struct row *row = add_entry(page, name, name, false);
		snprintf(row->value, sizeof row->value, "%lld KiB",
		         ((long long)status.st_size + KILOBYTE - 1) / KILOBYTE);
	}
}

static int folders_first(const void *left, const void *right)
{
	const struct row *a = left, *b = right;
	return a->argument != b->argument ? b->argument - a->argument : strcasecmp(a->file, b->file);
}

void browser_fill(struct page *page, struct app *app)
{
	struct menu *menu = &app->menu;
	if (!menu->folder[0] && !getcwd(menu->folder, sizeof menu->folder))
		snprintf(menu->folder, sizeof menu->folder, "/");
	size_t len = strlen(menu->folder), room = sizeof page->text / 2;
	page->title = "Open a file";
	page->is_wide = true;
	if (menu->folder[1])
		add_entry(page, "Up one folder", "..", true);

	int first = page->count;
	DIR *folder = opendir(menu->folder);
	const char *remark = folder ? "" : strerror(errno);
	for (const struct dirent *entry; folder && !*remark && (entry = readdir(folder));) {
		if (page->count < PAGE_MAX_ROWS - 1)
			add_if_wanted(page, folder, entry->d_name, menu->shows_all_files);
		else
			remark = "It has more files than can be listed; drop yours on this window.";
	}
	if (folder)
		closedir(folder);
	qsort(page->row + first, (size_t)(page->count - first), sizeof *page->row, folders_first);
	snprintf(page->text, sizeof page->text, "%s%.*s\n%s", len > room ? "..." : "", (int)room,
	         menu->folder + (len > room ? len - room : 0), remark);
	struct row *filter = add_row(page, "Show all files", use_filter, 0, NULL);
	snprintf(filter->value, sizeof filter->value, "%s", menu->shows_all_files ? "on" : "off");
}
