#include "scan/directory.h"

#include <string.h>

enum { HEAD_SELF = 16, HEAD_ROWS = 20, NAME_SIZE = 24, ROW_AT = 24, ROW_COUNT = 28, MAX_ROWS = 1024 };

enum { END_MARK = 0x2E444E45 }; /* "END.": a tool that trims padding stops here, short of the last row */

static const char magic[HEAD_SELF] = DIRECTORY_MAGIC;

size_t directory_write(uint8_t out[DIRECTORY_MAX_SIZE], size_t at, const struct table_rows *known,
                       const struct table_map *tables)
{
	memset(out, 0, DIRECTORY_MAX_SIZE);
	uint8_t *row = out + DIRECTORY_HEAD;
	uint32_t rows = 0;
	for (unsigned id = 0; id < known->count; id++) {
		if (!tables->row[id].how)
			continue;
		memcpy(row, known->row[id].name, strnlen(known->row[id].name, NAME_SIZE - 1));
		put_le32(row + ROW_AT, (uint32_t)tables->row[id].at);
		put_le32(row + ROW_COUNT, (uint32_t)tables->row[id].count);
		row += DIRECTORY_ROW;
		rows++;
	}
	memcpy(out, magic, sizeof magic);
	put_le32(out + HEAD_SELF, (uint32_t)at);
	put_le32(out + HEAD_ROWS, rows);
	put_le32(row, END_MARK);
	return (size_t)(row + 4 - out);
}

bool directory_read(struct table_map *tables, const struct table_rows *known, const struct rom *rom,
                    size_t at)
{
	if (!rom_holds(rom, at, DIRECTORY_HEAD))
		return false;
	const uint8_t *head = rom->bytes + at;
	size_t rows = le32(head + HEAD_ROWS);
	if (memcmp(head, magic, sizeof magic) != 0 || le32(head + HEAD_SELF) != at || rows > MAX_ROWS ||
	    !rom_holds(rom, at + DIRECTORY_HEAD, rows * DIRECTORY_ROW))
		return false;

	for (size_t i = 0; i < rows; i++) {
		const uint8_t *row = head + DIRECTORY_HEAD + i * DIRECTORY_ROW;
		char name[NAME_SIZE + 1] = "";
		memcpy(name, row, NAME_SIZE);
		unsigned id = table_named(known, name);
		struct table table = { le32(row + ROW_AT), le32(row + ROW_COUNT), "directory" };
		if (id < known->count && rom_holds(rom, table.at, table.count))
			tables->row[id] = table;
	}
	return true;
}

bool directory_gave(const struct table_map *tables)
{
	for (size_t id = 0; id < GAME_MAX_TABLES; id++)
		if (tables->row[id].how && strcmp(tables->row[id].how, "directory") == 0)
			return true;
	return false;
}
