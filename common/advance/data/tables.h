/* Where a ROM keeps each table that we read. */
#ifndef ADVANCE_DATA_TABLES_H
#define ADVANCE_DATA_TABLES_H

#include "game/tables.h"
#include "gba/rom.h"

enum adv_table_id {
#define TABLE(id, name) ADV_TABLE_##id,
#include "advance/data/tables.def"
#undef TABLE
	ADV_TABLE_COUNT
};

extern const struct game_tables adv_game_tables;
/* As struct game has it. */
bool adv_recognises(const struct rom *rom, const struct table_map *tables, struct error *err);

const char *adv_table_name(enum adv_table_id id);
/* Ignores letter case. ADV_TABLE_COUNT if there is no such table. */
enum adv_table_id adv_table_named(const char *name);

/* Whether they come from the directory that rompack leaves, which lists all that the image has. */
bool adv_tables_are_packed(const struct table_map *tables);

/* Sets the error for the tables named in `which`, with the likely cause, and returns false. */
bool adv_tables_missing(const struct rom *rom, const char *which, struct error *err);

/* The first `len` bytes of a table; fails with its name if it was not found or does not fit the ROM. */
bool adv_table_bytes(const struct table_map *tables, const struct rom *rom, enum adv_table_id id, size_t len,
                     struct slice *out, struct error *err);

#endif
