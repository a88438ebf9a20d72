#include "cartridge.h"

#include <stdlib.h>
#include <string.h>

#include "io/romfile.h"

/* Without the padding at its end, so that a trimmed copy finds the same saves. */
static void name_folder(struct cartridge *c)
{
	char sha1[ROM_SHA1_TEXT_SIZE];
	size_t size = c->rom.size;
	while (size > 0 && (c->rom.bytes[size - 1] == 0 || c->rom.bytes[size - 1] == UINT8_MAX))
		size--;
	rom_sha1(&c->rom, size, 0, sha1);
	snprintf(c->folder, sizeof c->folder, "roms/%.12s", sha1);
}

struct cartridge *cartridge_open(const char *path, const char *map_path, struct error *err)
{
	struct cartridge *c = calloc(1, sizeof *c);
	if (!(c ? rom_open(&c->rom, path, err) : error_from_errno(err)))
		error_prefix(err, "%s", strcmp(path, "-") == 0 ? "standard input" : path);
	else
		c->data = game_load(&c->rom, path, map_path, err);
	if (!c || !c->data) {
		cartridge_close(c);
		return NULL;
	}
	name_folder(c);
	return c;
}

void cartridge_close(struct cartridge *c)
{
	if (!c)
		return;
	game_unload(c->data);
	rom_close(&c->rom);
	free(c);
}
