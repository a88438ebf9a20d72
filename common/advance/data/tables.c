#include "advance/data/tables.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "advance/scan/releases.h"
#include "advance/scan/scan.h"
#include "advance/scan/shapes.h"
#include "base/paths.h"

static const char *const names[ADV_TABLE_COUNT] = {
#define TABLE(id, name) name,
#include "advance/data/tables.def"
#undef TABLE
};

const char *adv_table_name(enum adv_table_id id)
{
	return names[id];
}

enum adv_table_id adv_table_named(const char *name)
{
	enum adv_table_id id = 0;
	while (id < ADV_TABLE_COUNT && strcasecmp(names[id], name) != 0)
		id++;
	return id;
}

static bool measure(struct table *table, unsigned id, const struct rom *rom, struct error *err)
{
	const struct adv_shape *shape = adv_shape_of(id);
	if (!table->count)
		table->count = adv_shape_count(shape, rom, table->at);
	struct slice bytes;
	return rom_slice(rom, names[id], table->at, table->count > shape->size ? table->count : shape->size,
	                 &bytes, err);
}

bool adv_tables_are_packed(const struct table_map *tables)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (tables->row[id].how && strcmp(tables->row[id].how, "directory") == 0)
			return true;
	return false;
}

/* Other games share the sound driver and the sine table, and the sequels the sprite formats as well. */
bool adv_recognises(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	struct rom_label label = gba_rom_label(rom);
	const char *related = adv_related_game(rom);
	if (related)
		return error_set(err, "this is %s (code %s), not the first Sonic Advance", related,
		                 label.code);
	if (adv_release_by_code(adv_releases, rom) || adv_tables_are_packed(tables) ||
	    tables->row[ADV_TABLE_COLLISION].how || tables->row[ADV_TABLE_RINGS].how ||
	    tables->row[ADV_TABLE_TILEMAPS].how)
		return true;
	return error_set(err, "this is another game, \"%s\" (code \"%s\"), not Sonic Advance", label.title,
	                 label.code);
}

static bool leaves_doubt(const struct table_scan *scan)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (!scan->tables.row[id].how || scan->choice[id].places > 1)
			return !adv_tables_are_packed(&scan->tables);
	return false;
}

static void name_release(struct table_scan *scan, const struct rom *rom, const struct adv_release *release)
{
	size_t whole = (size_t)release->mib << 20;
	const char *state = rom->size < whole ? ", trimmed" : ", over-dumped";
	snprintf(scan->release, sizeof scan->release, "Sonic Advance (%s)%s", release->name,
	         rom->size == whole ? "" : state);
}

static bool find(struct table_scan *scan, const struct rom *rom, enum table_search search, struct error *err)
{
	if (!adv_scan(scan, rom, err))
		return false;
	if (search == TABLES_QUICKLY && !leaves_doubt(scan)) /* the checksum costs several scans' time */
		return true;
	if (search != TABLES_QUICKLY)
		rom_sha1(rom, rom->size, 0, scan->sha1);
	const struct adv_release *release =
		adv_release_by_checksum(adv_releases, rom, scan->sha1[0] ? scan->sha1 : NULL);
	if (!release)
		return true;
	name_release(scan, rom, release);
	if (search != TABLES_BY_SHAPE && !adv_tables_are_packed(&scan->tables))
		adv_layout_apply(release->layout, rom, &scan->tables);
	return true;
}

bool adv_tables_missing(const struct rom *rom, const char *which, struct error *err)
{
	const struct adv_release *likely = adv_release_by_code(adv_releases, rom);
	size_t whole = likely ? (size_t)likely->mib << 20 : 0;
	if (rom->size < whole - whole / 32) /* padding alone takes less than that */
		return error_set(err, "%s: table not found; the ROM is cut short at 0x%06zX of 0x%06zX",
		                 which, rom->size, whole);
	return error_set(err, "%s: table not found; a table map (-m) can give the place", which);
}

bool adv_table_bytes(const struct table_map *tables, const struct rom *rom, enum adv_table_id id, size_t len,
                     struct slice *out, struct error *err)
{
	if (!tables->row[id].how)
		return adv_tables_missing(rom, names[id], err);
	return rom_slice(rom, names[id], tables->row[id].at, len, out, err);
}

const struct game_tables adv_game_tables = {
	.names = names,
	.count = ADV_TABLE_COUNT,
	.find = find,
	.measure = measure,
	.explain_missing = adv_tables_missing,
};
