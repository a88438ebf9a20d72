#include "advance/scan/directory.h"

#include <string.h>

enum { HEAD_SELF = 16, HEAD_ROWS = 20, NAME_SIZE = 24, ROW_AT = 24, ROW_COUNT = 28, MAX_ROWS = 1024 };

enum { END_MARK = 0x2E444E45 }; /* "END.": a tool that trims padding stops here, short of the last row */

static const char magic[HEAD_SELF] = "ONSOKU TABLES 1";

size_t adv_directory_write(uint8_t out[ADV_DIRECTORY_MAX_SIZE], size_t at, const struct table_map *tables)
{
	memset(out, 0, ADV_DIRECTORY_MAX_SIZE);
	uint8_t *row = out + ADV_DIRECTORY_HEAD;
	uint32_t rows = 0;
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		if (!tables->row[id].how)
			continue;
		memcpy(row, adv_table_name(id), strnlen(adv_table_name(id), NAME_SIZE - 1));
		put_le32(row + ROW_AT, (uint32_t)tables->row[id].at);
		put_le32(row + ROW_COUNT, (uint32_t)tables->row[id].count);
		row += ADV_DIRECTORY_ROW;
		rows++;
	}
	memcpy(out, magic, sizeof magic);
	put_le32(out + HEAD_SELF, (uint32_t)at);
	put_le32(out + HEAD_ROWS, rows);
	put_le32(row, END_MARK);
	return (size_t)(row + 4 - out);
}

bool adv_directory_read(struct table_map *tables, const struct rom *rom, size_t at)
{
	if (!rom_holds(rom, at, ADV_DIRECTORY_HEAD))
		return false;
	const uint8_t *head = rom->bytes + at;
	size_t rows = le32(head + HEAD_ROWS);
	if (memcmp(head, magic, sizeof magic) != 0 || le32(head + HEAD_SELF) != at || rows > MAX_ROWS ||
	    !rom_holds(rom, at + ADV_DIRECTORY_HEAD, rows * ADV_DIRECTORY_ROW))
		return false;

	for (size_t i = 0; i < rows; i++) {
		const uint8_t *row = head + ADV_DIRECTORY_HEAD + i * ADV_DIRECTORY_ROW;
		char name[NAME_SIZE + 1] = "";
		memcpy(name, row, NAME_SIZE);
		enum adv_table_id id = adv_table_named(name);
		struct table table = { le32(row + ROW_AT), le32(row + ROW_COUNT), "directory" };
		if (id < ADV_TABLE_COUNT && rom_holds(rom, table.at, table.count))
			tables->row[id] = table;
	}
	return true;
}
