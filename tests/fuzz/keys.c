/* An input file. */
#include "fuzz.h"

#include "advance/game.h"
#include "io/keys.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct keys_reader in;
	struct error err;
	unsigned buttons;
	if (keys_open(&in, &adv_game, fuzz_file(data, size), &err))
		while (keys_next(&in, &buttons, &err) == READ_OK)
			in.frames_left = 0; /* on to the next line */
	keys_close(&in);
	return 0;
}
