/* The songs of the ROM, and the choice among them. */
#ifndef SONGRENDER_ALBUM_H
#define SONGRENDER_ALBUM_H

#include "options.h"
#include "scan/cartridge.h"

struct album {
	struct cartridge cartridge;
	const struct music_driver *driver;
	struct music_album songs;
	const char *name, *artist; /* for tags; each may be NULL */
	struct rom_label label;
	/* Each once, in the order given for -A, and otherwise by number. */
	uint16_t chosen[MUSIC_MAX_SONGS];
	size_t chosen_count;
};

/* It fits the options to the ROM's driver. A failure's message names the file. Closing is safe after one. */
bool album_open(struct album *album, struct options *o, struct error *err);
void album_close(struct album *album);
/* Those that the options name; if none, every slot that is not empty. */
bool album_choose(struct album *album, const struct options *o, struct error *err);
/* NULL where it is not known. */
const char *album_title(const struct album *album, unsigned song);

struct song_label {
	char text[64];
};
/* A song's number as its driver writes it. */
struct song_label album_number(const struct album *album, unsigned song);
/* "Song 12" where it is not known. */
struct song_label album_full_title(const struct album *album, unsigned song);
/* "012-first-song", or "012" with no title. With a place on an album it is "01-first-song", or "01-song-12".
 */
struct song_label album_file_name(const struct album *album, unsigned song, unsigned place);

#endif
