#include "classic/level/loader.h"

#include <string.h>

enum { OBJECT_SIZE = 6, END_OF_OBJECTS = 0xFFFF, Y_BITS = 0x0FFF, BLOCK_BYTES = 8 };

void classic_load_begin(const struct classic_loader *l, struct classic_place place)
{
	struct classic_level *level = l->level;
	memset(level, 0, sizeof *level);
	level->generation = l->source.game->generation;
	level->place = place;
	level->chunk_side = level->generation == CLASSIC_SONIC1 ? 16 : 8;
	level->path_count = level->generation == CLASSIC_SONIC1 ? 1 : 2;
}

codec_decoder *classic_decoder(enum classic_form form)
{
	static codec_decoder *const decoders[] = {
		[CLASSIC_NEMESIS] = nemesis_decode,
		[CLASSIC_KOSINSKI] = kosinski_decode,
		[CLASSIC_MODULED] = kosinski_moduled_decode,
		[CLASSIC_ENIGMA] = enigma_decode,
	};
	return decoders[form];
}

const char *classic_role_name(enum classic_role role)
{
	static const char *const names[] = {
		[CLASSIC_PART_FOREGROUND] = "layout", [CLASSIC_PART_BACKGROUND] = "background",
		[CLASSIC_PART_CHUNKS] = "chunks",     [CLASSIC_PART_BLOCKS] = "blocks",
		[CLASSIC_PART_TILES] = "tiles",       [CLASSIC_PART_COLLISION] = "collision",
		[CLASSIC_PART_OBJECTS] = "objects",   [CLASSIC_PART_RINGS] = "rings",
	};
	return names[role];
}

static bool note_part(const struct classic_loader *l, struct classic_part part)
{
	if (l->level->part_count == CLASSIC_MAX_PARTS)
		return error_set(l->err, "it is stored in more than %d parts", CLASSIC_MAX_PARTS);
	l->level->parts[l->level->part_count++] = part;
	return true;
}

bool classic_load_plain(const struct classic_loader *l, enum classic_role role, size_t at, size_t len,
                        struct slice *bytes)
{
	return rom_slice(l->source.rom, classic_role_name(role), at, len, bytes, l->err) &&
	       note_part(l, (struct classic_part){ role, CLASSIC_PLAIN, at, len, 0, len });
}

bool classic_load_part(const struct classic_loader *l, struct classic_part *part, uint8_t *all, size_t room)
{
	const char *name = classic_role_name(part->role);
	struct decoded got;
	if (part->first > room)
		return error_set(l->err, "%s at 0x%06zX: they would start at byte %zu of %zu", name, part->at,
		                 part->first, room);
	if (!md_decode_at(classic_decoder(part->form), l->source.rom, name, part->at, all + part->first,
	                  room - part->first, &got, l->err))
		return false;
	part->len = got.used;
	part->size = got.len;
	return note_part(l, *part);
}

static void raise_count(unsigned *count, const struct classic_part *part, size_t unit)
{
	size_t end = (part->first + part->size + unit - 1) / unit;
	if (end > *count)
		*count = (unsigned)end;
}

bool classic_load_tiles(const struct classic_loader *l, enum classic_form form, size_t at, size_t first)
{
	struct classic_part part = { CLASSIC_PART_TILES, form, at, .first = first };
	if (!classic_load_part(l, &part, l->level->vram, sizeof l->level->vram))
		return false;
	raise_count(&l->level->tile_count, &part, MD_TILE_BYTES);
	return true;
}

static bool load_words(const struct classic_loader *l, struct classic_part *part, void *words, size_t room)
{
	uint8_t *bytes = words;
	part->first &= ~(size_t)1;
	if (!classic_load_part(l, part, bytes, room))
		return false;
	for (size_t i = part->first; i < part->first + part->size; i += 2) {
		uint16_t word = be16(bytes + i);
		memcpy(bytes + i, &word, sizeof word);
	}
	return true;
}

bool classic_load_blocks(const struct classic_loader *l, enum classic_form form, size_t at, size_t first)
{
	struct classic_part part = { CLASSIC_PART_BLOCKS, form, at, .first = first };
	if (!load_words(l, &part, l->level->blocks, sizeof l->level->blocks))
		return false;
	raise_count(&l->level->block_count, &part, BLOCK_BYTES);
	return true;
}

