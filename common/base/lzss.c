/* A shortest path through the data, over the matches that a binary search tree finds. */
#include "base/lzss.h"

#include <stdlib.h>

enum { RING = 2 * LZSS_MAX_WINDOW, NOWHERE = -RING };

/* The places in the window that start with the same two bytes form a tree, sorted by what follows. Each place
 * is newer than all below it, so a search meets the nearest match of each length first. */
struct finder {
	struct slice plain;
	size_t longest, window;
	int32_t root[1 << 16];
	int32_t below[RING][2]; /* the lesser side and the greater */
};

struct match {
	size_t len, distance;
};

static size_t least(size_t a, size_t b)
{
	return a < b ? a : b;
}

static size_t common_len(const uint8_t *a, const uint8_t *b, size_t len, size_t limit)
{
	while (len + 8 <= limit && memcmp(a + len, b + len, 8) == 0)
		len += 8;
	while (len < limit && a[len] == b[len])
		len++;
	return len;
}

/* Makes a place the root, and splits the old tree into its two sides. */
static void add_place(struct finder *f, int32_t at)
{
	const uint8_t *here = f->plain.bytes + at;
	size_t limit = least(f->longest, f->plain.len - (size_t)at), shared[2] = { 2, 2 };
	int32_t *open[2] = { &f->below[at % RING][0], &f->below[at % RING][1] };
	int32_t node = f->root[le16(here)];
	f->root[le16(here)] = at;
	while ((size_t)(at - node) <= f->window) {
		const uint8_t *there = f->plain.bytes + node;
		int32_t *sides = f->below[node % RING];
		size_t len = common_len(here, there, least(shared[0], shared[1]), limit);
		if (len == limit) { /* the new place does all that the old one did */
			*open[0] = sides[0];
			*open[1] = sides[1];
			return;
		}
		int side = there[len] > here[len];
		*open[side] = node;
		shared[side] = len;
		open[side] = &sides[!side];
		node = sides[!side];
	}
	*open[0] = *open[1] = NOWHERE;
}

/* The longest match in each kind's window. */
static void find_matches(const struct finder *f, const struct lzss_format *format, int32_t at,
                         struct match best[LZSS_MAX_KINDS])
{
	const uint8_t *here = f->plain.bytes + at;
	size_t limit = least(f->longest, f->plain.len - (size_t)at), shared[2] = { 2, 2 };
	for (int32_t node = f->root[le16(here)]; (size_t)(at - node) <= f->window;) {
		const uint8_t *there = f->plain.bytes + node;
		struct match match = { common_len(here, there, least(shared[0], shared[1]), limit),
			               at - node };
		for (unsigned k = 0; k < format->kind_count; k++)
			if (match.len > best[k].len && match.distance <= format->kinds[k].window)
				best[k] = match;
		if (match.len == limit)
			return;
		int side = there[match.len] > here[match.len];
		shared[side] = match.len;
		node = f->below[node % RING][!side];
	}
	if (format->starts_with_zeros && (size_t)at < f->window) {
		struct match zeros = { 0, at + 1 };
		while (zeros.len < limit && here[zeros.len] == 0)
			zeros.len++;
		if (zeros.len > best[0].len)
			best[0] = zeros;
	}
}

/* The cheapest way to a place. Flags are paid for in whole groups, so the fewest bits are not always the
 * fewest bytes. But they are among ways whose other bytes are all odd or all even in number, so each place
 * keeps one of each. */
struct arrival {
	uint32_t bits;
	uint16_t distance;
	uint16_t len : 12, kind : 2, was_odd : 1;
};

static void offer(struct arrival (*from)[2], unsigned flags, unsigned bytes, size_t shortest,
                  struct match match, unsigned kind)
{
	for (unsigned odd = 0; odd < 2; odd++) {
		if (from[0][odd].bits == UINT32_MAX)
			continue;
		uint32_t bits = from[0][odd].bits + flags + 8 * bytes;
		for (size_t len = shortest; len <= match.len; len++) {
			struct arrival *to = &from[len][(odd + bytes) % 2];
			if (bits < to->bits)
				*to = (struct arrival){ bits, match.distance, len, kind, odd };
		}
	}
}

static void find_ways(struct finder *f, const struct lzss_format *format, struct arrival (*ways)[2])
{
	for (size_t at = 0; at < f->plain.len; at++) {
		offer(ways + at, 1, 1, 1, (struct match){ 1, 0 }, 0);
		if (at + 1 == f->plain.len)
			break;
		if (at >= format->nearest)
			add_place(f, (int32_t)(at - format->nearest));
		struct match best[LZSS_MAX_KINDS] = { 0 };
		find_matches(f, format, (int32_t)at, best);
		for (unsigned k = 0; k < format->kind_count; k++) {
			const struct lzss_kind *kind = &format->kinds[k];
			best[k].len = least(best[k].len, kind->longest);
			offer(ways + at, kind->flags, kind->bytes, kind->shortest, best[k], k);
		}
	}
}

/* With the last group of flags filled up. */
static uint64_t stored_bits(const struct lzss_format *format, uint64_t bits, unsigned odd)
{
	bits += format->closing_flags;
	return bits + (8 * odd - bits) % format->flag_group;
}

static void walk_back(const struct lzss_format *format, struct arrival (*ways)[2], size_t end,
                      struct lzss_step *steps)
{
	unsigned odd = stored_bits(format, ways[end][1].bits, 1) < stored_bits(format, ways[end][0].bits, 0);
	for (size_t at = end; at > 0;) {
		struct arrival way = ways[at][odd];
		at -= way.len;
		steps[at] = (struct lzss_step){ way.len, way.distance, way.kind };
		odd = way.was_odd;
	}
}

struct lzss_step *lzss_parse(const struct lzss_format *format, struct slice plain, struct error *err)
{
	if (!codec_takes(plain, CODEC_MAX_PLAIN, err))
		return NULL;
	struct finder *finder = calloc(1, sizeof *finder);
	struct arrival(*ways)[2] = malloc((plain.len + 1) * sizeof *ways);
	struct lzss_step *steps = finder && ways ? calloc(plain.len + 1, sizeof *steps) : NULL;
	if (steps) {
		const struct lzss_kind *widest = &format->kinds[format->kind_count - 1];
		finder->plain = plain;
		finder->longest = widest->longest;
		finder->window = widest->window;
		for (size_t at = 0; at + 1 < plain.len; at++)
			finder->root[le16(plain.bytes + at)] = NOWHERE;
		memset(ways, 0xFF, (plain.len + 1) * sizeof *ways);
		ways[0][0].bits = 0;
		find_ways(finder, format, ways);
		walk_back(format, ways, plain.len, steps);
	} else {
		error_write_errno(err);
	}
	free(ways);
	free(finder);
	return steps;
}
