/* Finds the game's tables in any release or hack, knowing no address. */
#ifndef ADVANCE_SCAN_SCAN_H
#define ADVANCE_SCAN_SCAN_H

#include "advance/data/tables.h"

enum { ADV_SCAN_MAX_PLACES = 16 };

/* Why one of several places won, strongest reason first. */
enum adv_scan_reason {
	ADV_SCAN_POINTED_AT, /* the ROM holds a pointer to it and none to the runner-up */
	ADV_SCAN_NEAREST,    /* to the table `near`, so it is of the same game */
	ADV_SCAN_FIRST,
};

struct adv_scan_choice {
	size_t places; /* that fit, up to ADV_SCAN_MAX_PLACES; the rest is set if there are two or more */
	size_t runner_up;
	enum adv_scan_reason reason;
	enum adv_table_id near;
};

struct adv_scan {
	struct table_map tables;
	struct adv_scan_choice choice[ADV_TABLE_COUNT];
	bool has_directory;
};

/* Fails only for want of memory. */
bool adv_scan(struct adv_scan *scan, const struct rom *rom, struct error *err);

#endif
