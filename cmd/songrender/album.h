/* The songs of the ROM, and the choice among them. */
#ifndef SONGRENDER_ALBUM_H
#define SONGRENDER_ALBUM_H

#include "gba/sound/bank.h"
#include "options.h"

struct album {
	struct rom rom;
	struct mp2k_bank bank;
	bool has_titles;
	bool chosen[MP2K_MAX_SONGS];
};

/* A failure's message names the file. */
bool album_open(struct album *album, const struct options *o, struct error *err);
/* Those that the options name; if none, every slot that is not empty. */
bool album_choose(struct album *album, const struct options *o, struct error *err);
/* NULL where it is not known. */
const char *album_title(const struct album *album, unsigned song);

#endif
