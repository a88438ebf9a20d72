#include "io/source.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool find_in_any_case(char *path)
{
	char *slash = strrchr(path, '/');
	*slash = '\0';
	DIR *folder = opendir(path);
	*slash = '/';
	if (!folder)
		return false;
	const struct dirent *entry;
	while ((entry = readdir(folder)) && strcasecmp(entry->d_name, slash + 1) != 0)
		continue;
	if (entry)
		memcpy(slash + 1, entry->d_name, strlen(slash + 1));
	closedir(folder);
	return entry;
}

static source_watcher *watcher;
static void *watcher_context;

void source_watch(source_watcher *new_watcher, void *context)
{
	watcher = new_watcher;
	watcher_context = context;
}

void source_announce(const char *folder, const char *ending, bool numbered)
{
	char path[PATH_MAX + NAME_MAX];
	snprintf(path, sizeof path, "%s/*%s", folder, ending);
	if (watcher)
		watcher(watcher_context, path, numbered);
}

bool source_exists_misnamed(char path[PATH_MAX], const char *start, const char *end)
{
	struct stat status;
	snprintf(path, PATH_MAX, "%s%s", start, end);
	return stat(path, &status) == 0 || errno != ENOENT || find_in_any_case(path);
}

bool source_exists(char path[PATH_MAX], const char *start, const char *end)
{
	bool exists = source_exists_misnamed(path, start, end);
	if (watcher)
		watcher(watcher_context, path, false);
	return exists;
}

bool source_palette_exists(char path[PATH_MAX], const char *start, const char *end)
{
	char other[NAME_MAX];
	snprintf(other, sizeof other, "%.*s.pal", (int)(strlen(end) - strlen(".gpl")), end);
	return source_exists(path, start, end) || source_exists_misnamed(path, start, other) ||
	       source_exists_misnamed(path, start, end);
}

/* Cuts the ending off `path`. False if it is no entry. */
static bool take_stem(char *path, const char *const *endings)
{
	struct stat status;
	if (!endings)
		return stat(path, &status) != 0 || S_ISDIR(status.st_mode);
	char *dot = strrchr(path, '.');
	while (dot && *endings && strcasecmp(dot, *endings) != 0)
		endings++;
	if (dot && *endings)
		*dot = '\0';
	return dot && *endings;
}

static bool add_entry(struct listing *listing, const char *folder, const char *name,
                      const char *const *endings, struct error *err)
{
	char path[PATH_MAX + NAME_MAX + 2];
	snprintf(path, sizeof path, "%s/%s", folder, name);
	if (!isdigit((unsigned char)name[0]) || !take_stem(path, endings))
		return true;
	unsigned long number = strtoul(name, NULL, 10);
	if (number >= listing->limit)
		return error_set(err, "%s/%s: the last number is %zu", folder, name, listing->limit - 1);
	if (listing->path[number])
		return (endings && strcasecmp(path, listing->path[number]) == 0) ||
		       error_set(err, "%s/%s: %s has the same number", folder, name, listing->path[number]);
	listing->path[number] = strdup(path);
	if (number >= listing->count)
		listing->count = number + 1;
	return listing->path[number] || error_from_errno(err);
}

bool listing_read(struct listing *listing, const char *dir, const char *subfolder, const char *const *endings,
                  size_t limit, struct error *err)
{
	char folder[PATH_MAX];
	*listing = (struct listing){ .path = calloc(limit + 1, sizeof *listing->path), .limit = limit };
	if (!listing->path)
		return error_from_errno(err);
	if (!source_exists(folder, dir, subfolder))
		return true;
	source_announce(folder, endings ? endings[0] : "", true);
	struct dirent **names;
	int count = scandir(folder, &names, NULL, alphasort);
	if (count < 0) {
		error_from_errno(err);
		return error_prefix(err, "%s", folder);
	}
	bool ok = true;
	for (int i = 0; i < count; i++) {
		ok = ok && add_entry(listing, folder, names[i]->d_name, endings, err);
		free(names[i]);
	}
	free(names);
	return ok;
}

void listing_free(struct listing *listing)
{
	for (size_t i = 0; i < listing->count; i++)
		free(listing->path[i]);
	free(listing->path);
	*listing = (struct listing){ 0 };
}
