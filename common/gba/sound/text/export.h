/* Writes a bank as the files of onsoku-song(5). */
#ifndef GBA_SOUND_TEXT_EXPORT_H
#define GBA_SOUND_TEXT_EXPORT_H

#include <stdio.h>

#include "gba/sound/bank.h"

/* Hears of each file, by its path inside the folder, and of each entry that is skipped. */
struct mp2k_sink {
	void *context;
	bool list_only;
	void (*wrote)(void *context, const char *path);
	void (*damaged)(void *context, const struct error *err);
};

/* NULL where a song has no title. */
typedef const char *mp2k_titler(unsigned song);

/* These make `dir`/samples and `dir`/songs. They fail only where a file cannot be written, and name it. */
bool mp2k_export_samples(const struct mp2k_bank *bank, const char *dir, const struct mp2k_sink *sink,
                         struct error *err);
bool mp2k_export_songs(const struct mp2k_bank *bank, mp2k_titler *title_of, const char *dir,
                       const struct mp2k_sink *sink, struct error *err);

/* "012-neo-green-hill-act-1", or "012" with no title. */
struct mp2k_file_name {
	char text[64];
};
struct mp2k_file_name mp2k_song_file_name(unsigned number, const char *title);

/* A song's tracks as text. Fails if its commands are damaged. */
bool mp2k_print_tracks(FILE *out, const struct rom *rom, const struct mp2k_song *song, struct error *err);

#endif
