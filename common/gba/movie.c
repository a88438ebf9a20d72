#include "gba/movie.h"

static const char vbm_caveat[] = "this .vbm has mGBA's timing; VBA writes the save faster, so there it "
				 "falls out of step; a baked run does not";

static const struct movie_format formats[] = {
	{ "bk2", movie_is_bk2, movie_read_bk2, movie_write_bk2, GBA_INTRO_FRAMES, NULL },
	{ "vbm", movie_is_vbm, movie_read_vbm, movie_write_vbm, 0, vbm_caveat },
};

const struct console_movies gba_movies = {
	.formats = formats,
	.count = COUNT_OF(formats),
	.rom_ending = "gba",
	.game_letters = ROM_CODE_LENGTH - 1, /* the last is the region */
};
