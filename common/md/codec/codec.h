/* The compression formats of Sega's Mega Drive games. base/codec.h has the decoders' contract. Words in
 * decoded data are big-endian, as the console has them. */
#ifndef MD_CODEC_CODEC_H
#define MD_CODEC_CODEC_H

#include "base/codec.h"
#include "base/rom.h"

/* Tiles of 32 bytes. The first word gives their number, so the decoded length is known at once. */
codec_decoder nemesis_decode;
size_t nemesis_decoded_len(struct slice in); /* 0 if there is no first word */

codec_decoder kosinski_decode;
/* A word with the decoded length, then a Kosinski stream for each 4 KiB. */
codec_decoder kosinski_moduled_decode;

/* Tilemap words. The game adds a first tile to each; these are as with a first tile of 0. */
codec_decoder enigma_decode;

/* A little-endian word with the stream's length comes first, as in Sonic 2's songs. */
codec_decoder saxman_decode;
/* Without that word, as in Sonic 2's sound driver: the stream is all of `in`. */
codec_decoder saxman_bare_decode;

codec_encoder nemesis_encode, kosinski_encode, kosinski_moduled_encode, enigma_encode, saxman_encode,
	saxman_bare_encode;

extern const struct codec md_codecs[];

/* Decodes the stream at an offset of a ROM. A message begins with `what` and the offset. */
bool md_decode_at(codec_decoder *decode, const struct rom *rom, const char *what, size_t at, uint8_t *out,
                  size_t room, struct decoded *got, struct error *err);

#endif
