#include "md/codec/codec.h"

const struct codec md_codecs[] = {
	{ "nemesis", nemesis_decode, nemesis_encode },
	{ "kosinski", kosinski_decode, kosinski_encode },
	{ "kosinski-moduled", kosinski_moduled_decode, kosinski_moduled_encode },
	{ "enigma", enigma_decode, enigma_encode },
	{ "saxman", saxman_decode, saxman_encode },
	{ "saxman-bare", saxman_bare_decode, saxman_bare_encode },
	{ 0 },
};

bool md_decode_at(codec_decoder *decode, const struct rom *rom, const char *what, size_t at, uint8_t *out,
                  size_t room, struct decoded *got, struct error *err)
{
	struct slice in;
	if (!rom_slice(rom, what, at, 1, &in, err))
		return false;
	in.len = rom->size - at;
	return decode(in, out, room, got, err) || error_prefix(err, "%s at 0x%06zX", what, at);
}
