/* A Tiled map for rompack. */
#include "fuzz.h"

#include "advance/pack/map.h"

enum { METATILES = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct level_map map;
	struct error err;
	level_map_read(&map, fuzz_file(data, size), METATILES, &err);
	return 0;
}
