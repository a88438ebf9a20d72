/* Takes what was painted on a folder's sheets of sprites back into the tiles that they show. Each sheet that
 * was edited is drawn again from the base, and the pixels that differ go where they came from. The folder's
 * checksums tell whether that drawing is what was extracted. */
#ifndef IO_RETOUCH_H
#define IO_RETOUCH_H

#include "game/assets.h"
#include "io/spill.h"

struct retouch {
	const char *dir;
	const char *const *folders;   /* of sheets; it ends with NULL */
	const char *advice;           /* on paint that has neither a tile nor a frame */
	struct sheet_palette palette; /* without its colours */
	bool high_half_first;
	const struct rom *base;
	uint8_t *image;        /* a copy of the base, whose plain tiles are changed in place */
	struct spills *spills; /* for the caller to take in, and to free */

	void *context;
	void (*extract)(void *context, const struct extract_request *request);
	/* For a sheet's edited palette; `row` names each of its banks. False if the game has no such colours.
	 */
	bool (*recolour)(void *context, const uint16_t *colours, const unsigned *row,
	                 const struct sheet_recolouring *recolouring);
	/* Whether the frames of a set can get tiles of their own, where they paint a shared one in two ways.
	 * It may be NULL. */
	bool (*can_part)(void *context, size_t set);
	/* Whether the base is a release as it was sold. It may be NULL. */
	bool (*is_release)(void *context);
	/* For each stream that has changed; NULL if the game has none. */
	bool (*store)(void *context, const struct origin_store *stream, struct slice tiles,
	              struct error *err);
};

/* Adds the sheets that were read to `*count`. */
bool retouch_sheets(const struct retouch *job, size_t *count, struct error *err);

#endif
