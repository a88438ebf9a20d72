/* The ROM of Sonic Rush, which lends the boost its sprites and sound. The settings remember it as that
 * game's. */
#ifndef LENDER_H
#define LENDER_H

#include "loaded_rom.h"
#include "scan/borrow.h"
#include "settings.h"

/* Replaces `*media`, which starts as NULL and is the caller's to free, and remembers the ROM. `rom` is the
 * one being played, or NULL. A failure names the file, and changes nothing. */
bool lender_open(struct boost_media **media, struct settings *settings, struct loaded_rom *rom,
                 const char *path, struct error *err);
/* Before any ROM is played. If none is remembered, or its file has gone, it does nothing. */
bool lender_open_remembered(struct boost_media **media, const struct settings *settings, struct error *err);

#endif
