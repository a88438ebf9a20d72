/* The releases on record: the one place that knows an address. */
#ifndef ADVANCE_SCAN_RELEASES_H
#define ADVANCE_SCAN_RELEASES_H

#include "advance/data/tables.h"

enum adv_layout { ADV_LAYOUT_USA, ADV_LAYOUT_EUROPE, ADV_LAYOUT_UNKNOWN };

struct adv_release {
	const char *name, *code;
	unsigned mib;
	enum adv_layout layout;
	const char *sha1;
};

/* Ends with a row that has no name. */
extern const struct adv_release adv_releases[];

/* The first release of `list` whose game code is the ROM's, the region's letter aside; or NULL. */
const struct adv_release *adv_release_by_code(const struct adv_release *list, const struct rom *rom);

/* The release of `list` that the ROM is, be it trimmed or over-dumped; or NULL.
 * `sha1` is the ROM's own if the caller has it already, or NULL. */
const struct adv_release *adv_release_by_checksum(const struct adv_release *list, const struct rom *rom,
                                                  const char *sha1);

/* Sets the rows whose places are on record for a layout. */
void adv_layout_apply(enum adv_layout layout, const struct rom *rom, struct table_map *tables);

/* The name of the ROM's game if it is one that people mistake for ours, or NULL. */
const char *adv_related_game(const struct rom *rom);

#endif
