#include "md/codec/codec.h"

bool md_decode_at(codec_decoder *decode, const struct rom *rom, const char *what, size_t at, uint8_t *out,
                  size_t room, struct decoded *got, struct error *err)
{
	struct slice in;
	if (!rom_slice(rom, what, at, 1, &in, err))
		return false;
	in.len = rom->size - at;
	return decode(in, out, room, got, err) || error_prefix(err, "%s at 0x%06zX", what, at);
}
