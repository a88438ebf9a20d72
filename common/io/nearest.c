#include "io/nearest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"

enum { LONGEST_PATH = 160, NEAR = 3 /* letters put in, left out or changed */ };

static const struct {
	const char *ours, *others[10];
} formats[] = {
	{ ".png", { ".bmp", ".gif", ".jpg", ".jpeg", ".webp", ".tga", ".xcf", ".psd", ".ase", ".aseprite" } },
	{ ".gpl", { ".pal", ".act" } },
	{ ".tmj", { ".tmx" } },
	{ ".wav", { ".flac", ".ogg", ".mp3", ".aif", ".aiff" } },
	{ ".song", { ".mid", ".midi" } },
};

const char *name_in_path(const char *path)
{
	const char *slash = strrchr(path, '/');
	return slash ? slash + 1 : path;
}

const char *ending_in_path(const char *path)
{
	const char *dot = strrchr(name_in_path(path), '.');
	return dot ? dot : path + strlen(path);
}

bool path_has_ending(const char *path, const char *ending)
{
	return strcasecmp(ending_in_path(path), ending) == 0;
}

void nearest_begin(struct nearest *n, const char *stray)
{
	const char *ending = ending_in_path(stray), *ours = ending;
	for (size_t i = 0; i < COUNT_OF(formats); i++)
		for (size_t k = 0; k < COUNT_OF(formats[i].others) && formats[i].others[k]; k++)
			if (strcasecmp(ending, formats[i].others[k]) == 0)
				ours = formats[i].ours;
	*n = (struct nearest){ .score = UINT_MAX };
	snprintf(n->stray, sizeof n->stray, "%.*s%s", (int)(ending - stray), stray, ours);
}

static unsigned least(unsigned a, unsigned b)
{
	return a < b ? a : b;
}

/* Levenshtein's distance. */
static unsigned distance(const char *a, const char *b)
{
	size_t len = strlen(b);
	unsigned row[LONGEST_PATH + 1];
	if (len > LONGEST_PATH || strlen(a) > LONGEST_PATH)
		return LONGEST_PATH;
	for (unsigned i = 0; i <= len; i++)
		row[i] = i;
	for (; *a; a++) {
		unsigned diagonal = row[0]++;
		for (size_t i = 1; i <= len; i++) {
			unsigned changed =
				diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[i - 1]));
			diagonal = row[i];
			row[i] = least(changed, least(row[i], row[i - 1]) + 1);
		}
	}
	return row[len];
}

/* As "Copy of map.tmj" and "map.tmj.txt" do for "map.tmj" in their folder. */
static bool holds_stem(const char *stray, const char *path)
{
	const char *name = name_in_path(stray), *stem = name_in_path(path);
	size_t len = (size_t)(ending_in_path(path) - stem);
	if (name - stray != stem - path || strncasecmp(stray, path, (size_t)(stem - path)) != 0)
		return false;
	for (const char *at = name; *at; at++)
		if ((at == name || !isalnum((unsigned char)at[-1])) && strncasecmp(at, stem, len) == 0)
			return true;
	return false;
}

/* A name that is right but for its folder counts only at the top, where an editor may save by default. */
void nearest_try(struct nearest *n, const char *path)
{
	unsigned score = distance(n->stray, path);
	if (score > NEAR && !holds_stem(n->stray, path) && strcasecmp(n->stray, name_in_path(path)) != 0)
		return;
	if (score < n->score) {
		n->score = score;
		snprintf(n->best, sizeof n->best, "%s", path);
	}
}
