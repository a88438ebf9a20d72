/* The tables that we read from a ROM of Sonic 3 & Knuckles. */
#ifndef SONIC3_TABLES_TABLES_H
#define SONIC3_TABLES_TABLES_H

#include "classic/tables.h"

enum s3_table_id {
#define TABLE(id, ...) S3_TABLE_##id,
#include "sonic3/tables/tables.def"
#undef TABLE
	S3_TABLE_COUNT
};

/* The releases whose offsets are on record, in the order of a row's KNOWN. */
enum s3_layout { S3_LAYOUT_SONIC3, S3_LAYOUT_KNUCKLES };

/* How many colours the instructions of these tables store. */
enum { S3_SLOPE_COLOURS = 15, S3_CAVE_COLOURS = 11, S3_FIRE_COLOURS = 6 };

extern const struct classic_tables s3_tables;
extern const struct game_tables s3_game_tables;

/* As struct game has it. */
bool s3_recognises(const struct rom *rom, const struct table_map *tables, struct error *err);

#endif
