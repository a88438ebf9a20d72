#include "advance/tables/tables.h"

#include "advance/tables/releases.h"
#include "scan/directory.h"

static const char *const names[ADV_TABLE_COUNT] = {
#define TABLE(id, name, ...) name,
#include "advance/tables/tables.def"
#undef TABLE
};

/* Other games share the sound driver and the sine table, and the sequels the sprite formats as well. */
bool adv_recognises(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	struct rom_label label = gba_rom_label(rom);
	const char *related = adv_related_game(label.code);
	if (related)
		return error_set(err, "this is %s (code %s), not the first Sonic Advance", related,
		                 label.code);
	if (release_by_code(&adv_releases, label.code) || directory_gave(tables) ||
	    tables->row[ADV_TABLE_COLLISION].how || tables->row[ADV_TABLE_RINGS].how ||
	    tables->row[ADV_TABLE_TILEMAPS].how)
		return true;
	return error_set(err, "this is another game, \"%s\" (code \"%s\"), not Sonic Advance", label.title,
	                 label.code);
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	struct rom_label label = gba_rom_label(rom);
	return release_find_tables(scan, &adv_releases, &adv_table_rows, rom, label.code, search, err);
}

static bool measure(struct table *table, unsigned id, const struct rom *rom, struct error *err)
{
	return table_measure(table, adv_table_row(id), rom, err);
}

bool adv_tables_missing(const struct rom *rom, const char *which, struct error *err)
{
	struct rom_label label = gba_rom_label(rom);
	return release_explain_missing(&adv_releases, rom, label.code, which, err);
}

bool adv_table_bytes(const struct table_map *tables, const struct rom *rom, enum adv_table_id id, size_t len,
                     struct slice *out, struct error *err)
{
	if (!tables->row[id].how)
		return adv_tables_missing(rom, names[id], err);
	return rom_slice(rom, names[id], tables->row[id].at, len, out, err);
}

/* A cartridge that was packed from nothing need not have the screens outside the acts. */
static bool adv_lacks(const struct rom *rom, unsigned id)
{
	enum { REGION = 3 };
	struct rom_label label = gba_rom_label(rom);
	if (id == ADV_TABLE_LANGUAGETEXTS || id == ADV_TABLE_LANGUAGECURSOR)
		return label.code[REGION] != 'P' || !release_by_code(&adv_releases, label.code);
	return id > ADV_TABLE_LANGUAGECURSOR && !release_by_code(&adv_releases, label.code);
}

const struct game_tables adv_game_tables = {
	.names = names,
	.count = ADV_TABLE_COUNT,
	.find = find,
	.measure = measure,
	.explain_missing = adv_tables_missing,
	.lacks = adv_lacks,
};
