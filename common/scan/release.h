/* A game's releases on record, known by their checksums, and the scan that uses them. */
#ifndef SCAN_RELEASE_H
#define SCAN_RELEASE_H

#include "scan/row.h"

enum { RELEASE_NO_LAYOUT = -1 };

struct release {
	const char *name;
	const char *code; /* how the header's game code starts; empty if that is not on record */
	size_t size;
	int layout; /* which of a row's `known` offsets are its own, or RELEASE_NO_LAYOUT */
	const char *sha1;
};

struct releases {
	const char *game;           /* its name */
	const struct release *list; /* ends with one that has no name */
};

/* The first release whose code starts the ROM's `code`, or NULL. */
const struct release *release_by_code(const struct releases *releases, const char *code);

/* The release that the ROM is, be it trimmed or over-dumped; or NULL. `sha1` is the ROM's own if the caller
 * has it already, or NULL. */
const struct release *release_by_checksum(const struct releases *releases, const struct rom *rom,
                                          const char *code, const char *sha1);

/* Sets the rows whose places are on record for a layout. */
void release_apply_layout(struct table_map *tables, const struct table_rows *rows, int layout,
                          const struct rom *rom);

/* All that `find` of struct game_tables has to do. `code` is the game code in the ROM's header. */
bool release_find_tables(struct table_scan *scan, const struct releases *releases,
                         const struct table_rows *rows, const struct rom *rom, const char *code,
                         enum table_search search, struct error *err);

/* And all that `explain_missing` has to do. */
bool release_explain_missing(const struct releases *releases, const struct rom *rom, const char *code,
                             const char *which, struct error *err);

#endif
