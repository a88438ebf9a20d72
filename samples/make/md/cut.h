/* Cuts a zone's acts into chunks, blocks, tiles and shapes, and keeps each that differs once. */
#ifndef SAMPLE_MD_CUT_H
#define SAMPLE_MD_CUT_H

#include "../terrain.h"

enum { CHUNK = 256, LOOP_CHUNK = 0x80 };

struct cutting {
	const struct canvas *picture, *front; /* what is in `front` covers the sprites; it may be NULL */
	const struct plane *ground;           /* NULL if nothing is solid */
	const uint16_t *stamps;               /* for each tile, a cell in its place or 0; may be NULL */
};

void cut_begin(int tile_room);
/* The chunk's number. With `apart` it is the next one, even if there is one like it. */
int cut_chunk(const struct cutting *from, int column, int row, bool apart);
/* The next new block gets that number. */
void cut_skip_blocks(int number);
/* Writes the zone's tables, of which only the tiles have a name in the sources. */
void cut_end(int zone, const char *tiles);
/* Writes the shapes, which all zones share. */
void cut_finish(void);

#endif
