#include "gba/movie.h"

static const struct movie_format formats[] = {
	{ "bk2", movie_is_bk2, movie_read_bk2, movie_write_bk2 },
	{ "vbm", movie_is_vbm, movie_read_vbm, movie_write_vbm },
};

const struct console_movies gba_movies = {
	.formats = formats,
	.count = COUNT_OF(formats),
	.rom_ending = "gba",
	.game_letters = ROM_CODE_LENGTH - 1, /* the last is the region */
};
