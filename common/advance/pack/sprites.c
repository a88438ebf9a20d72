/* Packs sprites/: the palettes, and each animation that differs from the base's. */
#include <stdlib.h>
#include <string.h>

#include "advance/data/script.h"
#include "advance/pack/animation.h"
#include "advance/pack/packer.h"
#include "advance/pack/picture.h"
#include "advance/pack/room.h"
#include "io/edits.h"
#include "io/sourcetext.h"

enum { ROW_BYTES = 2 * ADV_BANK, OAM_TURNS = 0x100, OAM_DEEP = 0x2000, MAX_FIRST_PIECE = UINT8_MAX };

struct sprite_packer {
	struct packer *p;
	struct adv_sprites old; /* the base's, or none */
	size_t part[ADV_SPRITE_PARTS];
	struct slice palettes;
	const char *stem; /* of the animation at hand; NULL if it comes from the sheets */
	uint8_t colours[ADV_MAX_PALETTE_ROWS * ROW_BYTES];
	uint32_t first_tile[ADV_MAX_CELS];
	struct animation_draft draft;
};

static uint32_t halves(int32_t low, int32_t high)
{
	return (uint16_t)low | (uint32_t)(uint16_t)high << 16;
}

static void set_entry(struct sprite_packer *s, enum adv_sprite_part part, size_t anim, size_t at)
{
	put_le32(s->p->image.bytes + s->part[part] + 4 * anim, at ? ROM_BASE + (uint32_t)at : 0);
}

static bool have_same_tiles(const struct adv_cel *a, const struct adv_cel *b)
{
	return a->deep == b->deep && a->tile_count == b->tile_count && a->tile_count &&
	       memcmp(a->tiles, b->tiles, a->tile_count * adv_tile_bytes(a->deep)) == 0;
}

/* Where the image has a frame's tiles already, as the base's frame does; or 0. */
static size_t find_in_base(const struct sprite_packer *s, const struct adv_art *old, size_t index)
{
	const struct adv_cel *cel = &s->draft.cel[index];
	if (index >= old->cel_count || !old->cel[index].tile_count)
		return 0;
	const struct adv_cel *was = &old->cel[index];
	size_t at = (size_t)(was->tiles - s->p->base->bytes);
	if (have_same_tiles(was, cel))
		return at;
	if (s->stem &&
	    memcmp(s->p->image.bytes + at, was->tiles, was->tile_count * adv_tile_bytes(was->deep)) != 0)
		edits_remark("%s.png: frame %zu is packed from here, and not as it was painted on a sheet",
		             s->stem, index);
	return 0;
}

/* Scripts name tiles by number, so new ones lie a whole number of tiles past the start of the old. */
static void put_tiles(struct sprite_packer *s, const struct adv_art *art, const struct adv_art *old)
{
	for (size_t i = 0; i < art->cel_count; i++) {
		const struct adv_cel *cel = &art->cel[i];
		if (cel->with != ADV_NO_FRAME) {
			s->first_tile[i] = s->first_tile[cel->with];
			continue;
		}
		size_t size = adv_tile_bytes(cel->deep);
		size_t origin = s->part[cel->deep ? ADV_SPRITE_DEEP_TILES : ADV_SPRITE_TILES];
		size_t at = find_in_base(s, old, i);
		if (!at) {
			builder_append(&s->p->image, NULL, (origin - builder_align(&s->p->image)) % size);
			at = builder_append(&s->p->image, cel->tiles, cel->tile_count * size);
		}
		s->first_tile[i] = (uint32_t)((at - origin) / size) | (cel->deep ? ADV_DEEP_TILES : 0);
	}
}

static void encode_piece(uint8_t *out, const struct adv_cel *cel, const struct adv_piece *piece)
{
	unsigned shape = adv_shape_sized(piece->width, piece->height);
	put_le16(out, (uint16_t)(shape / 4 << 14 | (cel->deep ? OAM_DEEP : 0) |
	                         (piece->flip & ADV_PIECE_TURNS ? OAM_TURNS : 0) | piece->y));
	put_le16(out + 2, (uint16_t)(shape % 4 << 14 | (piece->flip & 3U) << 12 | piece->x));
	put_le16(out + 4, (uint16_t)(cel->bank << 12 | piece->tile));
}

