/* The files that the driver writes itself. Each `write` is that of a music_format. */
#ifndef MD_MUSIC_FORMATS_H
#define MD_MUSIC_FORMATS_H

#include "game/music.h"

enum { SMPS_MIDI_TICKS_PER_BEAT = 24 }; /* the sequencer has no beats, but most songs count so */
enum { SMPS_MIDI_FIRST_DRUM = 36 };     /* the key of the first sample, on the track that is named DAC */

bool smps_write_vgm(FILE *out, const struct music_take *take, const struct music_survey *survey,
                    struct error *err);
bool smps_write_vgz(FILE *out, const struct music_take *take, const struct music_survey *survey,
                    struct error *err);
bool smps_write_midi(FILE *out, const struct music_take *take, const struct music_survey *survey,
                     struct error *err);

unsigned smps_count_tfi(const struct music_album *album, unsigned song);
bool smps_write_tfi(FILE *out, const struct music_take *take, const struct music_survey *survey,
                    struct error *err);

#endif
