/* What onsoku-movie can write: a .keys file, each console's movies and baked ROM, and a patch. */
#ifndef MOVIE_FORMATS_H
#define MOVIE_FORMATS_H

#include "io/movie.h"

enum format_kind { FORMAT_KEYS, FORMAT_MOVIE, FORMAT_ROM, FORMAT_BPS, FORMAT_IPS };

struct format {
	const char *name;
	enum format_kind kind;
	const struct movie_format *movie; /* of FORMAT_MOVIE */
};

struct format_names {
	char text[128];
};

/* In both, a `console` of NULL stands for all. `name` may have any letter case, and a dot in front. */
bool format_named(struct format *format, const struct console *console, const char *name);
/* "keys, bk2 or bps" */
struct format_names format_names(const struct console *console);

/* The console's movie format that the file has, by its bytes or else by its name; or NULL. */
const struct movie_format *format_of_movie(const struct console *console, const char *name,
                                           struct slice file);
/* Puts in front of the error that a file is in none of the console's movie formats. Returns false. */
bool format_blame_unknown(const struct console *console, struct error *err);

#endif
