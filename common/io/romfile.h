/* Reads a cartridge image from a file. */
#ifndef IO_ROMFILE_H
#define IO_ROMFILE_H

#include "base/rom.h"

/* "-" is standard input. Release the image with rom_close. */
bool rom_open(struct rom *rom, const char *path, struct error *err);

#endif
