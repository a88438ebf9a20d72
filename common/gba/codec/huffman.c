/* A Huffman code over symbols of 4 or 8 bits. The tree is stored as pairs of bytes. The first pair is the
 * number of the others and the root. A fork says how far on its children's pair lies, and which are leaves.
 * The codes follow in little-endian words, from the top bit down. */
#include "gba/codec/codec.h"

enum { SKIP_MASK = 0x3F, FIRST_IS_LEAF = 0x80, FARTHEST = SKIP_MASK + 1, MOST_SYMBOLS = 256 };

bool huffman_decode(struct slice in, uint8_t *out, size_t room, struct decoded *got, struct error *err)
{
	size_t total;
	if (!gba_codec_len(in, GBA_HUFFMAN, room, &total, err))
		return false;
	unsigned width = in.bytes[0] & 15;
	if (width != 4 && width != 8)
		return error_set(err, "byte 0: symbols have 4 or 8 bits, not %u", width);
	const uint8_t *tree = in.bytes + GBA_CODEC_HEADER;
	size_t tree_size = in.len > GBA_CODEC_HEADER ? 2 * (tree[0] + 1u) : 2,
	       at = GBA_CODEC_HEADER + tree_size;
	if (at > in.len)
		return codec_cut_short(in, err);

	for (size_t done_bits = 0, node = 1; done_bits < 8 * total; at += 4) {
		if (in.len - at < 4)
			return codec_cut_short(in, err);
		uint32_t word = le32(in.bytes + at);
		for (int bit = 31; bit >= 0 && done_bits < 8 * total; bit--) {
			unsigned side = word >> bit & 1, fork = tree[node];
			size_t child = 2 * (node / 2 + (fork & SKIP_MASK) + 1) + side;
			if (child >= tree_size)
				return error_set(err, "byte %zu: a fork leads out of the tree",
				                 GBA_CODEC_HEADER + node);
			node = child;
			if (!(fork & FIRST_IS_LEAF >> side))
				continue;
			unsigned symbol = tree[child] & ((1u << width) - 1);
			out[done_bits / 8] =
				(uint8_t)(done_bits % 8 ? out[done_bits / 8] | symbol << 4 : symbol);
			done_bits += width;
			node = 1;
		}
	}
	*got = (struct decoded){ total, at };
	return true;
}

/* A node below MOST_SYMBOLS is that symbol's leaf. */
struct tree {
	unsigned width, root;
	struct node {
		size_t weight;
		unsigned child[2], leaves;
		unsigned slot; /* in `stored` */
		uint64_t code; /* 4 MiB give none of more than 33 bits */
		unsigned code_bits;
	} nodes[2 * MOST_SYMBOLS];
	uint8_t stored[2 * MOST_SYMBOLS];
	size_t stored_size, code_bits;
};

static unsigned symbol_at(struct slice plain, unsigned width, size_t bit)
{
	return plain.bytes[bit / 8] >> bit % 8 & ((1u << width) - 1);
}

static unsigned take_lightest(const struct tree *t, unsigned *loose, size_t *count)
{
	size_t best = 0;
	for (size_t i = 1; i < *count; i++)
		if (t->nodes[loose[i]].weight < t->nodes[loose[best]].weight)
			best = i;
	unsigned node = loose[best];
	loose[best] = loose[--*count];
	return node;
}

static void grow_tree(struct tree *t, struct slice plain)
{
	for (size_t bit = 0; bit < 8 * plain.len; bit += t->width)
		t->nodes[symbol_at(plain, t->width, bit)].weight++;
	unsigned loose[MOST_SYMBOLS];
	size_t count = 0;
	for (unsigned symbol = 0; symbol < MOST_SYMBOLS; symbol++) {
		t->nodes[symbol].leaves = 1;
		if (t->nodes[symbol].weight)
			loose[count++] = symbol;
	}
	for (unsigned symbol = 0; count < 2; symbol++) /* the root must be a fork */
		if (!t->nodes[symbol].weight)
			loose[count++] = symbol;
	for (unsigned fork = MOST_SYMBOLS; count > 1; fork++) {
		struct node *node = &t->nodes[fork];
		for (int side = 0; side < 2; side++) {
			node->child[side] = take_lightest(t, loose, &count);
			node->weight += t->nodes[node->child[side]].weight;
			node->leaves += t->nodes[node->child[side]].leaves;
		}
		t->code_bits += node->weight;
		t->root = loose[count++] = fork;
	}
}

