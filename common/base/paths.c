#include "base/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *input_name(const char *path)
{
	return strcmp(path, "-") == 0 ? "standard input" : path;
}

const char *output_name(const char *path)
{
	return strcmp(path, "-") == 0 ? "standard output" : path;
}

static bool find_near_us(char path[PATH_MAX], const char *folder, const char *name)
{
	char self[PATH_MAX];
	char guess[2 * PATH_MAX];
	if (!realpath("/proc/self/exe", self))
		return false;
	*strrchr(self, '/') = '\0';
	snprintf(guess, sizeof guess, "%s/%s/%s", self, folder, name);
	return realpath(guess, path) != NULL;
}

bool path_of_data(char path[PATH_MAX], const char *name, struct error *err)
{
	return find_near_us(path, "../share/onsoku", name) || find_near_us(path, "..", name) ||
	       error_set(err, "%s is not in share/onsoku, beside the folder that holds this program", name);
}

bool path_of_tool(char path[PATH_MAX], const char *name, struct error *err)
{
	return find_near_us(path, "../bin", name) || find_near_us(path, ".", name) ||
	       error_set(err, "%s is not in the folder that holds this program", name);
}
