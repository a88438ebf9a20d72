/* A small picture of 15-bit colours with clear parts, placed about an anchor. */
#ifndef IO_CUTOUT_H
#define IO_CUTOUT_H

#include "io/extraction.h"
#include "io/origins.h"

/* A pixel is 0 where it is clear. Otherwise it has this bit, and below it two bytes of the console's colour.
 */
enum { CUTOUT_OPAQUE = 0x8000, CUTOUT_COLOURS = 0x8000 };

struct cutout {
	int left, top; /* from the anchor */
	int width, height;
	uint16_t *pixels; /* NULL if it is empty; else free them */
	struct origin
		*origin; /* of each pixel, in the same allocation, while origins are followed; else NULL */
};

/* Gives red, green, blue and alpha for a colour without CUTOUT_OPAQUE. */
typedef void cutout_colour(uint8_t rgba[4], uint16_t colour);

/* Clear, with room for these edges, of which the right and bottom ones are outside. False after a failure. */
bool cutout_make(struct cutout *c, struct extraction *x, int left, int top, int right, int bottom);
static inline struct origin_map cutout_origins(const struct cutout *c)
{
	return (struct origin_map){ c->origin, (size_t)c->width, (size_t)c->height };
}
/* Cuts off its clear edges, and frees it if that is all. */
void cutout_trim(struct cutout *c);
/* Whether they have the same pixels, or with `mirrored` those of each other's mirror image. */
bool cutout_equals(const struct cutout *a, const struct cutout *b, bool mirrored);
/* Lays `c` over `onto`, with its anchor at x, y from that one's. */
void cutout_paste(struct cutout *onto, const struct cutout *c, int x, int y);

/* Draws on an indexed picture, adding to its palette; past 256 colours the last one stands in. */
void cutout_draw(struct image *canvas, const struct cutout *c, int x, int y, cutout_colour *read);

/* Fills `band`, whose `left` and `top` say which part of the picture it is. */
typedef void cutout_band_painter(const void *context, struct cutout *band);
/* Writes a picture that is too large to hold, `band_height` rows at a time. It is indexed if its colours
 * allow. */
void cutout_write_bands(struct output *out, int width, int height, int band_height,
                        cutout_band_painter *paint, const void *context, cutout_colour *read);

#endif
