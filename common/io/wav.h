/* Sound files, through libsndfile: WAV to a file or a pipe, FLAC or Ogg by the name's ending. */
#ifndef IO_WAV_H
#define IO_WAV_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

#define WAV_UNKNOWN_LENGTH UINT64_MAX

/* What a WAV's `smpl` chunk says. FLAC and Ogg get the loop as Vorbis comments. */
struct wav_sampler {
	bool present, loops;
	uint32_t key,
		key_fraction; /* the MIDI key that it sounds as, and 2^-32ths of a semitone above that */
	uint32_t loop_start, loop_end; /* in frames; the end is the first frame past the loop */
};

/* For ReplayGain. */
struct wav_level {
	double gain; /* in decibels */
	double peak; /* full scale is 1 */
};

struct wav_format {
	unsigned rate, channels;
	bool eight_bits, twenty_four_bits; /* else 16 */
	uint64_t frames; /* for the header of a WAV that goes to a pipe, or WAV_UNKNOWN_LENGTH */
	/* The tags of FLAC and Ogg. Each may be NULL, and the number goes with the title. */
	const char *title, *album, *artist;
	unsigned number;
	const struct wav_level *track_level, *album_level;
	struct wav_sampler sampler;
};

struct wav_writer;

/* "-" is standard output. The file appears whole at wav_close, or not at all. */
struct wav_writer *wav_open(const char *path, const struct wav_format *format, struct error *err);
bool wav_write(struct wav_writer *w, const int16_t *samples, size_t frames, struct error *err);
/* The same for samples whose full scale is 1, which are clipped and rounded to the file's bits. */
bool wav_write_floats(struct wav_writer *w, const float *samples, size_t frames, struct error *err);
/* Frees the writer. Without `keep` it discards the file, leaves `err` alone and returns false. */
bool wav_close(struct wav_writer *w, bool keep, struct error *err);

/* Reads a whole file of any kind that libsndfile knows, its channels mixed to one. Free the result. */
float *wav_load(const char *path, size_t max_frames, struct wav_format *format, struct error *err);

#endif
