/* The Vorbis comments of a FLAC or Ogg file that libsndfile does not know, such as LOOPSTART. One that it
 * does know stands in for them all, at just their length, and is replaced on its way to the file. */
#ifndef IO_COMMENTS_H
#define IO_COMMENTS_H

#include <sndfile.h>

#include "base/bytes.h"
#include "base/error.h"

/* The file's headers end within so many bytes. */
enum { COMMENTS_REACH = 1 << 14 };

struct comments {
	uint32_t count, size;
	uint8_t bytes[512]; /* each has its length in front */
};

/* NAME=value, of 8 to 60 bytes. There is room for eight. */
void comments_add(struct comments *comments, const char *format, ...) PRINTF_LIKE(2, 3);
void comments_reserve(const struct comments *comments, SNDFILE *sound);
/* `head` is the start of the file. */
void comments_put_in(const struct comments *comments, uint8_t *head, size_t len);

#endif
