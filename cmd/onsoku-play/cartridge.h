/* A loaded ROM. */
#ifndef CARTRIDGE_H
#define CARTRIDGE_H

#include "game.h"

struct cartridge {
	struct rom rom;
	struct game_data *data;
	char folder[32]; /* below the data folder, for the files that suit only this ROM */
};

/* `map_path` may be NULL. A failure names the file. Closing NULL is safe. */
struct cartridge *cartridge_open(const char *path, const char *map_path, struct error *err);
void cartridge_close(struct cartridge *c);

#endif
