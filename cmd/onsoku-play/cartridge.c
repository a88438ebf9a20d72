#include "cartridge.h"

#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "io/romfile.h"

/* Without the padding at its end, so that a trimmed copy finds the same saves. */
static void name_folder(struct medium *c)
{
	char sha1[ROM_SHA1_TEXT_SIZE];
	size_t size = c->cartridge.rom.size;
	while (size > 0 &&
	       (c->cartridge.rom.bytes[size - 1] == 0 || c->cartridge.rom.bytes[size - 1] == UINT8_MAX))
		size--;
	rom_sha1(&c->cartridge.rom, size, 0, sha1);
	snprintf(c->folder, sizeof c->folder, "roms/%.12s", sha1);
}

struct medium *medium_open(const char *path, const char *map_path, struct error *err)
{
	struct medium *c = calloc(1, sizeof *c);
	if (!(c ? cartridge_open(&c->cartridge, path, map_path, err) && cartridge_load(&c->cartridge, err)
	        : error_from_errno(err))) {
		medium_close(c);
		return NULL;
	}
	name_folder(c);
	return c;
}

void medium_close(struct medium *c)
{
	if (!c)
		return;
	cartridge_close(&c->cartridge);
	free(c);
}
