/* A Tiled map for rompack. */
#include "fuzz.h"

#include "advance/pack/tiled.h"

enum { METATILES = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct tiled_map map;
	struct error err;
	tiled_read(&map, fuzz_file(data, size), METATILES, &err);
	return 0;
}
