#include "md/forms.h"

#include <string.h>

#include "md/console.h"

/* The Super Magic Drive stores each block's odd bytes, and then its even ones. */
enum { COPIER_HEADER = 512, BLOCK = 0x4000, HALF_BLOCK = BLOCK / 2 };

enum order { ORDER_PLAIN, ORDER_SWAPPED, ORDER_INTERLEAVED, ORDER_UNKNOWN };

struct form {
	enum order order;
	size_t start; /* of the image in the file */
};

/* Where a byte of the image's first block lies. */
static size_t stored_at(enum order order, size_t at)
{
	switch (order) {
	case ORDER_SWAPPED: return at ^ 1;
	case ORDER_INTERLEAVED: return at / 2 + (at % 2 ? 0 : HALF_BLOCK);
	default: return at;
	}
}

static bool has_mark(struct slice file, struct form form)
{
	static const char mark[] = "SEGA";
	for (size_t i = 0; mark[i]; i++) {
		size_t at = form.start + stored_at(form.order, MD_HEADER_SYSTEM + i);
		if (at >= file.len || file.bytes[at] != mark[i])
			return false;
	}
	return true;
}

static struct form form_of(struct slice file)
{
	for (size_t start = 0; start <= COPIER_HEADER; start += COPIER_HEADER)
		for (enum order order = ORDER_PLAIN; order < ORDER_UNKNOWN; order++)
			if (has_mark(file, (struct form){ order, start }))
				return (struct form){ order, start };
	return (struct form){ ORDER_UNKNOWN, 0 };
}

enum rom_likeness md_likeness(struct slice head, uint64_t size)
{
	(void)size;
	struct form form = form_of(head);
	if (form.order == ORDER_UNKNOWN)
		return ROM_UNLIKE;
	return form.start ? ROM_LIKELY : ROM_CERTAIN; /* a tar file's header is as long as a copier's */
}

static void swap_pairs(uint8_t *bytes, size_t size)
{
	for (size_t at = 0; at + 1 < size; at += 2) {
		uint8_t first = bytes[at];
		bytes[at] = bytes[at + 1];
		bytes[at + 1] = first;
	}
}

static void merge_halves(uint8_t block[BLOCK])
{
	uint8_t stored[BLOCK];
	memcpy(stored, block, BLOCK);
	for (size_t i = 0; i < HALF_BLOCK; i++) {
		block[2 * i] = stored[HALF_BLOCK + i];
		block[2 * i + 1] = stored[i];
	}
}

bool md_straighten(uint8_t *bytes, size_t *size, struct error *err)
{
	struct form form = form_of((struct slice){ bytes, *size });
	if (form.start) {
		*size -= form.start;
		memmove(bytes, bytes + form.start, *size);
	}
	if (form.order == ORDER_SWAPPED)
		swap_pairs(bytes, *size);
	if (form.order != ORDER_INTERLEAVED)
		return true;
	if (*size % BLOCK)
		return error_set(err, "cut short: it is interleaved, and its last block has %zu of %d bytes",
		                 *size % BLOCK, BLOCK);
	for (size_t at = 0; at < *size; at += BLOCK)
		merge_halves(bytes + at);
	return true;
}
