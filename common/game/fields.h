/* The fields of a game's state dump, and one frame's values. See onsoku-dump(5). */
#ifndef GAME_FIELDS_H
#define GAME_FIELDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DUMP_MAX_FIELDS = 63, DUMP_MAX_SONGS = 16 };
enum { DUMP_ABSENT = INT32_MAX };
enum { DUMP_FRAME }; /* the first field of every game */

/* Where a field's value comes from, and how it is compared. */
enum dump_role {
	DUMP_ROLE_STATE,    /* a number from the game's state */
	DUMP_ROLE_SONGS,    /* a list of numbers; the value is its length */
	DUMP_ROLE_SCREEN,   /* the picture's checksum, which the tool fills in */
	DUMP_ROLE_EMULATOR, /* a number that only onsoku-ref has */
	DUMP_ROLE_TORN,     /* likewise; where it is not 0, the picture is not compared */
};

struct dump_field {
	const char *name;
	uint8_t hex_digits; /* 0 for decimal */
	uint8_t role;       /* enum dump_role */
	bool optional;      /* DUMP_ABSENT is written as `-` */
	/* If set, the value is written as this short word. Values count from 0 until it gives NULL; -1 is
	 * `-`. */
	const char *(*word)(unsigned value);
};

struct dump_layout {
	const struct dump_field *fields;
	size_t count;
	size_t default_count; /* the first so many are the columns of a dump that names none */
};

struct dump_row {
	int32_t value[DUMP_MAX_FIELDS];
	uint16_t songs[DUMP_MAX_SONGS];
};

#endif
