/* A picture for rompack. */
#include "fuzz.h"

#include "io/png.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct image image;
	struct error err;
	if (image_load(fuzz_file(data, size), &image, &err))
		image_free(&image);
	return 0;
}
