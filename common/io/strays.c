#include "io/strays.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

#include "base/array.h"
#include "base/guard.h"
#include "io/ledger.h"
#include "io/nearest.h"
#include "io/source.h"

enum {
	MAX_DEPTH = 4,
	MAX_VISITS = 1 << 17,
	MAX_NAMED = 20,
	MAX_GUESSES = 200,   /* searches for the nearest name */
	BATCH_SECONDS = 2,   /* a tool writes a folder's files no further apart than this */
	MAX_DATED = 1 << 13, /* files in a folder whose times are compared */
};

/* Every name here is relative to the folder. */
struct sought {
	char *name; /* a * stands for any stem */
	bool numbered;
};

struct strays {
	const char *dir;
	struct ledger *ledger;
	struct sought *sought;
	size_t count, room;
	const struct folder_view *views;
	stray_warning *warn;
	size_t visits, named, guesses;
};

struct file {
	const char *name;
	bool stands_alone; /* it was written later than its neighbours, and with none of them */
};

/* Without the memory for it, a name is only missing from the advice. */
static void note_sought(void *context, const char *path, bool numbered)
{
	struct strays *s = context;
	size_t len = strlen(s->dir);
	if (strncmp(path, s->dir, len) != 0)
		return;
	struct sought *grown = array_make_room(s->sought, s->count, &s->room, sizeof *grown);
	if (!grown)
		return;
	s->sought = grown;
	char *name = strdup(path + len + strspn(path + len, "/"));
	if (name)
		s->sought[s->count++] = (struct sought){ name, numbered };
}

struct strays *strays_watch(const char *dir, struct error *err)
{
	struct strays *s = calloc(1, sizeof *s);
	if (!s) {
		error_write_errno(err);
		return NULL;
	}
	s->dir = dir;
	source_watch(note_sought, s);
	return s;
}

void strays_free(struct strays *s)
{
	source_watch(NULL, NULL);
	for (size_t i = 0; i < s->count; i++)
		free(s->sought[i].name);
	free(s->sought);
	free(s);
}

static void name_stray(struct strays *s, const char *name, const char *cause, const char *instead)
{
	char text[3 * PATH_MAX];
	snprintf(text, sizeof text, "%s/%s: %s%s%s%s", s->dir, name, cause, instead[0] ? s->dir : "",
	         instead[0] ? "/" : "", instead);
	if (s->named++ < MAX_NAMED)
		s->warn(text);
}

/* Copies `pattern`, with `len` bytes of `part` for its *. */
static void fill_in(char out[PATH_MAX], const char *pattern, const char *part, size_t len)
{
	const char *star = strchr(pattern, '*');
	if (star)
		snprintf(out, PATH_MAX, "%.*s%.*s%s", (int)(star - pattern), pattern, (int)len, part,
		         star + 1);
	else
		snprintf(out, PATH_MAX, "%s", pattern);
}

static bool find_source_of_view(const struct strays *s, const char *name, char source[PATH_MAX])
{
	for (const struct folder_view *view = s->views; view && view->pattern; view++) {
		size_t before = strcspn(view->pattern, "*"), len = strlen(name);
		const char *tail = view->pattern + before + (view->pattern[before] == '*');
		if (len < before + strlen(tail) || strncasecmp(name, view->pattern, before) != 0 ||
		    strcasecmp(name + len - strlen(tail), tail) != 0)
			continue;
		fill_in(source, view->source ? view->source : "", name + before, len - before - strlen(tail));
		return true;
	}
	return false;
}

static bool lacks_number(const struct strays *s, const char *name)
{
	for (const struct sought *it = s->sought; it < s->sought + s->count; it++) {
		size_t len = strcspn(it->name, "*");
		if (it->numbered && strncasecmp(name, it->name, len) == 0 &&
		    !isdigit((unsigned char)name[len]))
			return true;
	}
	return false;
}

static bool has_sought_ending(const struct strays *s, const char *name)
{
	const char *ending = ending_in_path(name);
	for (size_t i = 0; *ending && i < s->count; i++)
		if (strcasecmp(ending, ending_in_path(s->sought[i].name)) == 0)
			return true;
	return false;
}

/* A folder is compared with the folders that were sought, and a file with the files. */
static void find_nearest(struct strays *s, const char *name, bool is_folder, struct nearest *n)
{
	nearest_begin(n, name);
	if (s->guesses++ >= MAX_GUESSES)
		return;
	const char *stem = name_in_path(name);
	for (const struct sought *it = s->sought; it < s->sought + s->count; it++) {
		char path[PATH_MAX];
		fill_in(path, it->name, stem, (size_t)(ending_in_path(name) - stem));
		if (is_folder)
			path[strcspn(path, "/")] = '\0';
		bool is_alike =
			is_folder || (*ending_in_path(it->name) && (stem > name || !strchr(it->name, '*')));
		if (is_alike && strcasecmp(path, name) != 0)
			nearest_try(n, path);
	}
}

