/* A Tiled map for rompack. What follows a form feed is the file "part" beside it: a tileset or a template. */
#include "fuzz.h"

#include <sys/stat.h>

#include "advance/pack/map.h"

enum { METATILES = 3 };

static void save(char path[PATH_MAX], const char *folder, const char *name, const uint8_t *data, size_t size)
{
	snprintf(path, PATH_MAX, "%s/%s", folder, name);
	FILE *out = fopen(path, "wb");
	if (!out || fwrite(data, 1, size, out) != size || fclose(out) != 0)
		abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct level_map map;
	const char *folder = fuzz_folder();
	const uint8_t *feed = memchr(data, '\f', size);
	size_t map_size = feed ? (size_t)(feed - data) : size;
	char path[PATH_MAX];
	struct error err;
	mkdir(folder, 0777);
	if (feed)
		save(path, folder, "part", feed + 1, size - map_size - 1);
	save(path, folder, "map.tmj", data, map_size);
	level_map_read(&map, path, METATILES, &err);
	return 0;
}
