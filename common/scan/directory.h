/* The list of its tables that a packed image carries. See onsoku-map(5). */
#ifndef SCAN_DIRECTORY_H
#define SCAN_DIRECTORY_H

#include "scan/row.h"

#define DIRECTORY_MAGIC "ONSOKU TABLES 1"

enum {
	DIRECTORY_HEAD = 24,
	DIRECTORY_ROW = 32,
	DIRECTORY_MAX_SIZE = DIRECTORY_HEAD + DIRECTORY_ROW * GAME_MAX_TABLES + 4,
};

/* Lists each row of `tables` whose `how` is set, for a directory that will lie at file offset `at`, a
 * multiple of 4. Returns the bytes used. Of several directories in an image the last one holds. */
size_t directory_write(uint8_t out[DIRECTORY_MAX_SIZE], size_t at, const struct table_rows *known,
                       const struct table_map *tables);

/* If a directory lies at `at`, lays its rows over `tables` and returns true. */
bool directory_read(struct table_map *tables, const struct table_rows *known, const struct rom *rom,
                    size_t at);

/* Whether `tables` come from a directory, which lists all that the image had when it was packed. */
bool directory_gave(const struct table_map *tables);

#endif
