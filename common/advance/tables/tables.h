/* The tables that we read from a ROM, and how a loader reaches them. */
#ifndef ADVANCE_TABLES_TABLES_H
#define ADVANCE_TABLES_TABLES_H

#include "gba/rom.h"
#include "scan/row.h"

enum adv_table_id {
#define TABLE(id, ...) ADV_TABLE_##id,
#include "advance/tables/tables.def"
#undef TABLE
	ADV_TABLE_COUNT
};

/* The releases whose offsets are on record, in the order of a row's KNOWN. */
enum adv_layout { ADV_LAYOUT_USA, ADV_LAYOUT_EUROPE };

extern const struct table_rows adv_table_rows;
extern const struct game_tables adv_game_tables;

/* As struct game has it. */
bool adv_recognises(const struct rom *rom, const struct table_map *tables, struct error *err);

static inline const struct table_row *adv_table_row(enum adv_table_id id)
{
	return &adv_table_rows.row[id];
}

static inline const char *adv_table_name(enum adv_table_id id)
{
	return adv_table_row(id)->name;
}

/* Sets the error for the tables named in `which`, with the likely cause, and returns false. */
bool adv_tables_missing(const struct rom *rom, const char *which, struct error *err);

/* The first `len` bytes of a table; fails with its name if it was not found or does not fit the ROM. */
bool adv_table_bytes(const struct table_map *tables, const struct rom *rom, enum adv_table_id id, size_t len,
                     struct slice *out, struct error *err);

#endif
