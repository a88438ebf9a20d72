/* A song for other programs: its notes as a standard MIDI file, and its voices as a SoundFont. */
#ifndef GBA_SOUND_CONVERT_H
#define GBA_SOUND_CONVERT_H

#include <stdio.h>

#include "gba/sound/bank.h"

/* `tracks` has a bit for each to write. These fail only if memory is short; the caller checks `out`. */
bool mp2k_write_midi(FILE *out, const struct rom *rom, const struct mp2k_song *song, unsigned tracks,
                     const char *title, struct error *err);
bool mp2k_write_soundfont(FILE *out, const struct mp2k_bank *bank, const struct mp2k_song *song,
                          const char *title, struct error *err);

#endif
