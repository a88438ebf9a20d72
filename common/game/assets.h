/* The parts of a game that write its data as files, and pack such files again. See onsoku-folder(5). */
#ifndef GAME_ASSETS_H
#define GAME_ASSETS_H

#include <stdio.h>

#include "game/tables.h"

enum extract_kind {
	EXTRACT_TILES,
	EXTRACT_MAP,
	EXTRACT_COLLISION,
	EXTRACT_OBJECTS,
	EXTRACT_PALETTES,
	EXTRACT_BINARY, /* the last that has something for each level */
	EXTRACT_SPRITES,
	EXTRACT_TABLES,
	EXTRACT_SAMPLES,
	EXTRACT_SONGS,
	EXTRACT_PREVIEWS, /* the first that is written only on request */
	EXTRACT_GIFS,
	EXTRACT_SHEETS,
	EXTRACT_KINDS
};

/* Any thread may call the three functions. */
struct extract_request {
	const char *dir;
	unsigned kinds;           /* a bit for each enum extract_kind */
	uint64_t levels;          /* a bit for each level; 0 for all, and for what belongs to none */
	const char *const *anims; /* numbers, ranges and names; none for all, and for the sheets and the UI */
	size_t anim_count;
	/* If set, it hears each file's name in place of the file being written. */
	void (*list)(const char *path);
	void *context;
	void (*damaged)(void *context, const struct error *err); /* an entry that is skipped */
	void (*failed)(void *context, const struct error *err);  /* names a file; it ends the work */
};

struct game_assets {
	/* False if the request's `damaged` or `failed` was called. */
	bool (*extract)(const struct rom *rom, const struct table_map *tables,
	                const struct extract_request *request);
	/* Prints a table of the kinds of object that a map may hold. */
	void (*list_objects)(FILE *out);
};

/* A file that is extracted only to be looked at, and the one to edit in its place. Both are paths in the
 * folder. The pattern may have one *, and what that matches stands for a * in the source. The source is NULL
 * if nothing packs that data. */
struct folder_view {
	const char *pattern, *source;
};

struct game_packing {
	const struct folder_view *views; /* the first that matches counts; zeros end the list */
	/* Whether a folder says that it is this game's. A folder that no game claims is the first game's, so
	 * that one leaves this NULL. */
	bool (*claims)(const char *dir);
	/* `base` is NULL for an image that stands alone; else `tables` says where the base keeps its own.
	 * A failure's message names the file. Release `image` with rom_close. */
	bool (*pack)(struct rom *image, const char *dir, const struct rom *base,
	             const struct table_map *tables, struct error *err);
};

#endif
