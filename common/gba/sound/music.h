/* The MP2K driver as songrender sees it. */
#ifndef GBA_SOUND_MUSIC_H
#define GBA_SOUND_MUSIC_H

#include "game/music.h"
#include "gba/sound/bank.h"

/* The album's bank. */
struct mp2k_album {
	struct mp2k_bank bank;
	bool clean;
};

/* The places of the driver's options in a request. */
enum { MP2K_OPTION_CLEAN, MP2K_OPTION_TABLE, MP2K_OPTION_MODE, MP2K_OPTION_COUNT };

extern const struct music_driver mp2k_music_driver;

/* What a game that we know says of its own songs. */
struct mp2k_known {
	struct mp2k_bank bank; /* it has no songs if the table was not found */
	const char *(*title)(unsigned song);
	bool (*explain_missing)(const struct rom *rom, const char *which, struct error *err);
};

/* Opens the table that the request chooses; failing that the known one, and then the ROM's first. */
bool mp2k_open_album(struct music_album *album, const struct music_request *request,
                     const struct mp2k_known *known, struct error *err);

#endif
