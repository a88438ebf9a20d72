/* Finds a game's tables in any release or hack from their rows, using no address. */
#ifndef SCAN_LOCATE_H
#define SCAN_LOCATE_H

#include "scan/row.h"

/* Sets `tables` and `choice` of `scan`, which starts as zeros. A table that is not found is no failure; a row
 * that is written wrongly is one, as is a want of memory. */
bool tables_locate(struct table_scan *scan, const struct table_rows *rows, const struct rom *rom,
                   struct error *err);

#endif
