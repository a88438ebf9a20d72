#include <stdlib.h>

#include "base/lzss.h"
#include "md/codec/codec.h"
#include "md/codec/formats.h"

enum { NEAR, FAR, LONG };

static const struct lzss_format format = {
	.kinds = {
		[NEAR] = { .shortest = 2, .longest = 5, .window = KOSINSKI_NEAR_WINDOW, .flags = 4, .bytes = 1 },
		[FAR] = { .shortest = 3, .longest = 9, .window = KOSINSKI_WINDOW, .flags = 2, .bytes = 2 },
		[LONG] = { .shortest = 3, .longest = 256, .window = KOSINSKI_WINDOW, .flags = 2, .bytes = 3 },
	},
	.kind_count = 3,
	.nearest = 1,
	.flag_group = KOSINSKI_FLAG_BITS,
	.closing_flags = 3, /* two for the end, and one because a full group is followed by another */
};

struct writer {
	struct encoded *out;
	size_t group; /* where the current flags go */
	unsigned flags;
};

static void put_byte(struct writer *w, unsigned byte)
{
	w->out->bytes[w->out->len++] = (uint8_t)byte;
}

static void start_group(struct writer *w)
{
	w->group = w->out->len;
	w->out->len += KOSINSKI_FLAG_BITS / 8;
	w->flags = 0;
}

static void put_flag(struct writer *w, unsigned flag)
{
	w->out->bytes[w->group + w->flags / 8] |= (uint8_t)(flag << w->flags % 8);
	if (++w->flags == KOSINSKI_FLAG_BITS)
		start_group(w);
}

static void put_match(struct writer *w, struct lzss_step step)
{
	put_flag(w, 0);
	put_flag(w, step.kind != NEAR);
	if (step.kind == NEAR) {
		put_flag(w, (step.len - 2) / 2);
		put_flag(w, (step.len - 2) % 2);
		put_byte(w, KOSINSKI_NEAR_WINDOW - step.distance);
		return;
	}
	unsigned place = KOSINSKI_WINDOW - step.distance;
	put_byte(w, place);
	put_byte(w, (place >> 8) << 3 | (step.kind == FAR ? step.len - 2 : 0));
	if (step.kind == LONG)
		put_byte(w, step.len - 1);
}

/* Frees `out` if it fails. */
static bool append_stream(struct slice plain, struct encoded *out, struct error *err)
{
	struct lzss_step *steps = lzss_parse(&format, plain, err);
	if (!steps) {
		free(out->bytes);
		return false;
	}
	struct writer w = { .out = out };
	start_group(&w);
	for (size_t at = 0; at < plain.len; at += steps[at].len) {
		if (steps[at].len > 1) {
			put_match(&w, steps[at]);
		} else {
			put_flag(&w, 1);
			put_byte(&w, plain.bytes[at]);
		}
	}
	/* The end's distance means nothing. This one gives 00 F0 00, as Sega's streams end. */
	put_match(&w, (struct lzss_step){ KOSINSKI_END + 1, 0x200, LONG });
	free(steps);
	return true;
}

bool kosinski_encode(struct slice plain, struct encoded *out, struct error *err)
{
	return codec_make_room(out, lzss_bound(plain.len), err) && append_stream(plain, out, err);
}

bool kosinski_moduled_encode(struct slice plain, struct encoded *out, struct error *err)
{
	if (plain.len == KOSINSKI_MODULED_ODD_LEN)
		return error_set(err, "the games take a length of %d bytes to mean %d; add or remove a tile",
		                 KOSINSKI_MODULED_ODD_LEN, KOSINSKI_MODULED_ODD_LEN_MEANS);
	size_t modules = plain.len / KOSINSKI_MODULE_SIZE + 1;
	if (!codec_takes(plain, UINT16_MAX, err) ||
	    !codec_make_room(out, modules * (lzss_bound(KOSINSKI_MODULE_SIZE) + KOSINSKI_MODULE_ALIGN), err))
		return false;
	out->bytes[out->len++] = (uint8_t)(plain.len >> 8);
	out->bytes[out->len++] = (uint8_t)plain.len;
	for (size_t at = 0; at < plain.len; at += KOSINSKI_MODULE_SIZE) {
		size_t left = plain.len - at;
		struct slice module = { plain.bytes + at,
			                left < KOSINSKI_MODULE_SIZE ? left : KOSINSKI_MODULE_SIZE };
		while ((out->len - 2) % KOSINSKI_MODULE_ALIGN)
			out->len++;
		if (!append_stream(module, out, err))
			return false;
	}
	return true;
}
