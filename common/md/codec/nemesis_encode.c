/* The best code depends on how long stretches of a colour are cut into runs, and the best cuts on the code.
 * Each is found exactly for the other, by turns, until the stream stops shrinking. */
#include <stdlib.h>

#include "md/codec/bits.h"
#include "md/codec/codec.h"
#include "md/codec/formats.h"

enum {
	COLOURS = 16,
	RUNS = COLOURS * NEMESIS_LONGEST_RUN, /* numbered as the escape spells them */
	SPELLED_BITS = NEMESIS_ESCAPE_BITS + NEMESIS_RUN_BITS,
	ENTRY_BITS = 16, /* a code's place in the table */
	/* Of the 256 bytes that the stream can go on with, those that are not the escape's. */
	CODE_SPACE = NEMESIS_ESCAPE << (NEMESIS_LONGEST_CODE - NEMESIS_ESCAPE_BITS),
	LONGEST_PLANNED = 64, /* a longer stretch loses longest runs until it is this short */
	MOST_TILES = 0x1FFF,  /* the game counts rows in a word */
	ROW_SIZE = 4,
};

struct pixels {
	struct slice plain;
	bool by_xor;
};

struct census {
	uint32_t stretches[COLOURS][LONGEST_PLANNED + 1];
	uint32_t longest_runs[COLOURS]; /* those that were cut off */
};

struct plan {
	bool by_xor;
	uint8_t code_bits[RUNS];                         /* 0 for a run that is spelled out */
	uint8_t first_run[COLOURS][LONGEST_PLANNED + 1]; /* of a stretch of each length */
	uint32_t uses[RUNS];
	size_t bits; /* of the table and the runs */
};

static unsigned run_number(unsigned colour, unsigned len)
{
	return (len - 1) * COLOURS + colour;
}

static unsigned pixel_at(struct pixels p, size_t at)
{
	unsigned byte = p.plain.bytes[at / 2];
	if (p.by_xor && at / 2 >= ROW_SIZE)
		byte ^= p.plain.bytes[at / 2 - ROW_SIZE];
	return at % 2 ? byte & 15 : byte >> 4;
}

static size_t stretch_at(struct pixels p, size_t at)
{
	unsigned colour = pixel_at(p, at);
	size_t end = at + 1;
	while (end < 2 * p.plain.len && pixel_at(p, end) == colour)
		end++;
	return end - at;
}

static void take_census(struct census *census, struct pixels p)
{
	*census = (struct census){ 0 };
	for (size_t at = 0; at < 2 * p.plain.len;) {
		unsigned colour = pixel_at(p, at);
		size_t len = stretch_at(p, at);
		for (at += len; len > LONGEST_PLANNED; len -= NEMESIS_LONGEST_RUN)
			census->longest_runs[colour]++;
		census->stretches[colour][len]++;
	}
}

static unsigned run_cost(const struct plan *plan, unsigned run)
{
	return plan->code_bits[run] ? plan->code_bits[run] : SPELLED_BITS;
}

static void cut_colour(struct plan *plan, const struct census *census, unsigned colour)
{
	uint8_t *first = plan->first_run[colour];
	unsigned cost[LONGEST_PLANNED + 1] = { 0 };
	for (unsigned len = 1; len <= LONGEST_PLANNED; len++) {
		cost[len] = UINT32_MAX;
		for (unsigned run = 1; run <= NEMESIS_LONGEST_RUN && run <= len; run++) {
			unsigned total = run_cost(plan, run_number(colour, run)) + cost[len - run];
			if (total <= cost[len]) {
				cost[len] = total;
				first[len] = (uint8_t)run;
			}
		}
		for (unsigned left = len; left > 0; left -= first[left])
			plan->uses[run_number(colour, first[left])] += census->stretches[colour][len];
	}
	plan->uses[run_number(colour, NEMESIS_LONGEST_RUN)] += census->longest_runs[colour];
}

static void choose_cuts(struct plan *plan, const struct census *census)
{
	memset(plan->uses, 0, sizeof plan->uses);
	plan->bits = 0;
	for (unsigned colour = 0; colour < COLOURS; colour++) {
		cut_colour(plan, census, colour);
		bool listed = false;
		for (unsigned run = colour; run < RUNS; run += COLOURS) {
			plan->bits += (size_t)plan->uses[run] * run_cost(plan, run);
			plan->bits += plan->code_bits[run] ? ENTRY_BITS : 0;
			listed |= plan->code_bits[run] != 0;
		}
		plan->bits += listed ? 8 : 0;
	}
}

static unsigned space_of(unsigned code_bits)
{
	return code_bits ? 1u << (NEMESIS_LONGEST_CODE - code_bits) : 0;
}

