/* LZSS with its flags in bytes, from the top bit down. */
#include <stdlib.h>

#include "base/lzss.h"
#include "gba/codec/codec.h"

enum { SHORTEST = 3, LONGEST = 18, WINDOW = 0x1000 };

bool lz77_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	size_t total, at = GBA_CODEC_HEADER, done = 0;
	if (!gba_codec_len(in, GBA_LZ77, room, &total, err))
		return false;
	for (unsigned flags = 0, flag = 0; done < total; flag >>= 1) {
		if (flag == 0 && at < in.len) {
			flags = in.bytes[at++];
			flag = 0x80;
		}
		if (in.len - at < (flags & flag ? 2 : 1))
			return codec_cut_short(in, err);
		if (!(flags & flag)) {
			out[done++] = in.bytes[at++];
			continue;
		}
		size_t len = (in.bytes[at] >> 4) + SHORTEST;
		size_t distance = ((in.bytes[at] & 15) << 8 | in.bytes[at + 1]) + 1;
		if (distance > done)
			return codec_before_start(at, distance, done, err);
		at += 2;
		if (len > total - done) /* some encoders let the last match run over */
			len = total - done;
		if (len == 1)
			out[done] = out[done - distance];
		else
			codec_copy_match(out + done, distance, len);
		done += len;
	}
	*got = (struct decoded){ total, at };
	return true;
}

/* Video memory is written two bytes at a time, so there the last byte cannot be read back yet. */
static const struct lzss_format format = {
	.kinds = { { SHORTEST, LONGEST, WINDOW, .flags = 1, .bytes = 2 } },
	.kind_count = 1,
	.nearest = 2,
	.flag_group = 8,
};

bool lz77_encode(struct slice plain, struct encoded *out, struct error *err)
{
	struct lzss_step *steps = lzss_parse(&format, plain, err);
	if (!steps || !codec_make_room(out, lzss_bound(plain.len), err)) {
		free(steps);
		return false;
	}
	put_le32(out->bytes, (uint32_t)plain.len << 8 | GBA_LZ77);
	out->len = GBA_CODEC_HEADER;
	for (size_t at = 0, count = 0, group = 0; at < plain.len; at += steps[at].len, count++) {
		if (count % 8 == 0)
			group = out->len++;
		if (steps[at].len == 1) {
			out->bytes[out->len++] = plain.bytes[at];
			continue;
		}
		unsigned back = steps[at].distance - 1u;
		out->bytes[group] |= 0x80 >> count % 8;
		out->bytes[out->len++] = (uint8_t)((steps[at].len - SHORTEST) << 4 | back >> 8);
		out->bytes[out->len++] = (uint8_t)back;
	}
	free(steps);
	return true;
}
