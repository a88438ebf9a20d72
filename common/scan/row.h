/* A game declares each of its tables as one row: what it is, where it is known to lie, and how it is found.
 * docs/adding-a-table.md explains the fields by example. */
#ifndef SCAN_ROW_H
#define SCAN_ROW_H

#include "game/tables.h"
#include "scan/processor.h"

enum { TABLE_MAX_LAYOUTS = 4, TABLE_MAX_LEADS = 3 };

/* A table with this many bad entries is still found, so that its loader can name them. */
enum { TABLE_MAX_DAMAGED = 3 };

typedef bool table_test(const struct rom *rom, size_t at);

/* A lead gives places at which a table may lie. The first three kinds read the game's code. Where they give a
 * place that fits, the others are not followed. */
enum table_lead_kind {
	LEAD_NONE,
	LEAD_ROUTINE,  /* the load in `pattern` is of the address `offset` bytes into the table */
	LEAD_INDIRECT, /* the load in `pattern` is of the address of a pointer to the table */
	LEAD_POOL,     /* its pointer lies `offset` bytes before a pointer to the table `value` */
	LEAD_LITERAL,  /* any pointer that is not part of a long run of them points at it */
	LEAD_POINTERS, /* `value` pointers in a row lie `offset` bytes into it */
	LEAD_MARK,     /* the 32-bit word `value`, which few other places hold, lies `offset` bytes into it */
	LEAD_NEIGHBOUR, /* the table `value` lies `offset` bytes after it; before it if negative */
};

struct table_lead {
	enum table_lead_kind kind;
	uint32_t value;
	int offset;
	const char *pattern; /* see scan/pattern.h */
	table_test *also;    /* NULL, or what must hold where the lead is, for one too weak to go by alone */
};

#define BY_ROUTINE(text)                                                                                     \
	{                                                                                                    \
		.kind = LEAD_ROUTINE, .pattern = (text)                                                      \
	}
#define BY_ROUTINE_AT(bytes, text)                                                                           \
	{                                                                                                    \
		.kind = LEAD_ROUTINE, .offset = (bytes), .pattern = (text)                                   \
	}
#define BY_ROUTINE_POINTER(text)                                                                             \
	{                                                                                                    \
		.kind = LEAD_INDIRECT, .pattern = (text)                                                     \
	}
#define BY_POOL(id, bytes)                                                                                   \
	{                                                                                                    \
		.kind = LEAD_POOL, .value = (id), .offset = (bytes)                                          \
	}
#define BY_LITERAL                                                                                           \
	{                                                                                                    \
		.kind = LEAD_LITERAL                                                                         \
	}
#define BY_POINTERS(n, bytes, test)                                                                          \
	{                                                                                                    \
		.kind = LEAD_POINTERS, .value = (n), .offset = (bytes), .also = (test)                       \
	}
#define BY_MARK(word, bytes)                                                                                 \
	{                                                                                                    \
		.kind = LEAD_MARK, .value = (word), .offset = (bytes)                                        \
	}
#define LIES_AFTER(id, bytes)                                                                                \
	{                                                                                                    \
		.kind = LEAD_NEIGHBOUR, .value = (id), .offset = -(bytes)                                    \
	}
#define LIES_BEFORE(id, bytes)                                                                               \
	{                                                                                                    \
		.kind = LEAD_NEIGHBOUR, .value = (id), .offset = (bytes)                                     \
	}

struct table_row {
	const char *name; /* in a table map; up to 23 letters */
	size_t entry_size, count;
	uint32_t known[TABLE_MAX_LAYOUTS]; /* its file offset in each of the game's layouts, or 0 */
	struct table_lead lead[TABLE_MAX_LEADS];

	/* The rest is optional. A place must pass `range` and `fits`, whichever lead gave it. */
	struct table_range {
		size_t count; /* its first so many 16-bit numbers, but for a few damaged ones */
		uint16_t low, high;
	} range;
	table_test *fits;
	/* For a table whose length varies: its entries, or 0 to take `count`. */
	size_t (*measure)(const struct rom *rom, size_t at);
	size_t least_count; /* the entries that must lie inside the ROM, if fewer than `count` */
	/* Of several places the one closest to this table wins; it is the row's number plus 1. */
	unsigned near;

	/* A plain table holds only numbers, and is extracted and packed as text. */
	struct table_plain {
		unsigned width;   /* of a number, in bytes; 0 if the table is not plain */
		unsigned columns; /* numbers that belong on one line */
		size_t own_size;  /* the bytes that may be rewritten, if the rest belongs to other tables */
	} plain;
};

#define NEAR_TABLE(id) ((id) + 1)

/* All of a game's rows, by its numbers for them. */
struct table_rows {
	const struct processor *processor;
	const struct table_row *row;
	size_t count;
};

/* Ignores letter case. `rows->count` if there is no such table. */
unsigned table_named(const struct table_rows *rows, const char *name);

/* The bytes that must lie inside the ROM. */
size_t table_least_size(const struct table_row *row);

/* The entries of such a table, if it lay at `at`. */
size_t table_count_at(const struct table_row *row, const struct rom *rom, size_t at);

/* The bytes of a table that was found. */
size_t table_size(const struct table_row *row, const struct table *table);

/* Checks a row of a user's map, and counts its entries where `count` is 0. */
bool table_measure(struct table *table, const struct table_row *row, const struct rom *rom,
                   struct error *err);

#endif
