/* The compression formats of the BIOS. base/codec.h has the contract of decoders and encoders. */
#ifndef GBA_CODEC_CODEC_H
#define GBA_CODEC_CODEC_H

#include "base/codec.h"

codec_decoder lz77_decode, rle_decode, huffman_decode;
codec_encoder lz77_encode, rle_encode, huffman_encode;

extern const struct codec gba_codecs[];

/* Each stream starts with a word: its type in the low byte, and its decoded length above. */
enum { GBA_CODEC_HEADER = 4 };
enum gba_codec_type { GBA_LZ77 = 0x10, GBA_HUFFMAN = 0x20, GBA_RLE = 0x30 };

/* Checks the header. Huffman keeps the size of its symbols in the low four bits of the type. */
bool gba_codec_len(struct slice in, enum gba_codec_type type, size_t room, size_t *len, struct error *err);

#endif
