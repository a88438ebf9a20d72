/* The readers of .bk2 and .vbm. */
#include "fuzz.h"

#include "gba/movie.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct slice file = { data, size };
	struct movie movie = { 0 };
	struct error err;
	if (movie_is_vbm(file))
		movie_read_vbm(&movie, file, &err);
	else if (movie_is_bk2(file))
		movie_read_bk2(&movie, file, &err);
	keys_free(&movie.input);
	return 0;
}
