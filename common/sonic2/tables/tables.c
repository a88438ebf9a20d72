#include "sonic2/tables/tables.h"

#include "classic/routines.h"
#include "md/processor.h"

_Static_assert((int)S2_TABLE_COUNT <= (int)GAME_MAX_TABLES, "a table map has room for every table");
_Static_assert((int)S2_TABLE_WATER == (int)CLASSIC_TABLE_WATER, "the shared tables come first");

/* Shorthand for the rows. An offset that is not on record is 0. */
#define KNOWN(rev00, rev01, rev02) .known = { rev00, rev01, rev02 }

static const struct table_row rows[S2_TABLE_COUNT] = {
#define TABLE(id, text, bytes, entries, ...)                                                                 \
	{ .name = (text), .entry_size = (bytes), .count = (entries), __VA_ARGS__ },
#include "sonic2/tables/tables.def"
#undef TABLE
};

static const char *const names[S2_TABLE_COUNT] = {
#define TABLE(id, name, ...) name,
#include "sonic2/tables/tables.def"
#undef TABLE
};

static const struct release releases[] = {
	{ "REV00", "GM 00001051", 1 << 20, S2_LAYOUT_REV00, "14dd06fc3aa19a59a818ea1f6de150c9061b14d4" },
	{ "REV01", "GM 00001051", 1 << 20, S2_LAYOUT_REV01, "8bca5dcef1af3e00098666fd892dc1c2a76333f9" },
	{ "REV02", "GM 00001051", 1 << 20, S2_LAYOUT_REV02, "fd029225b2294b0020321abbdd01a08320539a08" },
	{ 0 },
};

const struct classic_tables s2_tables = {
	.generation = CLASSIC_SONIC2,
	.releases = { "Sonic 2", releases },
	.rows = { &md_processor, rows, S2_TABLE_COUNT },
};

bool s2_recognises(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	return classic_recognises(&s2_tables, rom, tables, err);
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	return classic_find_tables(&s2_tables, scan, rom, search, err);
}

static bool measure(struct table *table, unsigned id, const struct rom *rom, struct error *err)
{
	return table_measure(table, &rows[id], rom, err);
}

static bool explain_missing(const struct rom *rom, const char *which, struct error *err)
{
	return classic_tables_missing(&s2_tables, rom, which, err);
}

static bool lacks(const struct rom *rom, unsigned id)
{
	(void)rom;
	return id >= S2_TABLE_SEGACELLS && id <= S2_TABLE_EMERALDCOLOURS;
}

const struct game_tables s2_game_tables = { names, S2_TABLE_COUNT, find, measure, explain_missing, lacks };
