/* Emulators' movies: the buttons of each screen refresh from power-on. A console's descriptor lists its
 * formats. See onsoku-movie(1). */
#ifndef IO_MOVIE_H
#define IO_MOVIE_H

#include "io/keys.h"

struct movie {
	struct keys input;  /* only its frames count; release it with keys_free, after a failure too */
	size_t reset_frame; /* the input stops before this frame, in which the console is reset; or 0 */
	/* These are empty where the movie does not say. */
	char game_code[sizeof(struct rom_label){ 0 }.code];
	char game_name[128];
	char sha1[ROM_SHA1_TEXT_SIZE], md5[33];
};

struct movie_format {
	const char *name;                  /* also the ending of its files */
	bool (*claims)(struct slice file); /* NULL for a format with no mark, which goes by its ending */
	/* Refuses, with the cause, a movie that is not of this console from power-on with no save. */
	bool (*read)(struct movie *movie, struct slice file, struct error *err);
	/* The caller checks the stream for errors. */
	bool (*write)(FILE *out, const struct keys *input, const struct rom *rom, struct error *err);
	size_t intro_frames; /* that its emulator spends in the BIOS before the game starts */
	const char *caveat;  /* why a movie that we have timed may not keep step there, or NULL */
	bool counts_reads;   /* its frames are controller reads, as game/original.h has them */
};

struct console_movies {
	const struct movie_format *formats;
	size_t count;
	const char *rom_ending; /* of a baked ROM's file */
	size_t game_letters;    /* of a game code, the first so many are the same in every release. With 0,
	                           movies go by the game's name. */
};

#define MOVIE_FROM_STATE "starts from a saved state, which only the emulator that made it can load"
#define MOVIE_AT_50_HZ "was made on a console at 50 Hz, and ours runs at 60"
#define MOVIE_FROM_SAVE "starts with a save in the cartridge, and a .keys file describes a new game"

#endif
