/* Enigma: tilemap words as runs that repeat, rise or fall. */
#include "md/codec/bits.h"
#include "md/codec/codec.h"
#include "md/codec/formats.h"

/* How a word is spelled out: the flags that the header names, then the low bits. */
struct spelling {
	unsigned flag_bits, low_bits;
	uint16_t flags[1 << ENIGMA_FLAG_COUNT]; /* those bits in their places */
};

static void learn_spelling(struct spelling *s, unsigned low_bits, unsigned mask)
{
	*s = (struct spelling){ .low_bits = low_bits };
	for (unsigned flag = 0; flag < ENIGMA_FLAG_COUNT; flag++) {
		if (!(mask >> flag & 1))
			continue;
		unsigned known = 1u << s->flag_bits++;
		for (unsigned i = 0; i < known; i++)
			s->flags[known + i] = (uint16_t)(s->flags[i] | 1u << (ENIGMA_FLAGS_SHIFT + flag));
	}
}

static inline unsigned take_word(struct bit_reader *bits, const struct spelling *s)
{
	unsigned flags = s->flags[bits_take(bits, s->flag_bits)];
	return flags + bits_take(bits, s->low_bits);
}

static inline void put_run(uint8_t *out, unsigned count, unsigned word, int step)
{
	for (unsigned i = 0; i < count; i++, word += (unsigned)step) {
		out[2 * i] = (uint8_t)(word >> 8);
		out[2 * i + 1] = (uint8_t)word;
	}
}

bool enigma_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	if (in.len < ENIGMA_HEADER_SIZE)
		return codec_cut_short(in, err);
	if (in.bytes[0] > 16)
		return error_set(err, "byte 0: a word cannot have %u bits", in.bytes[0]);
	struct spelling spelling;
	learn_spelling(&spelling, in.bytes[0], in.bytes[1]);
	unsigned counter = in.bytes[2] << 8 | in.bytes[3], common = in.bytes[4] << 8 | in.bytes[5];

	struct bit_reader bits = { .in = in, .next = ENIGMA_HEADER_SIZE };
	size_t done = 0;
	for (;;) {
		bits_fill(&bits);
		unsigned packet = bits_take(&bits, 2 + bits_peek(&bits, 1));
		unsigned count = bits_take(&bits, ENIGMA_COUNT_BITS) + 1;
		if (bits_overrun(&bits))
			return codec_cut_short(in, err);
		if (packet == ENIGMA_LIST && count == ENIGMA_LONGEST_RUN)
			break;
		if (2 * count > room - done)
			return codec_too_long(room, err);
		if (packet == ENIGMA_COUNTER) {
			put_run(out + done, count, counter, 1);
			counter += count;
		} else if (packet == ENIGMA_COMMON) {
			put_run(out + done, count, common, 0);
		} else if (packet == ENIGMA_LIST) {
			for (unsigned i = 0; i < count; i++) {
				bits_fill(&bits);
				put_run(out + done + 2 * i, 1, take_word(&bits, &spelling), 0);
			}
		} else {
			int step = (packet == ENIGMA_RISING) - (packet == ENIGMA_FALLING);
			put_run(out + done, count, take_word(&bits, &spelling), step);
		}
		done += 2 * count;
	}
	*got = (struct decoded){ done, bits_used(&bits) };
	return true;
}
