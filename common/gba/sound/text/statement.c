/* Cuts the lines of songs and voices into words, and finds the files that words name. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gba/sound/text/packer.h"

#define BLANKS " \t\v\f"

/* Whether the # at `end` is meant as a sharp, as in c#5, c5# or c5:12#, and not as the start of a comment. */
static bool is_sharp(const char *word, const char *end)
{
	const char *start = end;
	while (start > word && !strchr("+=", start[-1]))
		start--;
	if (end > word && strchr("abcdefgABCDEFG", end[-1]) &&
	    isdigit((unsigned char)end[1 + (end[1] == '-')]))
		return true;
	char name[sizeof "cs-1"];
	size_t len = strcspn(start, ":#");
	if (len >= sizeof name || !isalpha((unsigned char)*start) || isalpha((unsigned char)end[1]))
		return false;
	snprintf(name, sizeof name, "%.*s", (int)len, start);
	return mp2k_parse_key(name, &(uint8_t){ 0 });
}

bool mp2k_split(const struct lines *in, char **text, bool semicolons, struct mp2k_statement *out,
                struct error *err)
{
	const char *word_ends = semicolons ? BLANKS "#;" : BLANKS "#";
	char *at = *text;
	char stop = ' ';
	out->count = 0;
	while (stop && strchr(BLANKS, stop)) {
		char *word = at + strspn(at, BLANKS);
		char *quote = *word == '"' ? strchr(word + 1, '"') : NULL;
		at = quote ? quote : word + strcspn(word, word_ends);
		if (*at == '#' && is_sharp(word, at))
			return lines_fail(in, err, "# begins a comment; a sharp is written as in cs4");
		stop = *at;
		if (quote) {
			stop = ' ';
			word++;
		}
		if (at > word && out->count == MP2K_MAX_WORDS)
			return lines_fail(in, err, "has more than %d words", MP2K_MAX_WORDS);
		if (at > word)
			out->word[out->count++] = word;
		*at++ = '\0';
	}
	out->word[out->count] = NULL;
	*text = stop == ';' ? at : NULL;
	return true;
}

static size_t stem_length(const char *name)
{
	return (size_t)(strrchr(name, '.') - name);
}

static int compare_stem(const char *stem, size_t len, const struct mp2k_file *file)
{
	size_t other = stem_length(file->name);
	int order = strncasecmp(stem, file->name, len < other ? len : other);
	return order ? order : (len > other) - (len < other);
}

static int by_stem(const void *left, const void *right)
{
	const struct mp2k_file *a = left, *b = right;
	int order = compare_stem(a->name, stem_length(a->name), b);
	return order ? order : strcmp(a->name, b->name);
}

void mp2k_sort_files(struct mp2k_files *files)
{
	qsort(files->sorted, files->count, sizeof *files->sorted, by_stem);
}

/* Of files whose names differ only in letter case, the one that is spelt just so wins. */
static uint32_t find_stem(const struct mp2k_files *files, const char *stem)
{
	size_t len = strlen(stem), low = 0, high = files->count;
	while (low < high) {
		size_t middle = (low + high) / 2;
		if (compare_stem(stem, len, &files->sorted[middle]) > 0)
			low = middle + 1;
		else
			high = middle;
	}
	uint32_t found = 0;
	for (const struct mp2k_file *file = files->sorted + low;
	     file < files->sorted + files->count && compare_stem(stem, len, file) == 0; file++)
		if (!found || strncmp(stem, file->name, len) == 0)
			found = files->at[file->index];
	return found;
}

uint32_t mp2k_find_file(const struct mp2k_files *files, char *const *words, size_t *count,
                        char stem[NAME_MAX + 1])
{
	size_t len = 0;
	for (size_t i = 0; i < *count && len < NAME_MAX; i++)
		len += (size_t)snprintf(stem + len, NAME_MAX + 1 - len, "%s%s", i ? " " : "", words[i]);
	uint32_t found = find_stem(files, stem);
	if (!found && (found = find_stem(files, words[0])))
		*count = 1;
	return found;
}
