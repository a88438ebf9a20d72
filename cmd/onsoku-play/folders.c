#include "folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool folder_path(char path[PATH_MAX], enum folder folder, const char *name, struct error *err)
{
	const char *variable = folder == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME";
	const char *root = getenv(variable), *below = "";
	if (!root || root[0] != '/') {
		root = getenv("HOME");
		below = folder == FOLDER_CONFIG ? "/.config" : "/.local/share";
	}
	if (!root || !root[0])
		return error_set(err, "%s has no place: neither %s nor HOME is set", name, variable);
	return snprintf(path, PATH_MAX, "%s%s/onsoku/%s", root, below, name) < PATH_MAX ||
	       error_set(err, "%s has no place: the path of %s is too long", name, variable);
}

static bool failed_on(const char *path, struct error *err)
{
	error_from_errno(err);
	return error_prefix(err, "%s", path);
}

bool folder_prepare(const char *path, struct error *err)
{
	char folder[PATH_MAX];
	for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
		if (mkdir(folder, 0700) != 0 && errno != EEXIST)
			return failed_on(folder, err);
	}
	return true;
}

bool folder_claim_dated(char path[PATH_MAX], const char *subfolder, const char *ending, struct error *err)
{
	char date[32], name[NAME_MAX];
	time_t now = time(NULL);
	strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&now));
	for (unsigned serial = 0;; serial++) {
		snprintf(name, sizeof name, "%s/%s.%u%s", subfolder, date, serial, ending);
		if (!folder_path(path, FOLDER_DATA, name, err) || !folder_prepare(path, err))
			return false;
		int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
		if (file >= 0)
			close(file);
		if (file >= 0 || errno != EEXIST)
			return file >= 0 || failed_on(path, err);
	}
}
