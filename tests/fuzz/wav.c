/* A sample for rompack. */
#include "fuzz.h"

#include "gba/sound/text/packer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static uint8_t image[ROM_MAX_SIZE];
	struct mp2k_packer p = { .image = &(struct builder){ .bytes = image } };
	struct error err;
	mp2k_pack_sample(&p, fuzz_file(data, size), &err);
	return 0;
}
