/* Takes the boost's pictures and sound from the ROM of a game that lends them. */
#ifndef SCAN_BORROW_H
#define SCAN_BORROW_H

#include "game/boost.h"
#include "scan/cartridge.h"

/* `path` is as rom_open takes it. Free the result. A failure gives NULL, and its message names the file. */
struct boost_media *borrow_boost_from(const char *path, struct error *err);
/* For a cartridge that is loaded, as its game's `borrow`. False if that game has no boost. */
bool borrow_boost_for(struct cartridge *c, const struct boost_media *media);

#endif
