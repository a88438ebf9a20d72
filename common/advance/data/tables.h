/* Where a ROM keeps each table that we read. */
#ifndef ADVANCE_DATA_TABLES_H
#define ADVANCE_DATA_TABLES_H

#include "base/rom.h"

enum adv_table_id {
#define TABLE(id, name) ADV_TABLE_##id,
#include "advance/data/tables.def"
#undef TABLE
	ADV_TABLE_COUNT
};

struct table {
	size_t at;       /* file offset */
	size_t count;    /* entries */
	const char *how; /* one word; NULL if the table was not found */
};

struct table_map {
	struct table row[ADV_TABLE_COUNT];
};

const char *adv_table_name(enum adv_table_id id);
/* Ignores letter case. ADV_TABLE_COUNT if there is no such table. */
enum adv_table_id adv_table_named(const char *name);

/* Scans `rom`, then lays the rows of the table map `map_path` (or NULL) over the result. A table that is
 * not found is no failure here, but another game is. A failure's message names `rom_path` or `map_path`
 * itself. */
bool adv_tables_find(struct table_map *tables, const struct rom *rom, const char *rom_path,
                     const char *map_path, struct error *err);

/* The last step of adv_tables_find, for a caller that has scanned by itself. */
bool adv_tables_amend(struct table_map *tables, const struct rom *rom, const char *rom_path,
                      const char *map_path, struct error *err);

/* Whether they come from the directory that rompack leaves, which lists all that the image has. */
bool adv_tables_are_packed(const struct table_map *tables);

/* Sets the error for the tables named in `which`, with the likely cause, and returns false. */
bool adv_tables_missing(const struct rom *rom, const char *which, struct error *err);

/* The first `len` bytes of a table; fails with its name if it was not found or does not fit the ROM. */
bool adv_table_bytes(const struct table_map *tables, const struct rom *rom, enum adv_table_id id, size_t len,
                     struct slice *out, struct error *err);

#endif
