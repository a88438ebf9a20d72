/* A folder is first packed whole, past the image's end. Over a base, only the pieces that a changed song
 * needs are then kept. */
#define _GNU_SOURCE /* memmem */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "gba/rom.h"
#include "gba/sound/text/packer.h"

uint32_t mp2k_begin_piece(struct mp2k_packer *p)
{
	struct mp2k_pieces *pieces = &p->pieces;
	uint32_t pointer = builder_aligned_pointer(p->image);
	struct mp2k_piece *grown =
		array_make_room(pieces->piece, pieces->count, &pieces->room, sizeof *grown);
	p->image->full |= !grown;
	if (!grown)
		return pointer;
	pieces->piece = grown;
	pieces->piece[pieces->count++] = (struct mp2k_piece){ .at = pointer - ROM_BASE };
	return pointer;
}

void mp2k_mark_pointer(struct mp2k_packer *p, size_t at, bool is_pointer)
{
	uint8_t *marks = &p->pieces.pointers[at % ROM_MAX_SIZE / CHAR_BIT];
	*marks = (uint8_t)((*marks & ~(1U << at % CHAR_BIT)) | (unsigned)is_pointer << at % CHAR_BIT);
}

static bool is_pointer(const struct mp2k_pieces *pieces, size_t at)
{
	return pieces->pointers[at / CHAR_BIT] >> at % CHAR_BIT & 1;
}

bool mp2k_lift_pieces(struct mp2k_packer *p, size_t base_size)
{
	struct mp2k_pieces *pieces = &p->pieces;
	pieces->start = base_size;
	pieces->end = p->image->size;
	pieces->bytes = malloc(pieces->end - base_size + 1);
	if (pieces->bytes)
		memcpy(pieces->bytes, p->image->bytes + base_size, pieces->end - base_size);
	p->image->size = base_size;
	return pieces->bytes;
}

static struct mp2k_piece *piece_holding(const struct mp2k_pieces *pieces, size_t at)
{
	size_t low = 0, high = pieces->count;
	while (high - low > 1) {
		size_t middle = (low + high) / 2;
		if (pieces->piece[middle].at <= at)
			low = middle;
		else
			high = middle;
	}
	return &pieces->piece[low];
}

/* Where the base has these bytes on a word's boundary, or 0. */
static size_t find_in_base(const struct mp2k_packer *p, const uint8_t *bytes, size_t len)
{
	const uint8_t *base = p->image->bytes, *end = base + p->pieces.start;
	for (const uint8_t *at = base + 1; (at = memmem(at, (size_t)(end - at), bytes, len)); at++)
		if ((at - base) % 4 == 0)
			return (size_t)(at - base);
	return 0;
}

/* It goes as deep as groups name each other, and there are at most a few thousand of them. */
/* NOLINTNEXTLINE(misc-no-recursion) */
uint32_t mp2k_keep_piece(struct mp2k_packer *p, uint32_t pointer)
{
	struct mp2k_pieces *pieces = &p->pieces;
	struct mp2k_piece *piece = piece_holding(pieces, pointer - ROM_BASE);
	if (piece->kept_at)
		return pointer - piece->at + piece->kept_at;
	size_t len = (piece + 1 < pieces->piece + pieces->count ? piece[1].at : pieces->end) - piece->at;
	const uint8_t *bytes = pieces->bytes + (piece->at - pieces->start);
	bool has_pointers = false;
	for (size_t i = 0; i < len && !has_pointers; i++)
		has_pointers = is_pointer(pieces, piece->at + i);
	if (!has_pointers)
		piece->kept_at = (uint32_t)find_in_base(p, bytes, piece->len ? piece->len : len);
	if (!piece->kept_at)
		piece->kept_at = (uint32_t)builder_append(p->image, bytes, len);
	for (size_t i = 0; has_pointers && i < len && !p->image->full; i++)
		if (is_pointer(pieces, piece->at + i))
			put_le32(p->image->bytes + piece->kept_at + i, mp2k_keep_piece(p, le32(bytes + i)));
	return pointer - piece->at + piece->kept_at;
}

void mp2k_free_pieces(struct mp2k_pieces *pieces)
{
	free(pieces->piece);
	free(pieces->pointers);
	free(pieces->bytes);
}
