/* A state dump: one row of fields for each frame. See onsoku-dump(5). */
#ifndef IO_DUMP_H
#define IO_DUMP_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum dump_field {
	DUMP_FRAME,
	DUMP_KEYS,
	DUMP_X,
	DUMP_Y,
	DUMP_VX,
	DUMP_VY,
	DUMP_SPEED,
	DUMP_ANGLE,
	DUMP_FLAGS,
	DUMP_STATE,
	DUMP_ANIM,
	DUMP_VARIANT,
	DUMP_LAYER,
	DUMP_CAMX,
	DUMP_CAMY,
	DUMP_RINGS,
	DUMP_LIVES,
	DUMP_SCORE,
	DUMP_TIME,
	DUMP_RNG,
	DUMP_TASKS, /* the last of the default columns */
	DUMP_SCREEN,
	DUMP_SONGS,
	DUMP_LAG,
	DUMP_TORN,
	DUMP_X2, /* from here on the follower's, all 0 without one */
	DUMP_Y2,
	DUMP_VX2,
	DUMP_VY2,
	DUMP_SPEED2,
	DUMP_FLAGS2,
	DUMP_STATE2,
	DUMP_FIELD_COUNT
};

enum { DUMP_MAX_SONGS = 16 };

struct dump_row {
	int32_t value[DUMP_FIELD_COUNT]; /* for DUMP_SONGS, how many of `songs` are set */
	uint16_t songs[DUMP_MAX_SONGS];
};

/* A set of fields is a mask of these bits. */
#define DUMP_BIT(field) (UINT64_C(1) << (field))
#define DUMP_ALL_FIELDS (DUMP_BIT(DUMP_FIELD_COUNT) - 1)
#define DUMP_SIM_FIELDS (DUMP_ALL_FIELDS & ~(DUMP_BIT(DUMP_LAG) | DUMP_BIT(DUMP_TORN)))

enum { DUMP_MAX_COLUMNS = 64, DUMP_CELL_SIZE = DUMP_MAX_SONGS * sizeof "65535" };

struct dump_columns {
	size_t count;
	uint8_t field[DUMP_MAX_COLUMNS]; /* enum dump_field */
	uint64_t set;
};

const char *dump_field_name(enum dump_field field);
/* DUMP_FIELD_COUNT if there is none of that name. Letter case is ignored. */
enum dump_field dump_field_named(const char *name, size_t len);
/* How many hexadecimal digits the field has; 0 for a decimal one. */
int dump_hex_digits(enum dump_field field);

/* Parses the value of -f, where `default` and `all` stand for several; NULL is `default`.
 * `available` is the set of fields that the program has. */
bool dump_parse_columns(struct dump_columns *columns, const char *list, uint64_t available,
                        struct error *err);

/* Writes one cell's text, with no NUL, into at least DUMP_CELL_SIZE bytes. Returns its end. */
char *dump_format_cell(char *out, const struct dump_row *row, enum dump_field field);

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
