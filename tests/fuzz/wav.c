/* A sample for rompack. */
#include "fuzz.h"

#include "gba/sound/text/packer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static uint8_t image[ROM_MAX_SIZE];
	struct packer p = { .image = image };
	struct error err;
	packer_read_sample(&p, fuzz_file(data, size), &err);
	return 0;
}
