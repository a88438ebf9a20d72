/* Makes a song of Sonic 1's driver from a MIDI file. See onsoku-md-folder(5). */
#ifndef MD_MUSIC_IMPORT_H
#define MD_MUSIC_IMPORT_H

#include "base/builder.h"
#include "io/midi_read.h"
#include "md/smps/smps.h"

/* Appends it to `image`, which is a copy of the bank's ROM, in place of song `id` and with that song's
 * voices. `path` is for remarks. */
bool smps_import(struct builder *image, const struct smps_bank *bank, unsigned id,
                 const struct midi_song *song, const char *path, struct error *err);

#endif
