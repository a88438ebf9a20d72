/* The parts of zones: the changes of all that share one are merged, and the result is stored once. */
#include <stdlib.h>

#include "md/codec/codec.h"
#include "sonic1/pack/packer.h"

static struct s1_changed_piece *changed_piece(struct s1_packer *p, const struct classic_part *part,
                                              struct slice before)
{
	struct s1_changed_piece *found = p->pieces;
	for (; found < p->pieces + p->piece_count; found++)
		if (found->part.at == part->at && found->part.role == part->role)
			return found;
	if (p->piece_count == S1_MAX_PIECES)
		return NULL;
	p->piece_count++;
	found->part = *part;
	found->len = before.len;
	memcpy(found->bytes, before.bytes, before.len);
	return found;
}

bool s1_change_piece(const struct s1_edit *e, struct s1_piece piece, struct slice before, struct slice edited)
{
	for (size_t at = 0; at < edited.len; at += piece.unit) {
		if (at + piece.unit <= before.len &&
		    memcmp(before.bytes + at, edited.bytes + at, piece.unit) == 0)
			continue;
		struct s1_changed_piece *changed = changed_piece(e->p, piece.part, before);
		if (!changed)
			return error_set(e->p->err, "%s: more than %d parts of zones have changed", e->dir,
			                 S1_MAX_PIECES);
		if (changed->unit_changed[at] &&
		    memcmp(changed->bytes + at, edited.bytes + at, piece.unit) != 0)
			return error_set(e->p->err,
			                 "%s: %s %zu is shared with a zone that changes it another way",
			                 e->dir, piece.unit_name, (piece.part->first + at) / piece.unit);
		changed->unit_changed[at] = true;
		memcpy(changed->bytes + at, edited.bytes + at, piece.unit);
		if (changed->len < at + piece.unit)
			changed->len = at + piece.unit;
	}
	return true;
}

/* Data that is moved also stays where it was, for any code of a hack that we do not know to point there. A
 * list of shapes always moves: its length is not stored, and the next zone's may start within it. */
static void store(struct s1_packer *p, const struct classic_part *part, struct slice bytes)
{
	if (part->role != CLASSIC_PART_COLLISION && bytes.len <= part->len)
		memcpy(p->image.bytes + part->at, bytes.bytes, bytes.len);
	else
		s1_repoint(p, part->at, builder_append(&p->image, bytes.bytes, bytes.len));
}

bool s1_write_pieces(struct s1_packer *p)
{
	static codec_encoder *const encoders[] = {
		[CLASSIC_NEMESIS] = nemesis_encode,
		[CLASSIC_KOSINSKI] = kosinski_encode,
		[CLASSIC_ENIGMA] = enigma_encode,
	};
	for (const struct s1_changed_piece *c = p->pieces; c < p->pieces + p->piece_count; c++) {
		codec_encoder *encode = encoders[c->part.form];
		struct slice bytes = { c->bytes, c->len };
		struct encoded packed = { 0 };
		if (encode && !encode(bytes, &packed, p->err))
			return error_prefix(p->err, "the data at 0x%06zX", c->part.at);
		store(p, &c->part, encode ? (struct slice){ packed.bytes, packed.len } : bytes);
		free(packed.bytes);
	}
	return true;
}
