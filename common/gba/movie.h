/* Emulators' movies: the buttons of each screen refresh from power-on. See onsoku-movie(1). */
#ifndef GBA_MOVIE_H
#define GBA_MOVIE_H

#include "gba/console.h"
#include "gba/rom.h"
#include "io/keys.h"

struct movie {
	struct keys input;  /* only its frames count; release it with keys_free, after a failure too */
	size_t reset_frame; /* the input stops before this frame, in which the console is reset; or 0 */
	char game_code[5];  /* these two are empty where the movie does not say */
	char sha1[ROM_SHA1_TEXT_SIZE];
};

bool movie_is_vbm(struct slice file);
bool movie_is_bk2(struct slice file);

/* Both refuse, with the cause, a movie that is not of a Game Boy Advance from power-on with no save. */
bool movie_read_vbm(struct movie *movie, struct slice file, struct error *err);
bool movie_read_bk2(struct movie *movie, struct slice file, struct error *err);

/* The caller checks the stream for errors. */
void movie_write_vbm(FILE *out, const struct keys *input, const struct rom *rom);
bool movie_write_bk2(FILE *out, const struct keys *input, const struct rom *rom, struct error *err);

#define MOVIE_FROM_STATE "starts from a saved state, which only the emulator that made it can load"
#define MOVIE_FROM_SAVE "starts with a save in the cartridge, and a .keys file describes a new game"
#define MOVIE_WITH_INTRO "plays the BIOS's intro, which mGBA's built-in BIOS does not have"

#endif
