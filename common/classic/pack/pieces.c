/* The parts of zones: the changes of all that share one are merged, and the result is stored once. */
#include <stdlib.h>

#include "classic/level/loader.h"
#include "classic/pack/packer.h"
#include "md/codec/codec.h"

/* NULL with the cause. */
static struct classic_changed_piece *changed_piece(struct classic_packer *p, const struct classic_part *part,
                                                   struct slice before)
{
	for (size_t i = 0; i < p->piece_count; i++)
		if (p->pieces[i]->part.at == part->at && p->pieces[i]->part.role == part->role)
			return p->pieces[i];
	if (p->piece_count == CLASSIC_MAX_PIECES) {
		error_set(p->err, "more than %d parts of zones have changed", CLASSIC_MAX_PIECES);
		return NULL;
	}
	struct classic_changed_piece *found = calloc(1, sizeof *found);
	if (!found) {
		error_write_errno(p->err);
		return NULL;
	}
	p->pieces[p->piece_count++] = found;
	found->part = *part;
	found->len = before.len;
	memcpy(found->bytes, before.bytes, before.len);
	return found;
}

bool classic_change_piece(const struct classic_edit *e, struct classic_piece piece, struct slice before,
                          struct slice edited)
{
	for (size_t at = 0; at + piece.unit <= edited.len; at += piece.unit) {
		if (at + piece.unit <= before.len &&
		    memcmp(before.bytes + at, edited.bytes + at, piece.unit) == 0)
			continue;
		struct classic_changed_piece *changed = changed_piece(e->p, piece.part, before);
		if (!changed)
			return error_prefix(e->p->err, "%s", e->dir);
		if (changed->unit_changed[at] &&
		    memcmp(changed->bytes + at, edited.bytes + at, piece.unit) != 0)
			return error_set(e->p->err,
			                 "%s: %s %zu is shared with a zone that changes it another way",
			                 e->dir, piece.unit_name, (piece.part->first + at) / piece.unit);
		changed->is_of_sprites |= piece.is_of_sprites;
		changed->unit_changed[at] = true;
		memcpy(changed->bytes + at, edited.bytes + at, piece.unit);
		if (changed->len < at + piece.unit)
			changed->len = at + piece.unit;
	}
	return true;
}

/* Sonic 2 keeps the blocks that show animated tiles plainly, after a word for their place and one for their
 * length. */
static struct classic_part data_of(const struct classic_edit *e, const struct classic_part *part)
{
	enum { HEAD = 4 };
	if (part->form != CLASSIC_PLAIN)
		return *part;
	return (struct classic_part){ part->role,
		                      part->form,
		                      part->at + HEAD,
		                      part->len - HEAD,
		                      be16(e->p->base.rom->bytes + part->at),
		                      part->size - HEAD };
}

/* The number of the part that each byte comes from. A later part is loaded over an earlier one, and the last
 * that is compressed takes what lies after it in none. */
static void find_owners(uint8_t *owner, size_t len, const struct classic_edit *e, enum classic_role role)
{
	const struct classic_part *parts = e->before->parts;
	memset(owner, CLASSIC_MAX_PARTS, len);
	for (size_t i = 0; i < e->before->part_count; i++)
		if (parts[i].role == role && parts[i].form != CLASSIC_PLAIN && parts[i].first < len)
			memset(owner + parts[i].first, (int)i, len - parts[i].first);
	for (size_t i = 0; i < e->before->part_count; i++) {
		if (parts[i].role != role)
			continue;
		struct classic_part part = data_of(e, &parts[i]);
		for (size_t at = part.first; at < part.first + part.size && at < len; at++)
			owner[at] = (uint8_t)i;
	}
}

static bool read_part(const struct classic_edit *e, const struct classic_part *part, uint8_t *out)
{
	struct decoded got;
	if (part->form != CLASSIC_PLAIN)
		return md_decode_at(classic_decoder(part->form), e->p->base.rom,
		                    classic_role_name(part->role), part->at, out, part->size, &got,
		                    e->p->err);
	memcpy(out, e->p->base.rom->bytes + part->at, part->size);
	return true;
}

