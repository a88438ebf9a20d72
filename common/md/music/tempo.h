/* Changes a song's tempo where the song lies. */
#ifndef MD_MUSIC_TEMPO_H
#define MD_MUSIC_TEMPO_H

#include "base/builder.h"
#include "md/smps/bank.h"

/* `beats` is to the minute, as in the song's MIDI file. It becomes the nearest that the driver has. */
bool smps_set_tempo(struct builder *image, const struct smps_bank *bank, unsigned id, double *beats,
                    struct error *err);

#endif
