/* A ROM that is ready to play, and the folder of the player's files for it. */
#ifndef LOADED_ROM_H
#define LOADED_ROM_H

#include <limits.h>

#include "cast.h"
#include "sample.h"
#include "stamp.h"

struct loaded_rom {
	struct cartridge cartridge; /* its game has rules and drawing, but may lack mixing */
	char path[PATH_MAX];
	const struct sample *sample; /* NULL unless it is one */
	char sum[STAMP_ROM_SIZE];
	char folder[32]; /* below the data folder, for the files that suit only this ROM */
};

/* `map_path` may be NULL. A failure names the file. Closing NULL is safe. */
struct loaded_rom *loaded_rom_open(const char *path, const char *map_path, struct error *err);
void loaded_rom_close(struct loaded_rom *loaded);

/* Who plays, by the names that this ROM gives them. */
struct cast_text loaded_rom_cast(const struct loaded_rom *loaded, int cast);

#endif