/* Editors' backups, and Tiled's own files. */
static bool is_litter(const char *name)
{
	static const char *const endings[] = {
		".bak", ".orig", ".tiled-project", ".tiled-session", ".tsx", ".tsj", ".tx", ".tj"
	};
	for (size_t i = 0; i < COUNT_OF(endings); i++)
		if (strcasecmp(ending_in_path(name), endings[i]) == 0)
			return true;
	return name[strlen(name) - 1] == '~';
}

static void judge_unread_file(struct strays *s, struct file file)
{
	char source[PATH_MAX];
	enum ledger_state state = ledger_state_of(s->ledger, file.name);
	if (state == LEDGER_AS_WRITTEN || is_litter(file.name))
		return;
	if (find_source_of_view(s, file.name, source)) {
		char cause[80];
		snprintf(cause, sizeof cause, "%s edited, but is only a view and is not packed%s",
		         state == LEDGER_EDITED ? "was" : "may have been", source[0] ? "; edit " : "");
		if (state == LEDGER_EDITED || file.stands_alone)
			name_stray(s, file.name, cause, source);
		return;
	}
	struct nearest n;
	find_nearest(s, file.name, false, &n);
	bool is_source_like = strchr(file.name, '/') && has_sought_ending(s, n.stray);
	if (is_source_like && lacks_number(s, file.name))
		name_stray(
			s, file.name,
			"is not packed, as an entry's name must start with its number; see onsoku-folder(5)",
			"");
	else if (n.best[0])
		name_stray(s, file.name, "is not packed; the file that is read is ", n.best);
	else if (is_source_like || state == LEDGER_EDITED)
		name_stray(s, file.name, "is not packed; onsoku-folder(5) lists the files that are", "");
}

static bool starts_with_folder(const char *path, const char *folder)
{
	size_t len = strlen(folder);
	return strncasecmp(path, folder, len) == 0 && (path[len] == '/' || !path[len]);
}

/* Any other folder at the top is the user's own, unless its name is nearly right. */
static bool enters_top_folder(struct strays *s, const char *name)
{
	for (size_t i = 0; i < s->count; i++)
		if (starts_with_folder(s->sought[i].name, name))
			return true;
	for (const struct folder_view *view = s->views; view && view->pattern; view++)
		if (starts_with_folder(view->pattern, name))
			return true;
	if (ledger_has_folder(s->ledger, name))
		return true;
	struct nearest n;
	find_nearest(s, name, true, &n);
	if (n.best[0] && n.score < strlen(n.best) / 2)
		name_stray(s, name, "is not packed; the folder that is read is ", n.best);
	return false;
}

static bool stands_alone(const struct stat *status, int count, int index)
{
	bool follows_one = false;
	for (int i = 0; i < count && count <= MAX_DATED; i++) {
		double later = difftime(status[index].st_mtime, status[i].st_mtime);
		if (i == index || !S_ISREG(status[i].st_mode))
			continue;
		if (later <= BATCH_SECONDS && later >= -BATCH_SECONDS)
			return false;
		follows_one |= later > 0;
	}
	return follows_one;
}

static int is_visible(const struct dirent *entry)
{
	return entry->d_name[0] != '.';
}

/* `folder` is empty or ends with a slash. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void visit_folder(struct strays *s, const char *folder, int depth)
{
	char path[2 * PATH_MAX];
	struct dirent **entry;
	snprintf(path, sizeof path, "%s/%s", s->dir, folder);
	int count = scandir(path, &entry, is_visible, alphasort);
	if (count < 0)
		return;
	struct stat *status = calloc((size_t)count + 1, sizeof *status);
	for (int i = 0; status && i < count && s->visits++ < MAX_VISITS; i++) {
		snprintf(path, sizeof path, "%s/%s%s", s->dir, folder, entry[i]->d_name);
		if (stat(path, &status[i]) != 0)
			status[i].st_mode = 0;
	}
	for (int i = 0; status && i < count; i++) {
		char name[MAX_DEPTH * (NAME_MAX + 1) + 2];
		bool is_folder = S_ISDIR(status[i].st_mode);
		snprintf(name, sizeof name, "%s%s%s", folder, entry[i]->d_name, is_folder ? "/" : "");
		if (S_ISREG(status[i].st_mode) && !guard_has_read(&status[i]))
			judge_unread_file(s, (struct file){ name, stands_alone(status, count, i) });
		else if (is_folder && depth < MAX_DEPTH &&
		         (depth > 1 || enters_top_folder(s, entry[i]->d_name)))
			visit_folder(s, name, depth + 1);
	}
	for (int i = 0; i < count; i++)
		free(entry[i]);
	free(entry);
	free(status);
}

void strays_report(struct strays *s, const struct folder_view *views, stray_warning *warn)
{
	struct error err;
	s->views = views;
	s->warn = warn;
	s->ledger = ledger_open(s->dir, false, &err);
	if (!s->ledger) {
		warn(err.text);
		return;
	}
	visit_folder(s, "", 1);
	if (!ledger_close(s->ledger, NULL, NULL, &err))
		warn(err.text);
	if (s->named > MAX_NAMED) {
		error_write(&err, "%s: %zu more files are not packed", s->dir, s->named - MAX_NAMED);
		warn(err.text);
	}
}
