/* The tables that we read from a ROM of Sonic 2. */
#ifndef SONIC2_TABLES_TABLES_H
#define SONIC2_TABLES_TABLES_H

#include "classic/tables.h"

enum s2_table_id {
#define TABLE(id, ...) S2_TABLE_##id,
#include "sonic2/tables/tables.def"
#undef TABLE
	S2_TABLE_COUNT
};

/* The releases whose offsets are on record, in the order of a row's KNOWN. */
enum s2_layout { S2_LAYOUT_REV00, S2_LAYOUT_REV01, S2_LAYOUT_REV02 };

extern const struct classic_tables s2_tables;
extern const struct game_tables s2_game_tables;

/* As struct game has it. */
bool s2_recognises(const struct rom *rom, const struct table_map *tables, struct error *err);

#endif
