/* What songrender makes of one song. */
#ifndef SONGRENDER_OUTPUT_H
#define SONGRENDER_OUTPUT_H

#include "album.h"
#include "gba/sound/driver.h"

struct piece {
	unsigned number;
	struct mp2k_song song;
	uint16_t tracks;             /* a bit for each that is heard */
	struct mp2k_trouble trouble; /* filled in where the song is run */
};

void output_heading(void);
void output_row(const struct album *album, const struct options *o, struct piece *piece);
bool output_file(const struct album *album, const struct options *o, struct piece *piece, const char *path,
                 struct error *err);

#endif
