/* The tables that we read from a ROM of Sonic 1. */
#ifndef SONIC1_TABLES_TABLES_H
#define SONIC1_TABLES_TABLES_H

#include "classic/tables.h"

enum s1_table_id {
#define TABLE(id, ...) S1_TABLE_##id,
#include "sonic1/tables/tables.def"
#undef TABLE
	S1_TABLE_COUNT
};

/* The releases whose offsets are on record, in the order of a row's KNOWN. */
enum s1_layout { S1_LAYOUT_REV00, S1_LAYOUT_REV01 };

extern const struct classic_tables s1_tables;
extern const struct game_tables s1_game_tables;

/* As struct game has it. */
bool s1_recognises(const struct rom *rom, const struct table_map *tables, struct error *err);

#endif
