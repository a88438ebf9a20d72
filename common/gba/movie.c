#include "gba/movie.h"

#include "io/bk2.h"

static const char vbm_caveat[] = "this .vbm has mGBA's timing; VBA writes the save faster, so there it falls "
				 "out of step; a baked run does not";

static const struct movie_format formats[] = {
	{ .name = "bk2",
	  .claims = bk2_claims,
	  .read = movie_read_bk2,
	  .write = movie_write_bk2,
	  .intro_frames = GBA_INTRO_FRAMES },
	{ .name = "vbm",
	  .claims = movie_is_vbm,
	  .read = movie_read_vbm,
	  .write = movie_write_vbm,
	  .caveat = vbm_caveat },
};

const struct console_movies gba_movies = {
	.formats = formats,
	.count = COUNT_OF(formats),
	.rom_ending = "gba",
	.game_letters = ROM_CODE_LENGTH - 1, /* the last is the region */
};
