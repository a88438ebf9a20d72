/* ROM patches: IPS, UPS and BPS are applied, and BPS and IPS are written. See onsoku-rom(5). */
#ifndef IO_PATCH_H
#define IO_PATCH_H

#include "base/rom.h"

/* Replaces the image by the patched one, or fails and leaves it as it was. The format is told by the bytes.
 */
bool patch_apply(struct rom *rom, struct slice patch, struct error *err);

/* Each writes the patch that turns `source` into `target`. "-" is standard output. */
bool patch_save_bps(const char *path, struct slice source, struct slice target, struct error *err);
bool patch_save_ips(const char *path, struct slice source, struct slice target, struct error *err);

#endif
