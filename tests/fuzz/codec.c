/* The first byte picks a format. The rest is decoded as a stream of it, and then sent round as plain data. */
#include "fuzz.h"

#include "gba/codec/codec.h"
#include "md/codec/codec.h"

enum { MD_FORMATS = 6, GBA_FORMATS = 3, ROOM = 1 << 14 };

static void round_trip(const struct codec *codec, struct slice plain)
{
	struct error err;
	struct encoded packed;
	struct decoded got;
	if (!codec->encode(plain, &packed, &err))
		return;
	uint8_t *back = malloc(plain.len ? plain.len : 1);
	if (!back ||
	    !codec->decode((struct slice){ packed.bytes, packed.len }, back, plain.len, &got, &err) ||
	    got.len != plain.len || got.used != packed.len || memcmp(back, plain.bytes, plain.len) != 0)
		abort();
	free(back);
	free(packed.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (size == 0)
		return 0;
	unsigned format = data[0] % (MD_FORMATS + GBA_FORMATS);
	const struct codec *codec =
		format < MD_FORMATS ? &md_codecs[format] : &gba_codecs[format - MD_FORMATS];
	struct slice in = { data + 1, size - 1 };
	static uint8_t out[ROOM];
	struct error err;
	struct decoded got;
	if (codec->decode(in, out, ROOM, &got, &err) && (got.len > ROOM || got.used > in.len))
		abort();
	if (data[0] >= UINT8_MAX - (MD_FORMATS + GBA_FORMATS)) /* encoding is slow, so few inputs do it */
		round_trip(codec, in);
	return 0;
}
