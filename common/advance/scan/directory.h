/* The list of its tables that a packed image carries. See onsoku-map(5). */
#ifndef ADVANCE_SCAN_DIRECTORY_H
#define ADVANCE_SCAN_DIRECTORY_H

#include "advance/data/tables.h"

enum {
	ADV_DIRECTORY_MARK = 0x4F534E4F, /* its first word, "ONSO" */
	ADV_DIRECTORY_HEAD = 24,
	ADV_DIRECTORY_ROW = 32,
	ADV_DIRECTORY_MAX_SIZE = ADV_DIRECTORY_HEAD + ADV_DIRECTORY_ROW * ADV_TABLE_COUNT + 4,
};

/* Lists each row of `tables` whose `how` is set, for a directory that will lie at file offset `at`, a
 * multiple of 4. Returns the bytes used. Of several directories in an image the last one holds. */
size_t adv_directory_write(uint8_t out[ADV_DIRECTORY_MAX_SIZE], size_t at, const struct table_map *tables);

/* If a directory lies at `at`, lays its rows over `tables` and returns true. */
bool adv_directory_read(struct table_map *tables, const struct rom *rom, size_t at);

#endif
