#include "loaded_rom.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/paths.h"

/* Without the padding at its end, so that a trimmed copy finds the same saves. */
static void name_folder(struct loaded_rom *loaded)
{
	const struct rom *rom = &loaded->cartridge.rom;
	char sha1[ROM_SHA1_TEXT_SIZE];
	size_t size = rom->size;
	while (size > 0 && (rom->bytes[size - 1] == 0 || rom->bytes[size - 1] == UINT8_MAX))
		size--;
	rom_sha1(rom, size, 0, sha1);
	snprintf(loaded->sum, sizeof loaded->sum, "%.12s", sha1);
	snprintf(loaded->folder, sizeof loaded->folder, "roms/%s", loaded->sum);
}

struct loaded_rom *loaded_rom_open(const char *path, const char *map_path, struct error *err)
{
	struct loaded_rom *loaded = calloc(1, sizeof *loaded);
	if (!loaded) {
		error_from_errno(err);
		return NULL;
	}
	struct cartridge *c = &loaded->cartridge;
	if (!cartridge_open(c, path, map_path, err) || !cartridge_load(c, err) ||
	    !cartridge_offers(c, c->game->drawing, "pictures", err)) {
		loaded_rom_close(loaded);
		return NULL;
	}
	snprintf(loaded->path, sizeof loaded->path, "%s", path);
	c->path = loaded->path;
	c->name = input_name(c->path);
	loaded->sample = sample_in(c);
	name_folder(loaded);
	return loaded;
}

void loaded_rom_close(struct loaded_rom *loaded)
{
	if (!loaded)
		return;
	cartridge_close(&loaded->cartridge);
	free(loaded);
}

struct cast_text loaded_rom_cast(const struct loaded_rom *loaded, int cast)
{
	return cast_label(loaded->cartridge.game, loaded->sample ? loaded->sample->characters : NULL, cast);
}
