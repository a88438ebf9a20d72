#include "advance/data/tables.h"

#include <string.h>
#include <strings.h>

#include "advance/scan/releases.h"
#include "advance/scan/scan.h"
#include "advance/scan/shapes.h"
#include "io/tablemap.h"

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

static bool take_row(struct table_map *given, const struct rom *rom, const struct tablemap_row *row,
                     struct error *err)
{
	enum adv_table_id id = adv_table_named(row->name);
	if (id == ADV_TABLE_COUNT)
		return error_set(err, "no table is named \"%s\"; onsoku-map(5) lists them", row->name);
	const struct adv_shape *shape = adv_shape_of(id);
	size_t count = row->count ? row->count : adv_shape_count(shape, rom, row->at);
	given->row[id] = (struct table){ row->at, count, "map" };
	struct slice bytes;
	return rom_slice(rom, names[id], row->at, count > shape->size ? count : shape->size, &bytes, err);
}

static bool read_map(struct table_map *given, const struct rom *rom, const char *path, struct error *err)
{
	struct lines in;
	struct tablemap_row row;
	enum read_result result = lines_open(&in, path, err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = tablemap_next(&in, &row, err)) == READ_OK) {
		if (!take_row(given, rom, &row, err)) {
			error_prefix(err, "line %lu", in.number);
			result = READ_FAILED;
		}
	}
	lines_close(&in);
	return result == READ_END;
}

static bool has_any(const struct table_map *tables)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (tables->row[id].how)
			return true;
	return false;
}

bool adv_tables_are_packed(const struct table_map *tables)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (tables->row[id].how && strcmp(tables->row[id].how, "directory") == 0)
			return true;
	return false;
}

/* Other games share the sound driver and the sine table, and the sequels the sprite formats as well. */
static bool is_our_game(const struct table_map *tables, const struct rom *rom, struct error *err)
{
	struct rom_label label = rom_label(rom);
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

static const char *shown(const char *path)
{
	return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool adv_tables_amend(struct table_map *tables, const struct rom *rom, const char *rom_path,
                      const char *map_path, struct error *err)
{
	struct table_map given = { 0 };
	if (map_path && strcmp(map_path, "-") == 0 && strcmp(rom_path, "-") == 0)
		return error_set(err, "standard input cannot be both the ROM and the table map");
	if (map_path && !read_map(&given, rom, map_path, err))
		return error_prefix(err, "%s", shown(map_path));
	if (!has_any(&given) && !is_our_game(tables, rom, err))
		return error_prefix(err, "%s", shown(rom_path));
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (given.row[id].how)
			tables->row[id] = given.row[id];
	return true;
}

static bool leaves_doubt(const struct adv_scan *scan)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (!scan->tables.row[id].how || scan->choice[id].places > 1)
			return !scan->has_directory;
	return false;
}

bool adv_tables_find(struct table_map *tables, const struct rom *rom, const char *rom_path,
                     const char *map_path, struct error *err)
{
	struct adv_scan scan;
	if (!adv_scan(&scan, rom, err))
		return error_prefix(err, "%s", shown(rom_path));
	*tables = scan.tables;
	/* The checksum costs several scans' time. */
	const struct adv_release *release =
		leaves_doubt(&scan) ? adv_release_by_checksum(adv_releases, rom, NULL) : NULL;
	if (release)
		adv_layout_apply(release->layout, rom, tables);
	return adv_tables_amend(tables, rom, rom_path, map_path, err);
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
