/* Kosinski: LZSS with its flags in words, each fetched as soon as the last one is used up. */
#include "md/codec/codec.h"
#include "md/codec/formats.h"

/* Zeros follow the end of the input. They soon spell the end of the stream or a bad match. */
struct reader {
	struct slice in;
	size_t at;
	uint32_t flags; /* a set bit above the unused flags marks how many there are */
};

static inline unsigned take_byte(struct reader *r)
{
	size_t at = r->at++;
	return at < r->in.len ? r->in.bytes[at] : 0;
}

static inline void fetch_flags(struct reader *r)
{
	r->flags = take_byte(r);
	r->flags |= take_byte(r) << 8 | 1u << KOSINSKI_FLAG_BITS;
}

static inline unsigned take_flag(struct reader *r)
{
	unsigned flag = r->flags & 1;
	r->flags >>= 1;
	if (r->flags == 1)
		fetch_flags(r);
	return flag;
}

bool kosinski_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	struct reader r = { .in = in };
	size_t done = 0;
	for (fetch_flags(&r);;) {
		if (take_flag(&r)) {
			if (done == room)
				return codec_too_long(room, err);
			out[done++] = (uint8_t)take_byte(&r);
			continue;
		}
		size_t len, distance;
		if (take_flag(&r)) {
			unsigned low = take_byte(&r), high = take_byte(&r);
			distance = KOSINSKI_WINDOW - ((high >> 3) << 8 | low);
			len = high & 7 ? (high & 7) + 2 : take_byte(&r) + 1;
			if (len == KOSINSKI_END + 1)
				break;
			if (len == KOSINSKI_NOTHING + 1)
				continue;
		} else {
			len = 2 + 2 * take_flag(&r);
			len += take_flag(&r);
			distance = KOSINSKI_NEAR_WINDOW - take_byte(&r);
		}
		if (r.at > in.len)
			break;
		if (distance > done)
			return codec_before_start(r.at - 1, distance, done, err);
		if (len > room - done)
			return codec_too_long(room, err);
		codec_copy_match(out + done, distance, len);
		done += len;
	}
	if (r.at > in.len)
		return codec_cut_short(in, err);
	*got = (struct decoded){ done, r.at };
	return true;
}

bool kosinski_moduled_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got,
                             struct error *err)
{
	if (in.len < 2)
		return codec_cut_short(in, err);
	size_t len = in.bytes[0] << 8 | in.bytes[1], at = 2, used = 2;
	if (len == KOSINSKI_MODULED_ODD_LEN)
		len = KOSINSKI_MODULED_ODD_LEN_MEANS;
	if (len > room)
		return codec_too_long(room, err);

	for (size_t done = 0; done < len; done += KOSINSKI_MODULE_SIZE) {
		size_t wanted = len - done < KOSINSKI_MODULE_SIZE ? len - done : KOSINSKI_MODULE_SIZE;
		size_t number = done / KOSINSKI_MODULE_SIZE + 1;
		struct decoded module;
		if (at >= in.len)
			return codec_cut_short(in, err);
		/* The last module may hold more than the length asks for. The games leave the rest unused. */
		uint8_t whole[KOSINSKI_MODULE_SIZE], *to = wanted < sizeof whole ? whole : out + done;
		if (!kosinski_decode((struct slice){ in.bytes + at, in.len - at }, to, sizeof whole, &module,
		                     err))
			return error_prefix(err, "module %zu", number);
		if (module.len < wanted)
			return error_set(err, "module %zu: holds %zu bytes, not %zu", number, module.len,
			                 wanted);
		if (to == whole)
			memcpy(out + done, whole, wanted);
		used = at + module.used;
		at += (module.used + KOSINSKI_MODULE_ALIGN - 1) / KOSINSKI_MODULE_ALIGN *
		      KOSINSKI_MODULE_ALIGN;
	}
	*got = (struct decoded){ len, used };
	return true;
}
