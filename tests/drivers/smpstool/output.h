/* Puts a song through the music_driver, as songrender would for a ROM. */
#ifndef SMPSTOOL_OUTPUT_H
#define SMPSTOOL_OUTPUT_H

#include "md/smps/smps.h"

/* `name` is the file to write: the song's id, perhaps a dash and a mask of tracks, both in hex, and the
 * ending of one of the driver's formats, or .raw for two passes of 16-bit sound at 44.1 kHz. */
void output_write(struct smps_bank *bank, const char *name, struct error *err);

#endif
