/* An album's list of files, as an extended M3U file. */
#ifndef SONGRENDER_PLAYLIST_H
#define SONGRENDER_PLAYLIST_H

#include "album.h"

struct playlist_entry {
	unsigned song;
	double seconds;
};

/* The entries are in the order of their places. A failure's message names the file. */
bool playlist_write(const struct album *album, const struct options *o, const struct playlist_entry *entries,
                    size_t count, struct error *err);

#endif
