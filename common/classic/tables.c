#include "classic/tables.h"

#include <string.h>

#include "md/console.h"
#include "md/smps/smps.h"
#include "scan/directory.h"

#define KNUCKLES_SERIAL "GM MK-1563"

static const struct {
	const char *serial;
	enum classic_generation generation;
} serials[] = {
	{ "GM 00001009", CLASSIC_SONIC1 },   { "GM 00004049", CLASSIC_SONIC1 },
	{ "GM 00001051", CLASSIC_SONIC2 },   { "GM MK-1079", CLASSIC_SONIC3 },
	{ KNUCKLES_SERIAL, CLASSIC_SONIC3 }, { CLASSIC_SAMPLE_SERIAL, CLASSIC_SONIC1 },
};

static bool has_serial(const struct rom *rom, const char *serial)
{
	return rom_holds(rom, MD_HEADER_SERIAL, strlen(serial)) &&
	       memcmp(rom->bytes + MD_HEADER_SERIAL, serial, strlen(serial)) == 0;
}

/* 0 if the header names none of the games. */
static unsigned generation_in_header(const struct rom *rom)
{
	for (size_t i = 0; i < COUNT_OF(serials); i++)
		if (has_serial(rom, serials[i].serial))
			return serials[i].generation;
	return 0;
}

bool classic_is_knuckles(const struct rom *rom)
{
	return has_serial(rom, KNUCKLES_SERIAL);
}

static void find_sound_tables(const struct classic_tables *game, struct table_map *tables,
                              const struct rom *rom)
{
	static const struct smps_dialect *const dialects[] = { [CLASSIC_SONIC1] = &smps_sonic1,
		                                               [CLASSIC_SONIC2] = &smps_sonic2,
		                                               [CLASSIC_SONIC3] = &smps_sonic3 };
	const char *names[GAME_MAX_TABLES];
	for (size_t id = 0; id < game->rows.count; id++)
		names[id] = game->rows.row[id].name;
	struct smps_game sound = { dialects[game->generation], names, game->rows.count, NULL };
	smps_find_tables(&sound, rom, tables);
}

bool classic_find_tables(const struct classic_tables *game, struct table_scan *scan, const struct rom *rom,
                         enum table_search search, struct error *err)
{
	unsigned named = generation_in_header(rom);
	if (named && named != game->generation)
		return true;
	struct rom_label label = md_rom_label(rom);
	if (!release_find_tables(scan, &game->releases, &game->rows, rom, label.code, search, err))
		return false;
	find_sound_tables(game, &scan->tables, rom);
	return true;
}

bool classic_tables_missing(const struct classic_tables *game, const struct rom *rom, const char *which,
                            struct error *err)
{
	struct rom_label label = md_rom_label(rom);
	return release_explain_missing(&game->releases, rom, label.code, which, err);
}

/* A hack may have a header of its own. The code that reads the layouts differs in each game. */
bool classic_recognises(const struct classic_tables *game, const struct rom *rom,
                        const struct table_map *tables, struct error *err)
{
	if (generation_in_header(rom) == game->generation || tables->row[CLASSIC_TABLE_LAYOUTS].how ||
	    directory_gave(tables))
		return true;
	struct rom_label label = md_rom_label(rom);
	return error_set(err, "this is another game, \"%s\" (code \"%s\"), not Sonic 1, 2 or 3 & Knuckles",
	                 label.title, label.code);
}

bool classic_table_bytes(const struct classic_tables *game, const struct table_map *tables,
                         const struct rom *rom, unsigned id, size_t len, struct slice *out, struct error *err)
{
	const char *name = game->rows.row[id].name;
	if (!tables->row[id].how)
		return classic_tables_missing(game, rom, name, err);
	return rom_slice(rom, name, tables->row[id].at, len, out, err);
}
