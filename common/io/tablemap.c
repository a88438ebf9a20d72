#include "io/tablemap.h"

#include <string.h>
#include <strings.h>

enum { NAME, OFFSET, COUNT, HOW, COLUMNS };

static bool parse_row(const struct lines *in, const struct console *console, char *words[], size_t count,
                      struct tablemap_row *row, struct error *err)
{
	int64_t at;
	int64_t entries = 0;
	if (count < 2 || count > COLUMNS)
		return lines_fail(in, err, "%s: a row is a name, an offset, a count and one word",
		                  words[NAME]);
	if (strncasecmp(words[OFFSET], "0x", 2) != 0 || !lines_number(words[OFFSET], 0, UINT32_MAX, &at))
		return lines_fail(in, err, "%s: \"%s\" is not an offset such as 0x4ADD40", words[NAME],
		                  words[OFFSET]);
	if (count > COUNT && !lines_number(words[COUNT], 1, ROM_MAX_SIZE, &entries))
		return lines_fail(in, err, "%s: \"%s\" is not a number of entries", words[NAME],
		                  words[COUNT]);
	if (at >= console->rom_base &&
	    at < console->rom_base + ROM_MAX_SIZE) /* an address, as a debugger shows it */
		at -= console->rom_base;
	*row = (struct tablemap_row){ words[NAME], (size_t)at, (size_t)entries };
	return true;
}

enum read_result tablemap_next(struct lines *in, const struct console *console, struct tablemap_row *row,
                               struct error *err)
{
	enum read_result result;
	while ((result = lines_next(in, err)) == READ_OK) {
		lines_mend_cells(in->text);
		char *words[COLUMNS];
		size_t count = lines_split(in->text, words, COLUMNS);
		if (count > 0)
			return parse_row(in, console, words, count, row, err) ? READ_OK : READ_FAILED;
	}
	return result;
}

void tablemap_write(FILE *out, const struct tablemap_row *row, const char *how)
{
	fprintf(out, "%s\t0x%06zX\t%zu\t%s\n", row->name, row->at, row->count, how);
}
