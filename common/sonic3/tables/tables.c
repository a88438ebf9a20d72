#include "sonic3/tables/tables.h"

#include "classic/routines.h"
#include "md/bytes.h"
#include "md/console.h"
#include "md/processor.h"

_Static_assert((int)S3_TABLE_COUNT <= (int)GAME_MAX_TABLES, "a table map has room for every table");
_Static_assert((int)S3_TABLE_WATER == (int)CLASSIC_TABLE_WATER, "the shared tables come first");

/* Shorthand for the rows. An offset that is not on record is 0. */
#define KNOWN(sonic3, knuckles) .known = { sonic3, knuckles }

enum { MOVE_SIZE = 6 };

static bool has_word(const struct rom *rom, size_t at, uint16_t word)
{
	return rom_holds(rom, at, 2) && be16(rom->bytes + at) == word;
}

/* Moves of two colours to (a1)+, and a last one of one or two to (a1). */
static bool stores_colours(const struct rom *rom, size_t at, size_t count)
{
	enum { MOVE_ON = 0x22FC, MOVE_LONG = 0x22BC, MOVE_WORD = 0x32BC };
	for (; count > 2; count -= 2, at += MOVE_SIZE)
		if (!has_word(rom, at, MOVE_ON))
			return false;
	return has_word(rom, at, count == 2 ? MOVE_LONG : MOVE_WORD);
}

static bool is_slope(const struct rom *rom, size_t at)
{
	return stores_colours(rom, at, S3_SLOPE_COLOURS);
}

/* The first act has as many. The second's follow those for its open air. */
static bool is_cave(const struct rom *rom, size_t at)
{
	enum { OPEN_AIR_BEFORE = 0x30, OPEN_AIR_COLOURS = 10 };
	return stores_colours(rom, at, S3_CAVE_COLOURS) &&
	       stores_colours(rom, at - OPEN_AIR_BEFORE, OPEN_AIR_COLOURS);
}

/* They are stored twice: take the place where a long number is moved next. */
static bool is_fire(const struct rom *rom, size_t at)
{
	return stores_colours(rom, at, S3_FIRE_COLOURS) &&
	       has_word(rom, at + (size_t)S3_FIRE_COLOURS / 2 * MOVE_SIZE, 0x21FC);
}

static bool is_moved_word(const struct rom *rom, size_t at)
{
	return has_word(rom, at - 2, 0x31FC);
}

static bool is_stored_word(const struct rom *rom, size_t at)
{
	return has_word(rom, at - 2, 0x3AFC); /* to (a5)+ */
}

static bool starts_with_lea(const struct rom *rom, size_t at)
{
	return has_word(rom, at, 0x43FA);
}

static const struct table_row rows[S3_TABLE_COUNT] = {
#define TABLE(id, text, bytes, entries, ...)                                                                 \
	{ .name = (text), .entry_size = (bytes), .count = (entries), __VA_ARGS__ },
#include "sonic3/tables/tables.def"
#undef TABLE
};

static const char *const names[S3_TABLE_COUNT] = {
#define TABLE(id, name, ...) name,
#include "sonic3/tables/tables.def"
#undef TABLE
};

enum { CARTRIDGE_SIZE = 2 << 20 };

static const struct release releases[] = {
	{ "Sonic 3 alone", "GM MK-1079", CARTRIDGE_SIZE, S3_LAYOUT_SONIC3,
	  "75e9c4705259d84112b3e697a6c00a0813d47d71" },
	{ "Sonic & Knuckles alone", "GM MK-1563", CARTRIDGE_SIZE, S3_LAYOUT_KNUCKLES,
	  "88d6499d874dcb5721ff58d76fe1b9af811192e3" },
	{ "locked on", "GM MK-1563", 4 << 20, S3_LAYOUT_KNUCKLES,
	  "cfbf98c36c776677290a872547ac47c53d2761d6" },
	{ 0 },
};

/* A cartridge that is locked on has the same routines, but they never run, and their addresses are wrong
 * there. */
static size_t find_loads(const struct rom *rom, size_t from, size_t to, struct address_load *loads)
{
	return md_find_loads(rom, from, classic_is_knuckles(rom) && to > CARTRIDGE_SIZE ? CARTRIDGE_SIZE : to,
	                     loads);
}

static const struct processor processor = {
	.big_endian = true,
	.pointer_alignment = 2,
	.lowest_target = MD_HEADER_END,
	.forms = md_forms,
	.find_loads = find_loads,
};

const struct classic_tables s3_tables = {
	.generation = CLASSIC_SONIC3,
	.releases = { "Sonic 3 & Knuckles", releases },
	.rows = { &processor, rows, S3_TABLE_COUNT },
};

bool s3_recognises(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	return classic_recognises(&s3_tables, rom, tables, err);
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	return classic_find_tables(&s3_tables, scan, rom, search, err);
}

static bool measure(struct table *table, unsigned id, const struct rom *rom, struct error *err)
{
	return table_measure(table, &rows[id], rom, err);
}

static bool explain_missing(const struct rom *rom, const char *which, struct error *err)
{
	return classic_tables_missing(&s3_tables, rom, which, err);
}

/* Knuckles can be played only in Sonic & Knuckles, which has Tails and Sonic 3's title only when locked on.
 */
static bool lacks(const struct rom *rom, unsigned id)
{
	if (id >= S3_TABLE_OPENING)
		return id != S3_TABLE_LATEOBJECTCODE || !classic_is_knuckles(rom);
	if (id == S3_TABLE_SONGS || id == S3_TABLE_EFFECTS)
		return classic_is_knuckles(rom); /* they are compressed with the sound driver */
	if (id == S3_TABLE_TAILSTILES || (id >= S3_TABLE_TAILMAPPINGS && id <= S3_TABLE_TAILTILES))
		return classic_is_knuckles(rom) && rom->size <= CARTRIDGE_SIZE;
	if (classic_is_knuckles(rom))
		return id >= S3_TABLE_TITLECELLS && id <= S3_TABLE_TITLECOLOURS;
	return id >= S3_TABLE_KNUCKLESMAPPINGS && id <= S3_TABLE_KNUCKLESSCRIPTS;
}

const struct game_tables s3_game_tables = { names, S3_TABLE_COUNT, find, measure, explain_missing, lacks };
