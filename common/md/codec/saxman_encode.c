#include <stdlib.h>

#include "base/lzss.h"
#include "md/codec/codec.h"
#include "md/codec/formats.h"

/* The game takes a match from a whole window back to start at the byte that it is about to write. */
static const struct lzss_format format = {
	.kinds = { { SAXMAN_SHORTEST, SAXMAN_LONGEST, SAXMAN_WINDOW - 1, .flags = 1, .bytes = 2 } },
	.kind_count = 1,
	.nearest = 1,
	.flag_group = 8,
	.starts_with_zeros = true,
};

static bool encode_after(size_t header, struct slice plain, struct encoded *out, struct error *err)
{
	struct lzss_step *steps = lzss_parse(&format, plain, err);
	if (!steps || !codec_make_room(out, lzss_bound(plain.len), err)) {
		free(steps);
		return false;
	}
	out->len = header;
	for (size_t at = 0, count = 0, group = 0; at < plain.len; at += steps[at].len, count++) {
		if (count % 8 == 0)
			group = out->len++;
		if (steps[at].len == 1) {
			out->bytes[group] |= (uint8_t)(1 << count % 8);
			out->bytes[out->len++] = plain.bytes[at];
			continue;
		}
		size_t source = (at - steps[at].distance - SAXMAN_BIAS) % SAXMAN_WINDOW;
		out->bytes[out->len++] = (uint8_t)source;
		out->bytes[out->len++] = (uint8_t)((source >> 8) << 4 | (steps[at].len - SAXMAN_SHORTEST));
	}
	free(steps);
	return true;
}

bool saxman_bare_encode(struct slice plain, struct encoded *out, struct error *err)
{
	return encode_after(0, plain, out, err);
}

bool saxman_encode(struct slice plain, struct encoded *out, struct error *err)
{
	if (!encode_after(2, plain, out, err))
		return false;
	size_t len = out->len - 2;
	if (len > UINT16_MAX) {
		free(out->bytes);
		return error_set(err, "it compresses to %zu bytes, more than the format's limit of %d", len,
		                 UINT16_MAX);
	}
	put_le16(out->bytes, (uint16_t)len);
	return true;
}
