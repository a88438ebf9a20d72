#include "scan/row.h"

#include <strings.h>

unsigned table_named(const struct table_rows *rows, const char *name)
{
	unsigned id = 0;
	while (id < rows->count && strcasecmp(rows->row[id].name, name) != 0)
		id++;
	return id;
}

size_t table_least_size(const struct table_row *row)
{
	return row->entry_size * (row->least_count ? row->least_count : row->count);
}

size_t table_count_at(const struct table_row *row, const struct rom *rom, size_t at)
{
	size_t count = row->measure ? row->measure(rom, at) : 0;
	return count ? count : row->count;
}

size_t table_size(const struct table_row *row, const struct table *table)
{
	return row->entry_size * (row->measure ? table->count : row->count);
}

bool table_measure(struct table *table, const struct table_row *row, const struct rom *rom, struct error *err)
{
	if (!table->count)
		table->count = table_count_at(row, rom, table->at);
	size_t least = table_least_size(row);
	struct slice bytes;
	return rom_slice(rom, row->name, table->at, table->count > least ? table->count : least, &bytes, err);
}
