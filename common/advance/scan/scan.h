/* Finds the game's tables in any release or hack, knowing no address. */
#ifndef ADVANCE_SCAN_SCAN_H
#define ADVANCE_SCAN_SCAN_H

#include "advance/data/tables.h"

/* Fails only for want of memory. */
bool adv_scan(struct table_scan *scan, const struct rom *rom, struct error *err);

#endif