static size_t count_pieces(const struct adv_art *art)
{
	size_t count = 0;
	for (size_t i = 0; i < art->cel_count; i++)
		count += art->cel[i].piece_count;
	return count;
}

/* A frame gives its first piece in one byte, so where there are many, frames of one build share theirs. */
static bool put_frames(struct sprite_packer *s, size_t anim, const struct adv_art *art, struct error *err)
{
	uint8_t pieces[(MAX_FIRST_PIECE + 1 + 2 * ADV_MAX_FRAME_PIECES) * ADV_PIECE_BYTES];
	size_t count = 0;
	bool crowded = count_pieces(art) > MAX_FIRST_PIECE;
	set_entry(s, ADV_SPRITE_FRAMES, anim, art->cel_count ? builder_align(&s->p->image) : 0);
	for (const struct adv_cel *cel = art->cel; cel < art->cel + art->cel_count; cel++) {
		uint8_t *end = pieces + count * ADV_PIECE_BYTES;
		for (size_t i = 0; i < cel->piece_count; i++)
			encode_piece(end + i * ADV_PIECE_BYTES, cel, &cel->piece[i]);
		size_t first = crowded ? 0 : count;
		while (memcmp(pieces + first * ADV_PIECE_BYTES, end,
		              (size_t)cel->piece_count * ADV_PIECE_BYTES) != 0)
			first++;
		if (first > MAX_FIRST_PIECE)
			return error_set(err,
			                 "frame %td: the frames before it have more than %d different pieces",
			                 cel - art->cel, MAX_FIRST_PIECE);
		if (first + cel->piece_count > count)
			count = first + cel->piece_count;
		builder_put_word(&s->p->image, halves(cel->flip | (int32_t)first << 8, cel->piece_count));
		builder_put_word(&s->p->image, halves(cel->width, cel->height));
		builder_put_word(&s->p->image, halves(cel->anchor_x, cel->anchor_y));
	}
	set_entry(s, ADV_SPRITE_PIECES, anim,
	          art->cel_count ? builder_append(&s->p->image, pieces, count * ADV_PIECE_BYTES) : 0);
	return true;
}

static void put_command(struct sprite_packer *s, const struct adv_step *step, size_t loop_at)
{
	const int32_t *arg = step->arg;
	uint32_t word[4] = { (uint32_t)-step->op, (uint32_t)arg[0] };
	switch (step->op) {
	case ADV_OP_TILES:
		word[1] = s->first_tile[arg[0]];
		word[2] = s->draft.cel[arg[0]].tile_count;
		break;
	case ADV_OP_SHOW:
		if (arg[ADV_SHOW_CEL] != ADV_NO_FRAME && !arg[ADV_SHOW_KEEPS_TILES]) {
			builder_put_word(&s->p->image, (uint32_t)-ADV_OP_TILES);
			builder_put_word(&s->p->image, s->first_tile[arg[ADV_SHOW_CEL]]);
			builder_put_word(&s->p->image, s->draft.cel[arg[ADV_SHOW_CEL]].tile_count);
		}
		word[0] = (uint32_t)arg[ADV_SHOW_DELAY];
		break;
	case ADV_OP_PALETTE: word[2] = halves(arg[1], arg[2]); break;
	case ADV_OP_JUMP: word[1] = (uint32_t)(s->p->image.size - loop_at) / 4; break;
	case ADV_OP_HITBOX:
		for (int i = 0; i < 4; i++)
			word[2] |= (uint32_t)(uint8_t)arg[1 + i] << 8 * i;
		break;
	case ADV_OP_MOVE:
	case ADV_OP_SWITCH: word[1] = halves(arg[0], arg[1]); break;
	default: break;
	}
	for (size_t i = 0; i < adv_op_words((enum adv_op)step->op); i++)
		builder_put_word(&s->p->image, word[i]);
}

static void put_scripts(struct sprite_packer *s, size_t anim, const struct adv_art *art)
{
	uint8_t list[4 * (ADV_MAX_VARIANTS + 1)] = { 0 }; /* ends with a null pointer */
	size_t variants = 0;
	size_t loop_at = 0;
	for (const struct adv_step *step = art->step; step < art->step + art->step_count; step++) {
		if (step->op < ADV_OP_COUNT) {
			put_command(s, step, loop_at);
			continue;
		}
		loop_at = builder_align(&s->p->image);
		if (step->op == ADV_STEP_VARIANT)
			put_le32(list + 4 * variants++, ROM_BASE + (uint32_t)loop_at);
	}
	set_entry(s, ADV_SPRITE_SCRIPTS, anim, builder_append(&s->p->image, list, 4 * (variants + 1)));
}

