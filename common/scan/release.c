#include "scan/release.h"

#include <stdio.h>
#include <string.h>

#include "scan/directory.h"
#include "scan/locate.h"

const struct release *release_by_code(const struct releases *releases, const char *code)
{
	for (const struct release *r = releases->list; r->name; r++)
		if (r->code[0] && strncmp(r->code, code, strlen(r->code)) == 0)
			return r;
	return NULL;
}

static const struct release *with_sha1(const struct releases *releases, const char *sha1)
{
	for (const struct release *r = releases->list; r->name; r++)
		if (strcmp(r->sha1, sha1) == 0)
			return r;
	return NULL;
}

const struct release *release_by_checksum(const struct releases *releases, const struct rom *rom,
                                          const char *code, const char *sha1)
{
	static const uint8_t paddings[] = { 0xFF, 0x00 };
	const struct release *found = sha1 ? with_sha1(releases, sha1) : NULL;
	const struct release *likely = release_by_code(releases, code);
	if (found || !likely || (sha1 && likely->size == rom->size))
		return found;
	for (size_t i = 0; !found && i < (likely->size > rom->size ? COUNT_OF(paddings) : 1); i++) {
		char whole[ROM_SHA1_TEXT_SIZE];
		rom_sha1(rom, likely->size, paddings[i], whole);
		found = with_sha1(releases, whole);
	}
	return found;
}

void release_apply_layout(struct table_map *tables, const struct table_rows *rows, int layout,
                          const struct rom *rom)
{
	for (size_t id = 0; id < rows->count && layout != RELEASE_NO_LAYOUT; id++) {
		size_t at = rows->row[id].known[layout];
		if (at)
			tables->row[id] =
				(struct table){ at, table_count_at(&rows->row[id], rom, at), "checksum" };
	}
}

/* Whether every table lies where that layout has it, so that knowing the release would change nothing. */
static bool confirms(const struct table_scan *scan, const struct table_rows *rows, size_t layout)
{
	bool any = false;
	for (size_t id = 0; id < rows->count; id++) {
		size_t at = rows->row[id].known[layout];
		if (at && (!scan->tables.row[id].how || scan->tables.row[id].at != at))
			return false;
		any |= at != 0;
	}
	return any;
}

static bool leaves_doubt(const struct table_scan *scan, const struct table_rows *rows)
{
	for (size_t layout = 0; layout < TABLE_MAX_LAYOUTS; layout++)
		if (confirms(scan, rows, layout))
			return false;
	for (size_t id = 0; id < rows->count; id++)
		if (!scan->tables.row[id].how || scan->choice[id].places > 1)
			return true;
	return false;
}

static void name_release(struct table_scan *scan, const char *game, const struct release *release,
                         size_t size)
{
	const char *state = size < release->size ? ", trimmed" : ", over-dumped";
	snprintf(scan->release, sizeof scan->release, "%s (%s)%s", game, release->name,
	         size == release->size ? "" : state);
}

bool release_find_tables(struct table_scan *scan, const struct releases *releases,
                         const struct table_rows *rows, const struct rom *rom, const char *code,
                         enum table_search search, struct error *err)
{
	if (!tables_locate(scan, rows, rom, err))
		return false;
	bool is_packed = directory_gave(&scan->tables);
	/* The checksum costs several scans' time. */
	if (search == TABLES_QUICKLY && (is_packed || !leaves_doubt(scan, rows)))
		return true;
	if (search != TABLES_QUICKLY)
		rom_sha1(rom, rom->size, 0, scan->sha1);
	const struct release *release =
		release_by_checksum(releases, rom, code, scan->sha1[0] ? scan->sha1 : NULL);
	if (!release)
		return true;
	name_release(scan, releases->game, release, rom->size);
	if (search != TABLES_BY_SHAPE && !is_packed)
		release_apply_layout(&scan->tables, rows, release->layout, rom);
	return true;
}

bool release_explain_missing(const struct releases *releases, const struct rom *rom, const char *code,
                             const char *which, struct error *err)
{
	const struct release *likely = release_by_code(releases, code);
	size_t whole = likely ? likely->size : 0;
	if (rom->size < whole - whole / 32) /* padding alone takes less than that */
		return error_set(err, "%s: table not found; the ROM is cut short at 0x%06zX of 0x%06zX",
		                 which, rom->size, whole);
	return error_set(err, "%s: table not found; a table map (-m) can give the place", which);
}
