/* Saxman: Okumura's LZSS, in which a match from before the start is a run of zeros. */
#include "md/codec/codec.h"
#include "md/codec/formats.h"

bool saxman_bare_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	size_t at = 0, done = 0;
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
		unsigned low = in.bytes[at], high = in.bytes[at + 1];
		at += 2;
		size_t len = (high & 15) + SAXMAN_SHORTEST, source = ((high >> 4) << 8 | low) + SAXMAN_BIAS;
		size_t distance = (done - source - 1) % SAXMAN_WINDOW + 1;
		if (len > room - done)
			return codec_too_long(room, err);
		if (distance > done)
			memset(out + done, 0, len);
		else
			codec_copy_match(out + done, distance, len);
		done += len;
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