/* Of 4 bits a pixel. */
static unsigned count_most_tiles(const struct adv_art *art)
{
	unsigned most = 0;
	for (size_t i = 0; i < art->cel_count; i++)
		if ((unsigned)art->cel[i].tile_count << art->cel[i].deep > most)
			most = (unsigned)art->cel[i].tile_count << art->cel[i].deep;
	return most;
}

static bool put_animation(struct sprite_packer *s, size_t anim, const struct adv_art *old, struct error *err)
{
	put_tiles(s, &s->draft.art, old);
	put_scripts(s, anim, &s->draft.art);
	return put_frames(s, anim, &s->draft.art, err);
}

/* `*is_changed` says whether it differs from the base's. */
static bool pack_files(struct sprite_packer *s, size_t anim, const struct adv_art *old, bool *is_changed,
                       struct error *err)
{
	unsigned largest = count_most_tiles(old), room = adv_room_for_frame((unsigned)anim);
	s->draft.room = room && largest > room ? largest : room;
	if (!packer_animation_fits_base(s->p, (unsigned)anim, s->stem, s->old.count, err) ||
	    !animation_read(&s->draft, s->stem, old, s->palettes, err))
		return false;
	*is_changed = !adv_art_equal(old, &s->draft.art);
	if (!*is_changed)
		return true;
	if (!room && largest && count_most_tiles(&s->draft.art) > largest)
		edits_remark(
			"%s.png: a frame has %u tiles, and the game may have room only for the base's %u",
			s->stem, count_most_tiles(&s->draft.art), largest);
	return put_animation(s, anim, old, err) || error_prefix(err, "%s.txt", s->stem);
}

/* Where the room is not known, a frame may be as large as the animation's largest. */
static bool pack_spills(struct sprite_packer *s, size_t anim, const struct adv_art *old, bool is_changed,
                        struct error *err)
{
	const struct packer *p = s->p;
	unsigned largest = count_most_tiles(old), room = adv_room_for_frame((unsigned)anim);
	const struct animation_spills from = { &p->spills, p->base->bytes, p->image.bytes, anim,
		                               largest > room ? largest : room };
	struct spill spill = { 0 };
	for (size_t i = 0; !spill.count && i < old->cel_count; i++)
		spill = animation_spill_of(&old->cel[i], &from);
	if (!spill.count)
		return true;
	if (is_changed)
		return error_set(err,
		                 "%s: the paint at (%d, %d) makes a frame grow that is also edited in %s.png "
		                 "or its text; keep one of the two edits",
		                 spill.pixel->path, spill.pixel->file_x, spill.pixel->file_y, s->stem);
	s->stem = NULL;
	return animation_grow(&s->draft, old, &from, err) &&
	       (put_animation(s, anim, old, err) ||
	        error_prefix(err, "%s: animation %zu", spill.pixel->path, anim));
}

/* `stem` is NULL if the folder has no files for it. */
static bool pack_animation(struct sprite_packer *s, size_t anim, const char *stem, struct error *err)
{
	struct adv_art old = { 0 };
	bool is_changed = false, has_spills = s->p->base && s->p->spills.count > 0;
	if (!stem && !has_spills)
		return true;
	if (s->p->base)
		(void)adv_art_from_rom(&old, s->p->base, &s->old, anim, err); /* a damaged one is replaced */
	s->stem = stem;
	bool ok = (!stem || pack_files(s, anim, &old, &is_changed, err)) &&
	          (!has_spills || pack_spills(s, anim, &old, is_changed, err));
	adv_art_free(&old);
	return ok;
}

