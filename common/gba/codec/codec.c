#include "gba/codec/codec.h"

#include "gba/runlength.h"

const struct codec gba_codecs[] = {
	{ "lz77", lz77_decode, lz77_encode },
	{ "rle", rle_decode, rle_encode },
	{ "huffman", huffman_decode, huffman_encode },
	{ 0 },
};

bool gba_codec_len(struct slice in, enum gba_codec_type type, size_t room, size_t *len, struct error *err)
{
	if (in.len < GBA_CODEC_HEADER)
		return codec_cut_short(in, err);
	unsigned found = type == GBA_HUFFMAN ? in.bytes[0] & 0xF0 : in.bytes[0];
	if (found != type)
		return error_set(err, "byte 0: the type is 0x%02X, not 0x%02X", in.bytes[0], type);
	*len = le32(in.bytes) >> 8;
	return *len <= room || codec_too_long(room, err);
}

bool rle_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	return gba_codec_len(in, GBA_RLE, room, &got->len, err) && runlength_unpack(in, out, &got->used, err);
}

bool rle_encode(struct slice plain, struct encoded *out, struct error *err)
{
	if (!codec_takes(plain, CODEC_MAX_PLAIN, err) ||
	    !codec_make_room(out, runlength_bound(plain.len), err))
		return false;
	out->len = runlength_pack(plain, out->bytes);
	return true;
}
