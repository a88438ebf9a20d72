#include "rush/tables.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "nds/console.h"
#include "nds/rom/files.h"

static const char *const names[RUSH_TABLE_COUNT] = { "boostsprites", "sounds" };
/* Each zone has a sound archive of its own, and this one is Leaf Storm's for Sonic. */
static const char *const paths[RUSH_TABLE_COUNT] = { "act/ac_eff_boost.bac", "snd/z1s/sound_data.sdat" };

static const struct {
	const char *sha1, *name;
} releases[] = {
	{ "bc617530bb9b6e4179f2e54d7816c38676812dde", "Sonic Rush, USA" },
	{ "52e5024efcf7617a820fa23789b37e5168c3c4fc", "Sonic Rush, Europe" },
	{ "8a5af404f063ed0342e20dcb0af0f42ce9509ac1", "Sonic Rush, Japan" },
};

static void match_file(void *tables, const struct nds_file *file)
{
	struct table_map *map = tables;
	for (size_t id = 0; id < RUSH_TABLE_COUNT; id++)
		if (strcasecmp(file->path, paths[id]) == 0)
			map->row[id] = (struct table){ file->at, file->size, "name" };
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	if (search != TABLES_QUICKLY)
		rom_sha1(rom, rom->size, 0, scan->sha1);
	for (size_t i = 0; i < COUNT_OF(releases); i++)
		if (strcmp(scan->sha1, releases[i].sha1) == 0)
			snprintf(scan->release, sizeof scan->release, "%s", releases[i].name);
	if (!nds_walk_files(rom, match_file, &scan->tables, err))
		return false;
	for (unsigned id = 0; id < RUSH_TABLE_COUNT; id++) {
		struct slice unused;
		if (scan->tables.row[id].how && !rush_file(rom, &scan->tables, id, &unused, err))
			return false;
	}
	return true;
}

/* With no count, a file may take the rest of the ROM. */
static bool measure(struct table *table, unsigned id, const struct rom *rom, struct error *err)
{
	struct slice unused;
	if (table->count == 0)
		table->count = table->at < rom->size ? rom->size - table->at : 1;
	return rom_slice(rom, names[id], table->at, table->count, &unused, err);
}

const struct game_tables rush_tables = {
	.names = names, .count = RUSH_TABLE_COUNT, .find = find, .measure = measure
};

/* The last letter of the code is the region. */
bool rush_recognises(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	struct rom_label label = nds_console.label(rom);
	(void)tables;
	return strncmp(label.code, "ASC", 3) == 0 ||
	       error_set(err, "this is the Nintendo DS game \"%s\" (%s), not Sonic Rush", label.title,
	                 label.code);
}

const char *rush_file_name(enum rush_table id)
{
	return paths[id];
}

bool rush_file(const struct rom *rom, const struct table_map *tables, enum rush_table id, struct slice *file,
               struct error *err)
{
	const struct table *table = &tables->row[id];
	if (!table->how)
		return error_set(err, "has no file %s", paths[id]);
	return rom_slice(rom, paths[id], table->at, table->count, file, err);
}
