/* Writes a ROM's contents as files. See romextract(1) and onsoku-folder(5). */
#ifndef ADVANCE_EXTRACT_EXTRACT_H
#define ADVANCE_EXTRACT_EXTRACT_H

#include "advance/data/tables.h"

enum adv_extract_kind {
	ADV_EXTRACT_TILES,
	ADV_EXTRACT_MAP,
	ADV_EXTRACT_COLLISION,
	ADV_EXTRACT_OBJECTS,
	ADV_EXTRACT_PALETTES,
	ADV_EXTRACT_BINARY, /* the last that has something for each level */
	ADV_EXTRACT_SPRITES,
	ADV_EXTRACT_TABLES,
	ADV_EXTRACT_SAMPLES,
	ADV_EXTRACT_SONGS,
	ADV_EXTRACT_PREVIEWS,
	ADV_EXTRACT_KINDS
};

/* Any thread may call the three functions. */
struct adv_extract_request {
	const char *dir;
	unsigned kinds;           /* a bit for each enum adv_extract_kind */
	uint32_t levels;          /* a bit for each level; 0 for all, and for what belongs to none */
	const char *const *anims; /* numbers, ranges and names; none for all, and for the sheets and the UI */
	size_t anim_count;
	void (*list)(
		const char *path); /* if set, it hears each file's name in place of the file being written */
	void *context;
	void (*damaged)(void *context, const struct error *err); /* an entry that is skipped */
	void (*failed)(void *context, const struct error *err);  /* names a file; it ends the work */
};

/* False if either of the last two was called. */
bool adv_extract(const struct rom *rom, const struct table_map *tables,
                 const struct adv_extract_request *request);

#endif
