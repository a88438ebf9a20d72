#include "advance/data/tables.h"

#include <strings.h>

#include "advance/scan/scan.h"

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

bool adv_tables_find(struct adv_tables *tables, const struct rom *rom, const char *rom_path,
                     const char *map_path, struct error *err)
{
	struct adv_scan scan;
	(void)map_path;
	if (!adv_scan(&scan, rom, err))
		return error_prefix(err, "%s", rom_path);
	*tables = scan.tables;
	return true;
}

bool adv_table_bytes(const struct adv_tables *tables, const struct rom *rom, enum adv_table_id id, size_t len,
                     struct slice *out, struct error *err)
{
	if (!tables->row[id].how)
		return error_set(err, "%s: table not found; a table map (-m) can give its place", names[id]);
	return rom_slice(rom, names[id], tables->row[id].at, len, out, err);
}
