/* Makes a song for SMPS from a MIDI file. See onsoku-md-folder(5). */
#ifndef MD_MUSIC_IMPORT_H
#define MD_MUSIC_IMPORT_H

#include "io/midi_read.h"
#include "md/music/score.h"

/* Fills in a score that has only its path, with the voices of `id`, which must be a song. The caller frees
 * it, even after a failure. */
bool smps_import(struct score *score, const struct smps_bank *bank, unsigned id, const struct midi_song *song,
                 struct error *err);

#endif
