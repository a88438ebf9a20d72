/* What songrender makes of one song. */
#ifndef SONGRENDER_OUTPUT_H
#define SONGRENDER_OUTPUT_H

#include "album.h"

struct piece {
	unsigned number;
	uint16_t tracks;     /* a bit for each that is heard */
	unsigned part;       /* from 0, in a format that has parts */
	struct error damage; /* filled in where the song is run; empty if it has none */
};

void output_heading(const struct album *album);
void output_row(const struct album *album, const struct options *o, struct piece *piece);
bool output_file(const struct album *album, const struct options *o, struct piece *piece, const char *path,
                 struct error *err);

#endif
