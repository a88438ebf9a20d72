/* A GIMP or JASC palette for rompack. */
#include "fuzz.h"

#include "advance/pack/picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	uint8_t colours[2 * ADV_BANK];
	size_t count;
	struct error err;
	picture_read_palette(fuzz_file(data, size), colours, ADV_BANK, &count, &err);
	return 0;
}
