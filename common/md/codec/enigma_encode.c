/* Tries the likeliest words for the header's counter and common word, with the cheapest packets for each. */
#include <stdlib.h>

#include "md/codec/bits.h"
#include "md/codec/codec.h"
#include "md/codec/formats.h"

enum {
	WORD_VALUES = 1 << 16,
	LOW_MASK = (1 << ENIGMA_FLAGS_SHIFT) - 1,
	CANDIDATES = 4,
	SHORT_PACKET_BITS = 2 + ENIGMA_COUNT_BITS,
	PACKET_BITS = 3 + ENIGMA_COUNT_BITS,
	NO_WAY = 1 << 30,
};

struct header {
	unsigned counter, common;
	bool counts;      /* whether the counter is used at all */
	unsigned spelled; /* the bits that a spelled word may have */
};

struct place {
	uint16_t word;
	bool counted; /* the counter gives this word */
	uint8_t packet, count;
	uint32_t bits; /* from here to the end */
};

struct job {
	struct place *places; /* one more than `count` */
	size_t count;
	uint32_t score[WORD_VALUES];
};

static unsigned low_bits_of(unsigned spelled)
{
	unsigned bits = 1; /* the game cannot take none */
	while ((spelled & LOW_MASK) >> bits)
		bits++;
	return bits;
}

static unsigned word_bits_of(unsigned spelled)
{
	unsigned bits = low_bits_of(spelled);
	for (unsigned flags = spelled >> ENIGMA_FLAGS_SHIFT; flags; flags >>= 1)
		bits += flags & 1;
	return bits;
}

static void offer(struct place *p, enum enigma_packet packet, unsigned count, unsigned bits)
{
	if (bits + p[count].bits < p->bits) {
		p->bits = bits + p[count].bits;
		p->packet = packet;
		p->count = (uint8_t)count;
	}
}

/* Offers each length of a run that goes by `step` and leaves the counter's words alone. */
static void offer_run(struct place *p, size_t most, enum enigma_packet packet, int step, unsigned bits)
{
	for (int i = 0; (size_t)i < most && !p[i].counted && p[i].word == (uint16_t)(p->word + i * step); i++)
		offer(p, packet, i + 1, bits);
}

static void choose_packet(struct place *p, size_t left, const struct header *h, unsigned word_bits)
{
	size_t most = left < ENIGMA_LONGEST_RUN ? left : ENIGMA_LONGEST_RUN;
	p->bits = NO_WAY;
	for (unsigned i = 0; i < most && p[i].counted; i++)
		offer(p, ENIGMA_COUNTER, i + 1, SHORT_PACKET_BITS);
	if (p->word == h->common)
		offer_run(p, most, ENIGMA_COMMON, 0, SHORT_PACKET_BITS);
	if (p->word & ~h->spelled)
		return;
	offer_run(p, most, ENIGMA_SAME, 0, PACKET_BITS + word_bits);
	offer_run(p, most, ENIGMA_RISING, 1, PACKET_BITS + word_bits);
	offer_run(p, most, ENIGMA_FALLING, -1, PACKET_BITS + word_bits);
	for (unsigned i = 0; i < most && i + 1 < ENIGMA_LONGEST_RUN; i++) {
		if (p[i].counted || p[i].word & ~h->spelled)
			break;
		offer(p, ENIGMA_LIST, i + 1, PACKET_BITS + (i + 1) * word_bits);
	}
}

static unsigned words_spelled(const struct place *p)
{
	if (p->packet == ENIGMA_LIST)
		return p->count;
	return p->packet >= ENIGMA_SAME;
}

/* Chooses the packets, sets `h->spelled`, and returns the stream's bits. */
static uint32_t parse(struct job *job, struct header *h)
{
	uint16_t counter = (uint16_t)h->counter;
	unsigned needed = 0;
	for (struct place *p = job->places; p < job->places + job->count; p++) {
		p->counted = h->counts && p->word == counter;
		counter += p->counted;
		needed |= p->counted || p->word == h->common ? 0 : p->word;
	}
	/* A run spells only its first word, so a parse may show that fewer bits will do. */
	do {
		h->spelled = needed | ((1u << low_bits_of(needed)) - 1);
		unsigned word_bits = word_bits_of(needed);
		for (size_t at = job->count; at-- > 0;)
			choose_packet(&job->places[at], job->count - at, h, word_bits);
		needed = 0;
		for (const struct place *p = job->places; p < job->places + job->count; p += p->count)
			for (unsigned i = 0; i < words_spelled(p); i++)
				needed |= p[i].word;
	} while (word_bits_of(needed) < word_bits_of(h->spelled));
	return job->places[0].bits;
}

