/* What the consoles' compression formats have in common, and the copy that every LZSS decoder makes. */
#ifndef BASE_CODEC_H
#define BASE_CODEC_H

#include "base/bytes.h"
#include "base/error.h"

#include <string.h>

struct decoded {
	size_t len;  /* bytes written */
	size_t used; /* bytes of the input that the stream took */
};

/* Decodes the stream at the start of `in`, which may go on past it. Nothing is written past the decoded
 * length, and a stream that holds more than `room` bytes is refused. */
typedef bool codec_decoder(struct slice in, uint8_t *out, size_t room, struct decoded *got,
                           struct error *err);

struct encoded {
	uint8_t *bytes; /* the caller frees it */
	size_t len;
};

/* Fails if the format cannot hold data of that length, and then leaves nothing to free. */
typedef bool codec_encoder(struct slice plain, struct encoded *out, struct error *err);

struct codec {
	const char *name; /* NULL ends a list */
	codec_decoder *decode;
	codec_encoder *encode;
};

enum { CODEC_MAX_PLAIN = 4 << 20 }; /* for an encoder whose format sets no lower limit */

bool codec_takes(struct slice plain, size_t most, struct error *err);
/* Makes `out` an empty stream with zeros to write over. */
bool codec_make_room(struct encoded *out, size_t room, struct error *err);

static inline bool codec_cut_short(struct slice in, struct error *err)
{
	return error_set(err, "the data ends after %zu bytes, before the stream does", in.len);
}

static inline bool codec_too_long(size_t room, struct error *err)
{
	return error_set(err, "the stream holds more than %zu bytes", room);
}

static inline bool codec_before_start(size_t at, size_t distance, size_t len, struct error *err)
{
	return error_set(err, "byte %zu: a match reaches %zu bytes back, but only %zu are decoded", at,
	                 distance, len);
}

/* Copies `len` bytes, at least two, from `distance` back. The match may run into its own output. */
static inline void codec_copy_match(uint8_t *to, size_t distance, size_t len)
{
	const uint8_t *from = to - distance;
	if (len >= 8 && distance >= 8) {
		for (size_t i = 0; i + 8 < len; i += 8)
			memcpy(to + i, from + i, 8);
		memcpy(to + len - 8, from + len - 8, 8);
	} else if (len >= 4 && len < 8 && distance >= 4) {
		memcpy(to, from, 4);
		memcpy(to + len - 4, from + len - 4, 4);
	} else if (distance == 1) {
		memset(to, *from, len);
	} else {
		for (size_t i = 0; i + 2 < len; i += 2)
			memcpy(to + i, from + i, 2);
		memcpy(to + len - 2, from + len - 2, 2);
	}
}

#endif