bool classic_load_chunks(const struct classic_loader *l, size_t at, size_t first)
{
	struct classic_level *level = l->level;
	struct classic_part part = { CLASSIC_PART_CHUNKS, CLASSIC_KOSINSKI, at, .first = first };
	if (!load_words(l, &part, level->chunks, sizeof level->chunks))
		return false;
	raise_count(&level->chunk_count, &part, 2 * (size_t)level->chunk_side * level->chunk_side);
	return true;
}

bool classic_load_cues(const struct classic_loader *l, uint8_t first, uint8_t second)
{
	l->level->cue[0] = first;
	l->level->cue[1] = second;
	return (!first || classic_cue_load(l->level->vram, &l->source, first, l->err)) &&
	       (!second || second == first || classic_cue_load(l->level->vram, &l->source, second, l->err));
}

static bool copy_table(const struct classic_loader *l, unsigned id, void *to, size_t len)
{
	const uint8_t *bytes = classic_entry(&l->source, id, 0, len, l->err);
	if (bytes)
		memcpy(to, bytes, len);
	return bytes;
}

bool classic_load_shapes(const struct classic_loader *l)
{
	struct classic_level *level = l->level;
	return copy_table(l, CLASSIC_TABLE_HEIGHTS, level->heights, sizeof level->heights) &&
	       copy_table(l, CLASSIC_TABLE_WIDTHS, level->widths, sizeof level->widths) &&
	       copy_table(l, CLASSIC_TABLE_ANGLES, level->angles, sizeof level->angles);
}

bool classic_load_start(const struct classic_loader *l, size_t index)
{
	const uint8_t *entry = classic_entry(&l->source, CLASSIC_TABLE_STARTS, 4 * index, 4, l->err);
	if (entry)
		l->level->start = (struct classic_point){ be16(entry), be16(entry + 2) };
	return entry;
}

bool classic_load_bounds(const struct classic_loader *l, size_t offset)
{
	const uint8_t *entry = classic_entry(&l->source, CLASSIC_TABLE_BOUNDS, offset, 8, l->err);
	if (entry)
		l->level->bounds =
			(struct classic_bounds){ (int16_t)be16(entry), (int16_t)be16(entry + 2),
			                         (int16_t)be16(entry + 4), (int16_t)be16(entry + 6) };
	return entry;
}

bool classic_load_water(const struct classic_loader *l, size_t index, unsigned palette)
{
	struct classic_level *level = l->level;
	const uint8_t *entry = classic_entry(&l->source, CLASSIC_TABLE_WATER, 2 * index, 2, l->err);
	if (!entry)
		return false;
	level->has_water = true;
	level->water_y = be16(entry);
	memcpy(level->water_palette, level->palette, sizeof level->palette);
	return classic_palette_load(level->water_palette, &l->source, palette, l->err);
}

static struct classic_object read_object(enum classic_generation generation, const uint8_t *entry)
{
	unsigned y = be16(entry + 2);
	struct classic_object object = { be16(entry), y & Y_BITS, entry[4], .subtype = entry[5] };
	if (generation == CLASSIC_SONIC1) {
		object.kind &= 0x7F;
		object.marked = entry[4] >> 7;
		object.spare = y >> 12 & 3;
		object.flip_x = y >> 14 & 1;
		object.flip_y = y >> 15;
	} else {
		object.spare = y >> 12 & 1;
		object.flip_x = y >> 13 & 1;
		object.flip_y = y >> 14 & 1;
		object.marked = y >> 15;
	}
	return object;
}

bool classic_load_objects(const struct classic_loader *l, size_t at)
{
	struct classic_level *level = l->level;
	struct slice entry;
	for (size_t next = at;; next += OBJECT_SIZE) {
		if (!rom_slice(l->source.rom, "objects", next, OBJECT_SIZE, &entry, l->err))
			return false;
		if (be16(entry.bytes) == END_OF_OBJECTS)
			return classic_load_plain(l, CLASSIC_PART_OBJECTS, at, next + OBJECT_SIZE - at,
			                          &entry);
		if (level->object_count == CLASSIC_MAX_OBJECTS)
			return error_set(l->err, "objects at 0x%06zX: the list has no end within %d entries",
			                 at, CLASSIC_MAX_OBJECTS);
		level->objects[level->object_count++] = read_object(level->generation, entry.bytes);
	}
}

bool classic_add_ring(const struct classic_loader *l, unsigned x, unsigned y)
{
	if (l->level->ring_count == CLASSIC_MAX_RINGS)
		return error_set(l->err, "rings: there are more than %d", CLASSIC_MAX_RINGS);
	l->level->rings[l->level->ring_count++] = (struct classic_point){ (uint16_t)x, (uint16_t)y };
	return true;
}
