/* A loaded ROM. */
#ifndef CARTRIDGE_H
#define CARTRIDGE_H

#include "advance/game.h"
#include "scan/cartridge.h"

struct medium {
	struct cartridge cartridge;
	char folder[32]; /* below the data folder, for the files that suit only this ROM */
};

/* `map_path` may be NULL. A failure names the file. Closing NULL is safe. */
struct medium *medium_open(const char *path, const char *map_path, struct error *err);
void medium_close(struct medium *c);

#endif
