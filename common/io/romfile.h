/* Reads a cartridge image as people have it: plain, packed or patched. See onsoku-rom(5). */
#ifndef IO_ROMFILE_H
#define IO_ROMFILE_H

#include "game/console.h"

/* `path` is `file[:member][+patch[:member]]...`, and "-" is standard input. Any game of a known console
 * opens. Release the image with rom_close. */
bool rom_open(struct rom *rom, const char *path, struct error *err);
/* The same, and tells which console the ROM is for. */
bool rom_open_any(struct rom *rom, const struct console **console, const char *path, struct error *err);

/* Whether the first file that `path` names is there. */
bool rom_exists(const char *path);

#endif