/* Takes the words with the highest scores, and clears all scores. */
static void take_best(struct job *job, unsigned best[CANDIDATES])
{
	for (unsigned i = 0; i < CANDIDATES; i++) {
		best[i] = job->places[0].word;
		for (size_t at = 0; at < job->count; at++)
			if (job->score[job->places[at].word] > job->score[best[i]])
				best[i] = job->places[at].word;
		job->score[best[i]] = 0;
	}
	for (size_t at = 0; at < job->count; at++)
		job->score[job->places[at].word] = 0;
}

static struct header choose_header(struct job *job)
{
	unsigned commons[CANDIDATES], counters[CANDIDATES];
	/* The common word pays once for each run, and the counter for each word that it reaches. */
	for (size_t at = 0; at < job->count; at++)
		job->score[job->places[at].word] +=
			at % ENIGMA_LONGEST_RUN == 0 || job->places[at].word != job->places[at - 1].word;
	take_best(job, commons);
	for (size_t at = job->count; at-- > 0;)
		job->score[job->places[at].word] = 1 + job->score[(job->places[at].word + 1) % WORD_VALUES];
	take_best(job, counters);

	struct header best = { 0 };
	uint32_t least = UINT32_MAX;
	for (unsigned i = 0; i < CANDIDATES; i++) {
		for (unsigned j = 0; j <= CANDIDATES; j++) {
			struct header h = { counters[j % CANDIDATES], commons[i], .counts = j < CANDIDATES };
			uint32_t bits = parse(job, &h);
			if (bits < least) {
				least = bits;
				best = h;
			}
		}
	}
	return best;
}

static void put_word(struct bit_writer *w, const struct header *h, unsigned word)
{
	for (unsigned bit = 15; bit >= ENIGMA_FLAGS_SHIFT; bit--)
		if (h->spelled >> bit & 1)
			bits_put(w, word >> bit, 1);
	bits_put(w, word, low_bits_of(h->spelled));
}

static void put_packet(struct bit_writer *w, unsigned packet, unsigned count)
{
	bits_put(w, packet << ENIGMA_COUNT_BITS | (count - 1),
	         packet < ENIGMA_SAME ? SHORT_PACKET_BITS : PACKET_BITS);
}

static bool encode(struct job *job, struct encoded *out, struct error *err)
{
	struct header h = choose_header(job);
	if (!codec_make_room(out, ENIGMA_HEADER_SIZE + parse(job, &h) / 8 + 2, err))
		return false;
	struct bit_writer w = { out->bytes, 0 };
	bits_put(&w, low_bits_of(h.spelled), 8);
	bits_put(&w, h.spelled >> ENIGMA_FLAGS_SHIFT, 8);
	bits_put(&w, h.counter, 16);
	bits_put(&w, h.common, 16);
	for (const struct place *p = job->places; p < job->places + job->count; p += p->count) {
		put_packet(&w, p->packet, p->count);
		for (unsigned i = 0; i < words_spelled(p); i++)
			put_word(&w, &h, p[i].word);
	}
	put_packet(&w, ENIGMA_LIST, ENIGMA_LONGEST_RUN);
	out->len = bits_written(&w);
	return true;
}

bool enigma_encode(struct slice plain, struct encoded *out, struct error *err)
{
	if (plain.len % 2)
		return error_set(err, "%zu bytes are not a whole number of words", plain.len);
	if (!codec_takes(plain, CODEC_MAX_PLAIN, err))
		return false;
	struct job *job = calloc(1, sizeof *job);
	struct place *places = calloc(plain.len / 2 + 1, sizeof *places);
	bool ok = (job && places) || error_from_errno(err);
	if (ok) {
		job->places = places;
		job->count = plain.len / 2;
		for (size_t at = 0; at < job->count; at++)
			places[at].word = (uint16_t)(plain.bytes[2 * at] << 8 | plain.bytes[2 * at + 1]);
		ok = encode(job, out, err);
	}
	free(places);
	free(job);
	return ok;
}
