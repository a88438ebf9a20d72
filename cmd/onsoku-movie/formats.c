#include "formats.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

enum { MAX_FORMATS = 16 };

struct list {
	struct format formats[MAX_FORMATS];
	size_t count;
};

static const struct format *find(const struct list *list, const char *name)
{
	for (size_t i = 0; i < list->count; i++)
		if (strcasecmp(name, list->formats[i].name) == 0)
			return &list->formats[i];
	return NULL;
}

/* Consoles may share a name, as BizHawk's do. */
static void add(struct list *list, struct format format)
{
	assert(list->count < MAX_FORMATS);
	if (!find(list, format.name))
		list->formats[list->count++] = format;
}

static struct list list_formats(const struct console *only)
{
	struct list list = { 0 };
	add(&list, (struct format){ "keys", FORMAT_KEYS, NULL });
	for (const struct console *console = NULL; (console = console_after(console));) {
		const struct console_movies *movies = console->movies;
		if (!movies || (only && console != only))
			continue;
		for (size_t i = 0; i < movies->count; i++)
			add(&list,
			    (struct format){ movies->formats[i].name, FORMAT_MOVIE, &movies->formats[i] });
		add(&list, (struct format){ movies->rom_ending, FORMAT_ROM, NULL });
	}
	add(&list, (struct format){ "bps", FORMAT_BPS, NULL });
	add(&list, (struct format){ "ips", FORMAT_IPS, NULL });
	return list;
}

bool format_named(struct format *format, const struct console *console, const char *name)
{
	struct list list = list_formats(console);
	const struct format *found = find(&list, name + (*name == '.'));
	if (found)
		*format = *found;
	return found != NULL;
}

static void append(struct format_names *names, const char *joint, const char *name)
{
	size_t len = strlen(names->text);
	snprintf(names->text + len, sizeof names->text - len, "%s%s", joint, name);
}

struct format_names format_names(const struct console *console)
{
	struct list list = list_formats(console);
	struct format_names names = { "" };
	append(&names, "", list.formats[0].name);
	for (size_t i = 1; i < list.count; i++)
		append(&names, i + 1 < list.count ? ", " : " or ", list.formats[i].name);
	return names;
}

const struct movie_format *format_of_movie(const struct console *console, const char *name, struct slice file)
{
	const char *dot = strrchr(name, '.');
	const struct movie_format *by_name = NULL;
	for (size_t i = 0; console->movies && i < console->movies->count; i++) {
		const struct movie_format *format = &console->movies->formats[i];
		if (format->claims && format->claims(file))
			return format;
		if (!format->claims && dot && strcasecmp(dot + 1, format->name) == 0)
			by_name = format;
	}
	return by_name;
}

bool format_blame_unknown(const struct console *console, struct error *err)
{
	size_t count = console->movies ? console->movies->count : 0;
	struct format_names names = { "" };
	if (count == 0)
		return false;
	append(&names, count == 1 ? "not a ." : "neither a .", console->movies->formats[0].name);
	for (size_t i = 1; i < count; i++)
		append(&names, " nor a .", console->movies->formats[i].name);
	return error_prefix(err, "is %s, and as a .keys file", names.text);
}
