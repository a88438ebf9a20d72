/* A state dump: one row of fields for each frame. See onsoku-dump(5). */
#ifndef IO_DUMP_H
#define IO_DUMP_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "game/fields.h"

/* A set of fields is a mask of these bits. */
#define DUMP_BIT(field) (UINT64_C(1) << (field))
/* All the fields, and those that need no emulator. */
uint64_t dump_all_fields(const struct dump_layout *layout);
uint64_t dump_sim_fields(const struct dump_layout *layout);

enum { DUMP_MAX_COLUMNS = 64, DUMP_CELL_SIZE = DUMP_MAX_SONGS * sizeof "65535" };

struct dump_columns {
	const struct dump_layout *layout;
	size_t count;
	uint8_t field[DUMP_MAX_COLUMNS]; /* places in the layout */
	uint64_t set;
	uint64_t decimal; /* those of `set` that are known to be plain numbers, which are written faster */
};

/* Both give the place of a field, or -1. Letter case is ignored. */
int dump_field_named(const struct dump_layout *layout, const char *name, size_t len);
int dump_field_with(const struct dump_layout *layout, enum dump_role role);

/* Parses the value of -f, where `default` and `all` stand for several; NULL is `default`.
 * `available` is the set of fields that the program has. */
bool dump_parse_columns(struct dump_columns *columns, const struct dump_layout *layout, const char *list,
                        uint64_t available, struct error *err);

/* Writes one cell's text, with no NUL, into at least DUMP_CELL_SIZE bytes. Returns its end. */
char *dump_format_cell(char *out, const struct dump_layout *layout, const struct dump_row *row, int field);

/* The same for a whole row without its newline, into at least DUMP_ROW_SIZE bytes. */
enum { DUMP_ROW_SIZE = DUMP_MAX_COLUMNS * DUMP_CELL_SIZE };
char *dump_format_row(char *out, const struct dump_columns *columns, const struct dump_row *row);
char *dump_format_header(char *out, const struct dump_columns *columns);

/* Both return false once the stream has failed. */
bool dump_write_header(FILE *out, const struct dump_columns *columns);
bool dump_write_row(FILE *out, const struct dump_columns *columns, const struct dump_row *row);

/* One line of a frame's task list; `position` counts from 1. `detail` is a third column, or NULL. */
void dump_write_task(FILE *out, size_t position, unsigned priority, const char *detail);

#endif
