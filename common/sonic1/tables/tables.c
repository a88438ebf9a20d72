#include "sonic1/tables/tables.h"

#include <string.h>

#include "classic/routines.h"
#include "md/console.h"
#include "md/processor.h"

_Static_assert((int)S1_TABLE_COUNT <= (int)GAME_MAX_TABLES, "a table map has room for every table");
_Static_assert((int)S1_TABLE_WATER == (int)CLASSIC_TABLE_WATER, "the shared tables come first");

/* Shorthand for the rows. An offset that is not on record is 0. */
#define KNOWN(rev00, rev01) .known = { rev00, rev01 }

static const struct table_row rows[S1_TABLE_COUNT] = {
#define TABLE(id, text, bytes, entries, ...)                                                                 \
	{ .name = (text), .entry_size = (bytes), .count = (entries), __VA_ARGS__ },
#include "sonic1/tables/tables.def"
#undef TABLE
};

static const char *const names[S1_TABLE_COUNT] = {
#define TABLE(id, name, ...) name,
#include "sonic1/tables/tables.def"
#undef TABLE
};

static const struct release releases[] = {
	{ "REV00", "GM 00001009", 512 << 10, S1_LAYOUT_REV00, "6ddb7de1e17e7f6cdb88927bd906352030daa194" },
	{ "REV01", "GM 00004049", 512 << 10, S1_LAYOUT_REV01, "69e102855d4389c3fd1a8f3dc7d193f8eee5fe5b" },
	{ 0 },
};

const struct classic_tables s1_tables = {
	.generation = CLASSIC_SONIC1,
	.releases = { "Sonic 1", releases },
	.rows = { &md_processor, rows, S1_TABLE_COUNT },
};

bool s1_recognises(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	return classic_recognises(&s1_tables, rom, tables, err);
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	return classic_find_tables(&s1_tables, scan, rom, search, err);
}

static bool measure(struct table *table, unsigned id, const struct rom *rom, struct error *err)
{
	return table_measure(table, &rows[id], rom, err);
}

static bool explain_missing(const struct rom *rom, const char *which, struct error *err)
{
	return classic_tables_missing(&s1_tables, rom, which, err);
}

/* Our own cartridges have no code, and only the tables that their acts need. */
static bool lacks(const struct rom *rom, unsigned id)
{
	return (id >= S1_TABLE_SEGACELLS && id <= S1_TABLE_BACKDROPCOLOURS) ||
	       strncmp(md_rom_label(rom).code, CLASSIC_SAMPLE_SERIAL, strlen(CLASSIC_SAMPLE_SERIAL)) == 0;
}

const struct game_tables s1_game_tables = { names, S1_TABLE_COUNT, find, measure, explain_missing, lacks };
