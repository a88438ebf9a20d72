/* A plane's cells as pixels, kept from picture to picture, so that only those that change are decoded. */
#ifndef MD_VIDEO_PLANE_H
#define MD_VIDEO_PLANE_H

#include "md/video/line.h"

enum { MD_PLANE_ROWS = 32, MD_PLANE_COLUMNS = MD_MAX_LINE / 8 };

/* It wraps round in both directions. All zeros is a valid start, if the bank's first tile is clear. */
struct md_plane {
	int row, first, end; /* the columns of that row that are known to be up to date */
	uint32_t contents[MD_PLANE_ROWS][MD_PLANE_COLUMNS]; /* each cell's tile of the bank, and its look */
	uint8_t pixels[MD_PLANE_ROWS * 8][MD_MAX_LINE];
};

struct md_plane_source {
	const struct md_tiles *tiles;
	unsigned (*cell_at)(const void *context, int column, int row);
	const void *context;
};

/* Call this whenever the source may have changed. */
static inline void md_plane_doubt(struct md_plane *plane)
{
	plane->first = plane->end = 0;
}

/* Fills a layer with the pixels from (left, y) on. `width` is at most MD_MAX_LINE - 8. */
void md_plane_line(struct md_layer *layer, int width, struct md_plane *plane,
                   const struct md_plane_source *source, int left, int y);

#endif
