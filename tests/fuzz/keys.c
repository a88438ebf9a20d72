/* An input file. */
#include "fuzz.h"

#include "advance/game.h"
#include "io/keys.h"

enum { MOST_LINES = 10000 }; /* a short repeat can stand for billions */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct keys_reader in;
	struct error err;
	unsigned buttons;
	if (keys_open(&in, &adv_game, fuzz_file(data, size), &err))
		for (int i = 0; i < MOST_LINES && keys_next(&in, &buttons, &err) == READ_OK; i++)
			in.frames_left = 0; /* on to the next line */
	keys_close(&in);
	return 0;
}
