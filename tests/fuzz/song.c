/* The sound driver. The input is a ROM that opens with its song table. */
#include "fuzz.h"

#include "gba/sound/driver.h"

enum { FRAMES = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct mp2k driver;
	struct mp2k_ring ring = { 0 };
	struct rom rom = { data, size };
	struct mp2k_bank bank = { .rom = &rom, .song_count = 1, .mode = size >= 12 ? le32(data + 8) : 0 };
	mp2k_init(&driver, &bank);
	mp2k_start(&driver, &bank, 0, 0);
	for (int frame = 0; frame < FRAMES; frame++) {
		mp2k_frame(&driver, &rom);
		mp2k_mix(&ring, &driver, &rom, 0);
	}
	return 0;
}
