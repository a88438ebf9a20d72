/* What songrender makes of one song. */
#ifndef SONGRENDER_OUTPUT_H
#define SONGRENDER_OUTPUT_H

#include "album.h"
#include "loudness.h"

struct piece {
	unsigned number;
	uint16_t tracks;                             /* a bit for each that is heard */
	unsigned part;                               /* from 0, in a format that has parts */
	unsigned place;                              /* on an album, from 1; else 0 */
	const struct wav_level *level, *album_level; /* or NULL */
	struct error damage; /* filled in where the song is run; empty if it has none */
};

void output_heading(const struct album *album);
void output_row(const struct album *album, const struct options *o, struct piece *piece);
/* Plays what output_file would write as sound, and gives its length in seconds. */
bool output_measure(const struct album *album, const struct options *o, struct piece *piece,
                    struct loudness *heard, double *seconds, struct error *err);
bool output_file(const struct album *album, const struct options *o, struct piece *piece, const char *path,
                 struct error *err);

#endif
