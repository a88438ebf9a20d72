/* An animation as an animated PNG or a GIF, whichever an extraction asks for. Both repeat for ever,
 * from the first frame, so one that leads into a loop of its own stays in that for a while first. */
#ifndef IO_PREVIEWS_H
#define IO_PREVIEWS_H

#include "io/extraction.h"
#include "io/spritesheet.h"

struct preview {
	const struct sheet_grid *grid; /* gives the picture's size and its anchor */
	const struct image *colours;   /* gives its palette, in which colour 0 is clear */
	size_t frames;
	size_t loop; /* the frame that it goes back to; if that is none, it rests on its last */
	/* Draws a frame on a clear canvas with the anchor at x, y, and returns its milliseconds. */
	int (*show)(struct image *canvas, int x, int y, const void *context, size_t frame);
	const void *context;
};

static inline bool previews_wanted(const struct extraction *x)
{
	return extraction_wants(x, EXTRACT_PREVIEWS) || extraction_wants(x, EXTRACT_GIFS);
}

/* Fails if so many frames of that grid would be absurdly large. */
bool previews_fit(const struct sheet_grid *grid, size_t frames, struct error *err);
/* Writes previews/`name`.png and gifs/`name`.gif. */
void previews_write(struct extraction *x, const struct preview *preview, const char *name);

#endif