/* A knapsack: each code takes its share of the code space, and saves bits. */
static void choose_codes(struct plan *plan)
{
	uint8_t choice[RUNS][CODE_SPACE + 1] = { 0 };
	int32_t saved[CODE_SPACE + 1] = { 0 };
	for (unsigned run = 0; run < RUNS; run++) {
		int32_t uses = (int32_t)plan->uses[run], before[CODE_SPACE + 1];
		memcpy(before, saved, sizeof before);
		for (int bits = NEMESIS_LONGEST_CODE; bits > 0; bits--) {
			int32_t saving = uses * (SPELLED_BITS - bits) - ENTRY_BITS;
			unsigned taken = space_of(bits);
			for (unsigned space = taken; saving > 0 && space <= CODE_SPACE; space++) {
				if (before[space - taken] + saving > saved[space]) {
					saved[space] = before[space - taken] + saving;
					choice[run][space] = (uint8_t)bits;
				}
			}
		}
	}
	for (unsigned run = RUNS, space = CODE_SPACE; run-- > 0;) {
		plan->code_bits[run] = choice[run][space];
		space -= space_of(plan->code_bits[run]);
	}
}

static void improve(struct plan *best, struct plan next, const struct census *census)
{
	for (;;) {
		choose_codes(&next);
		choose_cuts(&next, census);
		if (next.bits >= best->bits)
			return;
		*best = next;
	}
}

/* A run that has a code gets used, and so keeps its code. This tries each without, if the code space that it
 * would leave to the others may be worth more. */
static void try_dropping_codes(struct plan *best, const struct census *census)
{
	size_t uses = 0;
	for (unsigned run = 0; run < RUNS; run++)
		uses += best->uses[run];
	for (unsigned run = RUNS; run-- > 0;) {
		if (!best->code_bits[run])
			continue;
		size_t worth = 2 * uses * space_of(best->code_bits[run]) / CODE_SPACE;
		struct plan without = *best;
		without.code_bits[run] = 0;
		choose_cuts(&without, census);
		if (without.bits < best->bits + worth)
			improve(best, without, census);
	}
}

static struct plan make_plan(struct pixels p)
{
	struct census census;
	take_census(&census, p);
	struct plan best = { .by_xor = p.by_xor };
	choose_cuts(&best, &census);
	improve(&best, best, &census);
	try_dropping_codes(&best, &census);
	return best;
}

/* With the shortest first, no code starts another, and none reaches the escape. */
static void number_codes(const struct plan *plan, uint8_t codes[RUNS])
{
	unsigned taken = 0;
	for (unsigned bits = 1; bits <= NEMESIS_LONGEST_CODE; bits++) {
		for (unsigned run = 0; run < RUNS; run++) {
			if (plan->code_bits[run] == bits) {
				codes[run] = (uint8_t)(taken / space_of(bits));
				taken += space_of(bits);
			}
		}
	}
}

static void put_table(struct bit_writer *w, const struct plan *plan, const uint8_t codes[RUNS])
{
	for (unsigned colour = 0; colour < COLOURS; colour++) {
		bool listed = false;
		for (unsigned run = colour; run < RUNS; run += COLOURS) {
			if (!plan->code_bits[run])
				continue;
			if (!listed)
				bits_put(w, NEMESIS_NEW_COLOUR | colour, 8);
			listed = true;
			bits_put(w, (run - colour) | plan->code_bits[run], 8);
			bits_put(w, codes[run], 8);
		}
	}
	bits_put(w, NEMESIS_TABLE_END, 8);
}

static void put_runs(struct bit_writer *w, const struct plan *plan, const uint8_t codes[RUNS],
                     struct pixels p)
{
	for (size_t at = 0; at < 2 * p.plain.len;) {
		unsigned colour = pixel_at(p, at);
		size_t left = stretch_at(p, at);
		for (at += left; left > 0;) {
			unsigned len =
				left > LONGEST_PLANNED ? NEMESIS_LONGEST_RUN : plan->first_run[colour][left];
			unsigned run = run_number(colour, len);
			if (plan->code_bits[run])
				bits_put(w, codes[run], plan->code_bits[run]);
			else
				bits_put(w, NEMESIS_ESCAPE << NEMESIS_RUN_BITS | run, SPELLED_BITS);
			left -= len;
		}
	}
}

bool nemesis_encode(struct slice plain, struct encoded *out, struct error *err)
{
	if (plain.len == 0 || plain.len % NEMESIS_TILE_SIZE)
		return error_set(err, "%zu bytes are not one or more whole tiles of %d", plain.len,
		                 NEMESIS_TILE_SIZE);
	if (!codec_takes(plain, MOST_TILES * NEMESIS_TILE_SIZE, err))
		return false;
	struct plan direct = make_plan((struct pixels){ plain, false });
	struct plan by_xor = make_plan((struct pixels){ plain, true });
	const struct plan *plan = by_xor.bits < direct.bits ? &by_xor : &direct;
	if (!codec_make_room(out, plan->bits / 8 + 4, err))
		return false;

	uint8_t codes[RUNS] = { 0 };
	number_codes(plan, codes);
	struct bit_writer w = { out->bytes, 0 };
	bits_put(&w, (plan->by_xor ? NEMESIS_XOR : 0) | (unsigned)(plain.len / NEMESIS_TILE_SIZE), 16);
	put_table(&w, plan, codes);
	put_runs(&w, plan, codes, (struct pixels){ plain, plan->by_xor });
	out->len = bits_written(&w);
	return true;
}
