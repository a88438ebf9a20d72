/* LOOPSTART and LOOPLENGTH, the Vorbis comments by which players and game engines loop a FLAC or Ogg file.
 * libsndfile writes only the comments that it knows. So two of those stand in for ours, at just the same
 * length, and are renamed on their way to the file. */
#ifndef IO_LOOPTAGS_H
#define IO_LOOPTAGS_H

#include <sndfile.h>
#include <stddef.h>
#include <stdint.h>

/* The file's headers end within so many bytes. */
enum { LOOP_TAGS_REACH = 1 << 14 };

/* In frames. */
void loop_tags_reserve(SNDFILE *sound, uint32_t start, uint32_t length);
/* `head` is the start of the file. */
void loop_tags_rename(uint8_t *head, size_t len);

#endif
