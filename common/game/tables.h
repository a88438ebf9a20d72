/* The part of a game that finds its tables in a ROM. */
#ifndef GAME_TABLES_H
#define GAME_TABLES_H

#include "base/rom.h"

enum { GAME_MAX_TABLES = 192, TABLE_MAX_PLACES = 16 };

struct table {
	size_t at;       /* file offset */
	size_t count;    /* entries */
	const char *how; /* one word; NULL if the table was not found */
};

/* By the game's own numbers for its tables. */
struct table_map {
	struct table row[GAME_MAX_TABLES];
};

/* Why one of several places won, strongest reason first. */
enum table_reason {
	TABLE_POINTED_AT, /* the ROM holds a pointer to it and none to the runner-up */
	TABLE_NEAREST,    /* to the table `near`, so it is of the same game */
	TABLE_FIRST,
};

struct table_choice {
	size_t places; /* that fit, up to TABLE_MAX_PLACES; the rest is set if there are two or more */
	size_t runner_up;
	enum table_reason reason;
	unsigned near;
};

enum table_search {
	TABLES_QUICKLY,     /* takes the ROM's checksum only if the shapes leave a doubt */
	TABLES_BY_CHECKSUM, /* a known release's tables are those on record */
	TABLES_BY_SHAPE,    /* names the release, but uses nothing that is on record for it */
};

struct table_scan {
	struct table_map tables;
	struct table_choice choice[GAME_MAX_TABLES];
	/* Empty where the checksum was not taken, and where it is not known. */
	char sha1[ROM_SHA1_TEXT_SIZE], release[96];
};

struct game_tables {
	const char *const *names; /* as a table map has them */
	size_t count;
	/* `scan` starts as zeros. A table that is not found is no failure. */
	bool (*find)(struct table_scan *scan, const struct rom *rom, enum table_search search,
	             struct error *err);
	/* Checks a row of a user's map, and counts its entries where `count` is 0. NULL takes any row. */
	bool (*measure)(struct table *table, unsigned id, const struct rom *rom, struct error *err);
	/* Sets the error for the missing tables named in `which`, with the likely cause, and returns false.
	 * It may be NULL. */
	bool (*explain_missing)(const struct rom *rom, const char *which, struct error *err);
	/* Whether a table is no part of this ROM's release, so that its absence is no fault. It may be NULL.
	 */
	bool (*lacks)(const struct rom *rom, unsigned id);
};

#endif