/* In Sonic 3 an act's own part comes right after its zone's, where the code of an event may expect it. */
static bool is_followed(const struct classic_packer *p, const struct classic_part *part)
{
	const struct table *headers = &p->base.tables->row[CLASSIC_TABLE_LEVELHEADERS];
	size_t end = headers->at + headers->count * p->game->header_size;
	for (size_t at = headers->at; at < end && rom_holds(p->base.rom, at, 8); at += 8) {
		const uint8_t *pair = p->base.rom->bytes + at;
		if ((be32(pair) & CLASSIC_ADDRESS_BITS) == part->at &&
		    (be32(pair + 4) & CLASSIC_ADDRESS_BITS) != part->at)
			return true;
	}
	return false;
}

/* Other art may be loaded over a part, so only what differs from the act's memory goes into it. */
bool classic_change_parts(const struct classic_edit *e, enum classic_role role, const char *unit_name,
                          size_t unit, struct slice before, struct slice edited)
{
	uint8_t *stored = e->p->scratch[2], *changed = e->p->scratch[3], *owner = e->p->owner;
	find_owners(owner, edited.len, e, role);
	for (size_t i = 0; i < e->before->part_count; i++) {
		if (e->before->parts[i].role != role)
			continue;
		struct classic_part part = data_of(e, &e->before->parts[i]);
		size_t size = part.size;
		if (!read_part(e, &part, stored))
			return false;
		memcpy(changed, stored, size);
		for (size_t at = part.first; at < edited.len; at += unit) {
			size_t in_part = at - part.first;
			bool differs =
				at >= before.len || memcmp(before.bytes + at, edited.bytes + at, unit) != 0;
			if (differs && owner[at] == i && in_part + unit > size)
				size = in_part + unit;
			if (in_part >= part.size || (differs && owner[at] == i))
				memcpy(changed + in_part, edited.bytes + at, unit);
		}
		if (size > part.size && e->before->generation == CLASSIC_SONIC3 && is_followed(e->p, &part))
			return error_set(
				e->p->err,
				"%s: no %s can be added, since another act may load its own after these",
				e->dir, unit_name);
		if (!classic_change_piece(e, (struct classic_piece){ &part, unit_name, unit, false },
		                          (struct slice){ stored, part.size },
		                          (struct slice){ changed, size }))
			return false;
	}
	return true;
}

/* Data that is moved also stays where it was, for any code of a hack that we do not know to point there.
 * Sonic 1's lists of shapes always move: their length is not stored, and the next zone's may start within
 * one. */
static bool store(struct classic_packer *p, struct classic_changed_piece *piece, struct slice bytes)
{
	const struct classic_part *part = &piece->part;
	size_t at;
	if (bytes.len <= part->len &&
	    (part->role != CLASSIC_PART_COLLISION || p->base.game->generation != CLASSIC_SONIC1)) {
		memcpy(p->image.bytes + part->at, bytes.bytes, bytes.len);
		return true;
	}
	piece->place = classic_store(p, bytes, &at) ? PIECE_MOVED : PIECE_WAITING;
	if (piece->place == PIECE_WAITING)
		return piece->packed.bytes && !piece->is_of_sprites;
	classic_repoint(p, part->at, at);
	if (piece->is_of_sprites)
		classic_repoint_loads(p, part->at, at);
	return true;
}

static bool write_piece(struct classic_packer *p, struct classic_changed_piece *c)
{
	static codec_encoder *const encoders[] = {
		[CLASSIC_NEMESIS] = nemesis_encode,
		[CLASSIC_KOSINSKI] = kosinski_encode,
		[CLASSIC_MODULED] = kosinski_moduled_encode,
		[CLASSIC_ENIGMA] = enigma_encode,
	};
	codec_encoder *encode = encoders[c->part.form];
	struct slice bytes = { c->bytes, c->len };
	return ((!encode || encode(bytes, &c->packed, p->err)) &&
	        store(p, c, encode ? (struct slice){ c->packed.bytes, c->packed.len } : bytes)) ||
	       error_prefix(p->err, "the %s at 0x%06zX", classic_role_name(c->part.role), c->part.at);
}

bool classic_write_pieces(struct classic_packer *p)
{
	bool ok = true, some_wait = false;
	for (size_t i = 0; ok && i < p->piece_count; i++) {
		ok = write_piece(p, p->pieces[i]);
		some_wait |= p->pieces[i]->place == PIECE_WAITING;
	}
	ok = ok && (!some_wait || classic_slide_streams(p));
	for (size_t i = 0; i < p->piece_count; i++)
		free(p->pieces[i]->packed.bytes);
	return ok;
}
