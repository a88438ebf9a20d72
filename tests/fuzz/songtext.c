/* The text of songs and of voices; the input is tried as each. The one sample and group are called "test". */
#include "fuzz.h"

#include <dirent.h>
#include <stdlib.h>

#include "gba/rom.h"
#include "gba/sound/text/packer.h"

enum { SLOTS = 308, GROUP_ROOM = 2048 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static uint8_t image[ROM_MAX_SIZE], pointers[ROM_MAX_SIZE / CHAR_BIT];
	struct dirent file = { .d_name = "test.voices" }, *entry = &file;
	struct mp2k_file sorted = { .name = file.d_name };
	uint32_t at = ROM_BASE;
	const char *path = fuzz_file(data, size);

	for (int as_songs = 0; as_songs < 2; as_songs++) {
		uint8_t slots[SLOTS * MP2K_SONG_ENTRY_SIZE] = { 0 };
		struct builder builder = { .bytes = image,
			                   .size = size % 2 ? GROUP_ROOM : ROM_MAX_SIZE - GROUP_ROOM };
		struct mp2k_packer p = {
			.image = &builder, .slot_count = SLOTS, .slots = slots, .pieces.pointers = pointers
		};
		struct lines in;
		struct error err;
		p.samples = p.groups =
			(struct mp2k_files){ .entry = &entry, .at = &at, .count = 1, .sorted = &sorted };
		if (lines_open(&in, path, &err))
			(void)(as_songs ? mp2k_pack_songs(&p, &in, &err)
			                : mp2k_pack_group(&p, &in, image, &err));
		lines_close(&in);
		free(p.pieces.piece);
	}
	return 0;
}