/* The game's code also reads some rows by address, so those that the base has are rewritten in place. */
static bool put_palettes(struct sprite_packer *s, struct error *err)
{
	struct packer *p = s->p;
	char path[PATH_MAX];
	size_t count;
	bool exists = source_palette_exists(path, p->dir, "/sprites/palettes.gpl");
	s->draft.palettes_are_untouched = edits_is_untouched(path);
	if (!exists && p->base)
		return true;
	if (!picture_read_palette(path, s->colours, sizeof s->colours / 2, &count, err))
		return false;
	p->entries++;
	size_t len = (count + ADV_BANK - 1) / ADV_BANK * ROW_BYTES;
	for (size_t at = 0; at < len && at < s->palettes.len;
	     at += 2) /* a sheet may have changed the others */
		if (le16(s->colours + at) != le16(s->palettes.bytes + at))
			memcpy(p->image.bytes + s->part[ADV_SPRITE_PALETTES] + at, s->colours + at, 2);
	if (len > s->palettes.len) {
		s->part[ADV_SPRITE_PALETTES] = builder_append(&p->image, s->colours, len);
		s->palettes.len = len;
	}
	s->palettes.bytes = p->image.bytes + s->part[ADV_SPRITE_PALETTES];
	return true;
}

/* Where a switch leads can only be checked once every animation is in place. */
static bool check_result(const struct packer *p, const struct listing *listing, struct error *err)
{
	const struct rom so_far = builder_rom(&p->image);
	struct adv_sprites sprites;
	if (!adv_sprites_load(&sprites, &so_far, &p->tables, err))
		return error_prefix(err, "%s/sprites", p->dir);
	bool ok = true;
	for (size_t i = 0; ok && i < listing->count && i < sprites.count; i++)
		if (listing->path[i] && sprites.anim[i].damage)
			ok = error_set(err, "%s.txt: %s", listing->path[i], sprites.anim[i].damage);
	adv_sprites_free(&sprites);
	return ok;
}

static bool pack_listed(struct sprite_packer *s, const struct listing *listing, struct error *err)
{
	struct packer *p = s->p;
	uint8_t *table = packer_table(p, ADV_TABLE_SPRITES, 0, (size_t)4 * ADV_SPRITE_PARTS, err);
	if (!table)
		return false;
	/* Side by side, as that is how a loader learns their lengths. */
	for (int i = 0; !p->base && i <= ADV_SPRITE_PIECES; i++)
		s->part[i] = builder_append(&p->image, NULL, 4 * (listing->count ? listing->count : 1));
	if (!put_palettes(s, err))
		return false;
	if (!p->base)
		s->part[ADV_SPRITE_TILES] = s->part[ADV_SPRITE_DEEP_TILES] = builder_align(&p->image);
	for (size_t i = 0; i < ADV_SPRITE_PARTS; i++)
		put_le32(table + 4 * i, ROM_BASE + (uint32_t)s->part[i]);
	for (size_t i = 0; (i < listing->count || i < s->old.count) && !p->image.full; i++)
		if (!pack_animation(s, i, i < listing->count ? listing->path[i] : NULL, err))
			return false;
	for (size_t i = 0; i < s->palettes.len / 2 && i < COUNT_OF(s->draft.recoloured); i++)
		if (s->draft.recoloured[i].is_set)
			put_le16(p->image.bytes + s->part[ADV_SPRITE_PALETTES] + 2 * i,
			         s->draft.recoloured[i].colour);
	return p->image.full || !listing->count || check_result(p, listing, err);
}

static bool load_base(struct sprite_packer *s, struct error *err)
{
	if (!adv_sprites_load(&s->old, s->p->base, &s->p->tables, err))
		return error_prefix(err, "the base ROM");
	memcpy(s->part, s->old.part, sizeof s->part);
	s->palettes = adv_sprite_palettes(s->p->base, &s->old);
	return true;
}

bool pack_sprites(struct packer *p, struct error *err)
{
	static const char *const endings[] = { ".txt", ".png", NULL };
	char path[PATH_MAX];
	if (!source_exists(path, p->dir, "/sprites") && !p->spills.count)
		return true;
	struct sprite_packer *s = calloc(1, sizeof *s);
	if (!s)
		return error_from_errno(err);
	s->p = p;
	struct listing listing = { 0 };
	bool ok = (!p->base || load_base(s, err)) &&
	          listing_read(&listing, p->dir, "/sprites", endings, p->base ? s->old.count : ADV_MAX_ANIMS,
	                       err) &&
	          pack_listed(s, &listing, err);
	p->entries += listing.count;
	listing_free(&listing);
	adv_sprites_free(&s->old);
	free(s);
	return ok;
}
