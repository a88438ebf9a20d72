/* Gives a cartridge from mdcart the songs, and as much of a Z80 driver as the search for one needs. */
#ifndef SMPSTOOL_CARTRIDGE_H
#define SMPSTOOL_CARTRIDGE_H

#include "image.h"

/* `rom` holds the songs. The file is read and then replaced. */
bool cartridge_write(const char *path, uint8_t rom[IMAGE_SIZE], const struct smps_bank *bank,
                     bool is_knuckles, struct error *err);

#endif
