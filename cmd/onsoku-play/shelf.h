/* The ROMs that the settings remember: one for each game, and the one that opens when none is named. Below,
 * a game of NULL stands for that one. */
#ifndef SHELF_H
#define SHELF_H

#include "loaded_rom.h"
#include "settings.h"

/* Whether a ROM is remembered, and its file is still there. */
bool shelf_has(const struct settings *settings, const struct game *game);
/* The same, and gives a path to it that holds in any folder. */
bool shelf_find(const struct settings *settings, const struct game *game, char path[2 * PATH_MAX]);
/* `rom` and `map`, which may be NULL, are as typed in the working folder. A pipe is not remembered. */
void shelf_put(struct settings *settings, const struct game *game, const char *rom, const char *map);
void shelf_copy(struct settings *settings, const struct game *to, const struct game *from);

/* A failure of these names the file. */
struct loaded_rom *shelf_open(const struct settings *settings, const struct game *game, struct error *err);
struct loaded_rom *shelf_open_sample(const struct game *game, struct error *err);
/* The ROM that an input file was made with if that is remembered or a sample, or else one of its game. */
struct loaded_rom *shelf_open_for(const struct settings *settings, const char *keys, struct error *err);

#endif
