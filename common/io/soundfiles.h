/* The three records of a run's sound: what is heard, the driver's own mix, and its writes to the tone
 * channels. */
#ifndef IO_SOUNDFILES_H
#define IO_SOUNDFILES_H

#include "base/outfile.h"
#include "io/wav.h"

struct sound_files {
	const char *audio_path, *mix_path, *tones_path; /* the caller's to set; NULL where not wanted */
	struct wav_writer *audio;
	struct outfile mix, tones;
};

/* A failure's message names the file. Closing is safe after a failed open; without `keep` it discards the
 * files and returns false. */
/* Exits 2 if a name that -a, -x or -t gave ends like another format's. Each may be NULL. */
void sound_files_require_endings(const char *audio, const char *mix, const char *tones);

bool sound_files_open(struct sound_files *files, unsigned rate, struct error *err);
bool sound_files_put_audio(struct sound_files *files, const int16_t *pairs, size_t count, struct error *err);
bool sound_files_close(struct sound_files *files, bool keep, struct error *err);

/* One line: the runs of the driver begun so far, the address's low byte, and the value. `reg` counts from the
 * first sound register. */
void sound_print_tone(FILE *out, unsigned long run, unsigned reg, unsigned value);

#endif
