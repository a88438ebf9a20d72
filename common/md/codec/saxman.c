/* Saxman: Okumura's LZSS, in which a match from before the start is a run of zeros. */
#include "md/codec/codec.h"
#include "md/codec/formats.h"

struct match {
	size_t len, distance;
};

static inline struct match match_at(const uint8_t *in, size_t done)
{
	size_t source = ((in[1] >> 4) << 8 | in[0]) + SAXMAN_BIAS;
	return (struct match){ (in[1] & 15) + SAXMAN_SHORTEST, (done - source - 1) % SAXMAN_WINDOW + 1 };
}

static inline void put_match(uint8_t *out, size_t done, struct match match)
{
	if (match.distance > done)
		memset(out + done, 0, match.len);
	else
		codec_copy_match(out + done, match.distance, match.len);
}

/* Far from both ends, whole groups need no checks. They may also copy too much, as more is sure to follow. */
static struct decoded decode_in_haste(struct slice in, uint8_t *out, size_t room)
{
	enum { INPUT_MARGIN = 48, OUTPUT_MARGIN = 8 * SAXMAN_LONGEST + 8 };
	size_t at = 0, done = 0;
	while (in.len - at >= INPUT_MARGIN && room - done >= OUTPUT_MARGIN) {
		unsigned matches = (in.bytes[at++] ^ 0xFF) | 0x100;
		for (;;) {
			unsigned literals = (unsigned)__builtin_ctz(matches);
			memcpy(out + done, in.bytes + at, 8);
			at += literals;
			done += literals;
			matches >>= literals + 1;
			if (!matches)
				break;
			struct match match = match_at(in.bytes + at, done);
			if (match.distance >= SAXMAN_LONGEST && match.distance <= done)
				memcpy(out + done, out + done - match.distance, SAXMAN_LONGEST);
			else
				put_match(out, done, match);
			at += 2;
			done += match.len;
		}
	}
	return (struct decoded){ done, at };
}

bool saxman_bare_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	struct decoded start = decode_in_haste(in, out, room);
	size_t at = start.used, done = start.len;
	/* A set bit above the unused flags marks how many there are. */
	for (unsigned flags = 1; at < in.len; flags >>= 1) {
		if (flags == 1)
			flags = in.bytes[at++] | 0x100;
		/* The games stop wherever the bytes run out, even within a match. */
		if (in.len - at < 2 - (flags & 1))
			break;
		if (flags & 1) {
			if (done == room)
				return codec_too_long(room, err);
			out[done++] = in.bytes[at++];
			continue;
		}
		struct match match = match_at(in.bytes + at, done);
		if (match.len > room - done)
			return codec_too_long(room, err);
		put_match(out, done, match);
		at += 2;
		done += match.len;
	}
	*got = (struct decoded){ done, in.len };
	return true;
}

bool saxman_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	if (in.len < 2 || le16(in.bytes) > in.len - 2)
		return codec_cut_short(in, err);
	if (!saxman_bare_decode((struct slice){ in.bytes + 2, le16(in.bytes) }, out, room, got, err))
		return false;
	got->used += 2;
	return true;
}
