/* A table map: where a ROM keeps its tables, one a line. See onsoku-map(5). */
#ifndef IO_TABLEMAP_H
#define IO_TABLEMAP_H

#include <stdio.h>

#include "game/console.h"
#include "io/lines.h"

struct tablemap_row {
	const char *name; /* when read, it lasts until the next line is */
	size_t at;
	size_t count; /* 0 if the line leaves it out */
};

enum read_result tablemap_next(struct lines *in, const struct console *console, struct tablemap_row *row,
                               struct error *err);

void tablemap_write(FILE *out, const struct tablemap_row *row, const char *how);

#endif
