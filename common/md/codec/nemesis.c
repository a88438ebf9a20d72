/* Nemesis: runs of one colour, under a prefix code that the stream begins by listing. */
#include "md/codec/bits.h"
#include "md/codec/codec.h"
#include "md/codec/formats.h"

/* What the stream means when it goes on with a given byte. */
struct meaning {
	uint8_t code_bits; /* 0 if no code starts like that */
	uint8_t run;       /* as it is spelled out after the escape */
};

size_t nemesis_decoded_len(struct slice in)
{
	if (in.len < 2)
		return 0;
	return (size_t)((in.bytes[0] << 8 | in.bytes[1]) & ~NEMESIS_XOR) * NEMESIS_TILE_SIZE;
}

/* Leaves `*next` at the first byte after the table. */
static bool read_codes(struct slice in, size_t *next, struct meaning meanings[256], struct error *err)
{
	unsigned colour = 0;
	for (size_t at = *next; at < in.len;) {
		unsigned byte = in.bytes[at++];
		if (byte == NEMESIS_TABLE_END) {
			*next = at;
			return true;
		}
		/* The first byte is a colour even without its mark. */
		if (byte >= NEMESIS_NEW_COLOUR || at == *next + 1) {
			colour = byte & 15;
			continue;
		}
		if (at == in.len)
			break;
		unsigned bits = byte & 15, code = in.bytes[at++];
		if (bits == 0 || bits > NEMESIS_LONGEST_CODE || code >> bits)
			return error_set(err, "byte %zu: 0x%02X is no code of %u bits", at - 1, code, bits);
		unsigned spare = NEMESIS_LONGEST_CODE - bits;
		for (unsigned i = 0; i < 1u << spare; i++)
			meanings[code << spare | i] = (struct meaning){ bits, (byte & 0x70) | colour };
	}
	return codec_cut_short(in, err);
}

static inline void put_row(uint8_t *out, uint32_t row)
{
	out[0] = (uint8_t)(row >> 24);
	out[1] = (uint8_t)(row >> 16);
	out[2] = (uint8_t)(row >> 8);
	out[3] = (uint8_t)row;
}

bool nemesis_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	struct meaning meanings[256] = { 0 };
	size_t len = nemesis_decoded_len(in), start = 2;
	if (len > room)
		return codec_too_long(room, err);
	if (!read_codes(in, &start, meanings, err))
		return false;
	enum { FIRST_ESCAPE = NEMESIS_ESCAPE << (8 - NEMESIS_ESCAPE_BITS) };
	memset(meanings + FIRST_ESCAPE, 0, (256 - FIRST_ESCAPE) * sizeof *meanings);

	struct bit_reader bits = { .in = in, .next = start };
	uint32_t kept = in.bytes[0] & NEMESIS_XOR >> 8 ? UINT32_MAX : 0, row = 0;
	uint64_t pixels = 0;
	unsigned pixel_bits = 0;
	for (size_t done = 0; done < len;) {
		if (bits.held < NEMESIS_ESCAPE_BITS + NEMESIS_RUN_BITS)
			bits_fill(&bits);
		struct meaning next = meanings[bits_peek(&bits, 8)];
		unsigned run = next.run;
		if (next.code_bits)
			bits_take(&bits, next.code_bits);
		else if (bits_peek(&bits, NEMESIS_ESCAPE_BITS) == NEMESIS_ESCAPE)
			run = bits_take(&bits, NEMESIS_ESCAPE_BITS + NEMESIS_RUN_BITS) & 0x7F;
		else if (bits_used(&bits) >= in.len)
			return codec_cut_short(in, err);
		else
			return error_set(err, "byte %zu: a code that the stream's table lacks",
			                 bits_used(&bits));

		unsigned run_bits = (run >> 4) * 4 + 4;
		pixels = pixels << run_bits | (run & 15) * 0x11111111u >> (32 - run_bits);
		pixel_bits += run_bits;
		/* A row is written after every run, and kept once it is whole: that spares a hard branch. */
		uint32_t whole = pixel_bits / 32;
		pixel_bits %= 32;
		uint32_t next_row = (row & kept) ^ (uint32_t)(pixels >> pixel_bits);
		put_row(out + done, next_row);
		row ^= (row ^ next_row) & -whole;
		done += whole * 4;
	}
	if (bits_overrun(&bits))
		return codec_cut_short(in, err);
	*got = (struct decoded){ len, bits_used(&bits) };
	return true;
}
