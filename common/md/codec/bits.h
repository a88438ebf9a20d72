/* The bit streams of Nemesis and Enigma, which take each byte from its top bit down. */
#ifndef MD_CODEC_BITS_H
#define MD_CODEC_BITS_H

#include "base/bytes.h"

#include <stdbool.h>

/* Zeros follow the end of the input, so a decoder need not check each read: see bits_overrun. */
struct bit_reader {
	struct slice in;
	size_t next;     /* the first byte that is not counted in `held` */
	uint64_t window; /* the next bit is the top one */
	unsigned held;
};

/* Afterwards, 56 bits can be taken. */
static inline void bits_fill(struct bit_reader *r)
{
	if (r->next + 8 <= r->in.len) {
		const uint8_t *p = r->in.bytes + r->next;
		uint64_t more = (uint64_t)p[0] << 56 | (uint64_t)p[1] << 48 | (uint64_t)p[2] << 40 |
		                (uint64_t)p[3] << 32 | (uint64_t)p[4] << 24 | (uint64_t)p[5] << 16 |
		                (uint64_t)p[6] << 8 | p[7];
		r->window |= more >> r->held;
		r->next += (63 - r->held) / 8;
		r->held |= 56;
		return;
	}
	for (; r->held < 56; r->held += 8, r->next++)
		if (r->next < r->in.len)
			r->window |= (uint64_t)r->in.bytes[r->next] << (56 - r->held);
}

static inline unsigned bits_peek(const struct bit_reader *r, unsigned count)
{
	return (unsigned)(r->window >> 1 >> (63 - count));
}

static inline unsigned bits_take(struct bit_reader *r, unsigned count)
{
	unsigned value = bits_peek(r, count);
	r->window <<= count;
	r->held -= count;
	return value;
}

/* The bytes from which a bit was taken. */
static inline size_t bits_used(const struct bit_reader *r)
{
	return r->next - r->held / 8;
}

static inline bool bits_overrun(const struct bit_reader *r)
{
	return bits_used(r) > r->in.len;
}

/* `bytes` starts as zeros, and has room for all that is put. */
struct bit_writer {
	uint8_t *bytes;
	size_t count;
};

static inline void bits_put(struct bit_writer *w, unsigned value, unsigned count)
{
	for (; count > 0; count--, w->count++)
		w->bytes[w->count / 8] |= (uint8_t)((value >> (count - 1) & 1) << (7 - w->count % 8));
}

static inline size_t bits_written(const struct bit_writer *w)
{
	return (w->count + 7) / 8;
}

#endif