/* Which of the waiting forks, oldest first, gets `pair` for its children. The smallest goes first, as that
 * keeps few waiting, unless an older one would then be out of reach. */
static size_t next_fork(const struct tree *t, const unsigned *waiting, size_t count, size_t pair)
{
	size_t best = 0;
	for (size_t i = 0; i < count; i++) {
		const struct node *fork = &t->nodes[waiting[i]];
		if (fork->leaves < t->nodes[waiting[best]].leaves)
			best = i;
		if (fork->slot / 2 + FARTHEST <= pair + i)
			break;
	}
	return best;
}

/* False if a fork cannot reach its children. With 4-bit symbols it always can. */
static bool store_tree(struct tree *t)
{
	unsigned waiting[MOST_SYMBOLS] = { t->root };
	t->nodes[t->root].slot = 1;
	size_t pair = 1;
	for (size_t count = 1; count > 0; pair++) {
		size_t chosen = next_fork(t, waiting, count, pair);
		const struct node *fork = &t->nodes[waiting[chosen]];
		memmove(waiting + chosen, waiting + chosen + 1, (--count - chosen) * sizeof *waiting);
		if (pair - fork->slot / 2 > FARTHEST)
			return false;
		t->stored[fork->slot] = (uint8_t)(pair - fork->slot / 2 - 1);
		for (unsigned side = 0; side < 2; side++) {
			struct node *child = &t->nodes[fork->child[side]];
			child->slot = 2 * (unsigned)pair + side;
			child->code = fork->code << 1 | side;
			child->code_bits = fork->code_bits + 1;
			if (fork->child[side] >= MOST_SYMBOLS) {
				waiting[count++] = fork->child[side];
			} else {
				t->stored[fork->slot] |= FIRST_IS_LEAF >> side;
				t->stored[child->slot] = (uint8_t)fork->child[side];
			}
		}
	}
	pair += pair % 2; /* the codes start on a word */
	t->stored[0] = (uint8_t)(pair - 1);
	t->stored_size = 2 * pair;
	return true;
}

static size_t stream_size(const struct tree *t)
{
	return GBA_CODEC_HEADER + t->stored_size + (t->code_bits + 31) / 32 * 4;
}

bool huffman_encode(struct slice plain, struct encoded *out, struct error *err)
{
	if (!codec_takes(plain, CODEC_MAX_PLAIN, err))
		return false;
	struct tree narrow = { .width = 4 }, wide = { .width = 8 };
	grow_tree(&narrow, plain);
	grow_tree(&wide, plain);
	store_tree(&narrow);
	const struct tree *t =
		store_tree(&wide) && stream_size(&wide) <= stream_size(&narrow) ? &wide : &narrow;
	if (!codec_make_room(out, stream_size(t), err))
		return false;
	out->len = stream_size(t);
	put_le32(out->bytes, (uint32_t)plain.len << 8 | GBA_HUFFMAN | t->width);
	memcpy(out->bytes + GBA_CODEC_HEADER, t->stored, t->stored_size);

	uint8_t *words = out->bytes + GBA_CODEC_HEADER + t->stored_size;
	for (size_t bit = 0, put = 0; bit < 8 * plain.len; bit += t->width) {
		const struct node *leaf = &t->nodes[symbol_at(plain, t->width, bit)];
		for (unsigned left = leaf->code_bits; left-- > 0; put++)
			words[put / 8 ^ 3] |= (uint8_t)((leaf->code >> left & 1) << (7 - put % 8));
	}
	return true;
}
