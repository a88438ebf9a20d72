/* What the three games' tables have in common: the first rows, and how a ROM is told to be one of them. */
#ifndef CLASSIC_TABLES_H
#define CLASSIC_TABLES_H

#include "scan/release.h"

/* Each game's tables.def starts with these, in this order. */
enum classic_table_id {
	CLASSIC_TABLE_LEVELHEADERS,
	CLASSIC_TABLE_LAYOUTS,
	CLASSIC_TABLE_COLLISION,
	CLASSIC_TABLE_HEIGHTS,
	CLASSIC_TABLE_WIDTHS,
	CLASSIC_TABLE_ANGLES,
	CLASSIC_TABLE_STARTS,
	CLASSIC_TABLE_BOUNDS,
	CLASSIC_TABLE_OBJECTS,
	CLASSIC_TABLE_OBJECTCODE,
	CLASSIC_TABLE_LOADCUES,
	CLASSIC_TABLE_PALETTES,
	CLASSIC_TABLE_WATER,
	CLASSIC_SHARED_TABLES
};

/* Of our own cartridges in Sonic 1's formats. */
#define CLASSIC_SAMPLE_SERIAL "GM ONSOKU-1"

enum classic_generation { CLASSIC_SONIC1 = 1, CLASSIC_SONIC2, CLASSIC_SONIC3 };

struct classic_tables {
	enum classic_generation generation;
	struct releases releases;
	struct table_rows rows;
};

/* These three do the work of the functions of struct game_tables and struct game. */
bool classic_find_tables(const struct classic_tables *game, struct table_scan *scan, const struct rom *rom,
                         enum table_search search, struct error *err);
bool classic_tables_missing(const struct classic_tables *game, const struct rom *rom, const char *which,
                            struct error *err);
bool classic_recognises(const struct classic_tables *game, const struct rom *rom,
                        const struct table_map *tables, struct error *err);

/* The first `len` bytes of a table; fails with its name if it was not found or does not fit the ROM. */
bool classic_table_bytes(const struct classic_tables *game, const struct table_map *tables,
                         const struct rom *rom, unsigned id, size_t len, struct slice *out,
                         struct error *err);

/* Whether the header is that of Sonic & Knuckles, alone or with a cartridge locked on. */
bool classic_is_knuckles(const struct rom *rom);

#endif
