#include "classic/level/source.h"

#include "md/codec/codec.h"

enum { PALETTE_ENTRY_SIZE = 8, PALETTE_RAM_BYTES = 2 * MD_COLOURS };

const uint8_t *classic_entry(const struct classic_source *source, unsigned id, size_t offset, size_t len,
                             struct error *err)
{
	struct slice table;
	if (!classic_table_bytes(source->game, source->tables, source->rom, id, offset + len, &table, err))
		return NULL;
	return table.bytes + offset;
}

bool classic_follow_pointer(const struct classic_source *source, unsigned id, size_t offset, size_t *at,
                            struct error *err)
{
	const uint8_t *entry = classic_entry(source, id, offset, 4, err);
	*at = entry ? be32(entry) & CLASSIC_ADDRESS_BITS : 0;
	return entry;
}

bool classic_follow_offset(const struct classic_source *source, unsigned id, size_t offset, size_t *at,
                           struct error *err)
{
	const uint8_t *entry = classic_entry(source, id, offset, 2, err);
	*at = entry ? (source->tables->row[id].at + (size_t)(int16_t)be16(entry)) & CLASSIC_ADDRESS_BITS : 0;
	return entry;
}

bool classic_cue_read(struct classic_cue *cue, const struct classic_source *source, unsigned number,
                      struct error *err)
{
	size_t at;
	struct slice list;
	cue->count = 0;
	if (!classic_follow_offset(source, CLASSIC_TABLE_LOADCUES, 2 * (size_t)number, &at, err) ||
	    !rom_slice(source->rom, "load cue", at, 2, &list, err))
		return false;
	int last = (int16_t)be16(list.bytes);
	size_t count = last < 0 ? 0 : (size_t)last + 1;
	if (count > CLASSIC_MAX_CUE_ENTRIES)
		return error_set(err, "load cue %u at 0x%06zX: %zu entries; the most is %d", number, at,
		                 count, CLASSIC_MAX_CUE_ENTRIES);
	if (!rom_slice(source->rom, "load cue", at + 2, count * CLASSIC_CUE_ENTRY_SIZE, &list, err))
		return false;
	for (size_t i = 0; i < list.len; i += CLASSIC_CUE_ENTRY_SIZE)
		cue->entry[cue->count++] = (struct classic_cue_entry){
			.pointer = at + 2 + i,
			.at = be32(list.bytes + i) & CLASSIC_ADDRESS_BITS,
			.tile = be16(list.bytes + i + 4) / MD_TILE_BYTES,
		};
	return true;
}

bool classic_cue_load(uint8_t vram[MD_TILES * MD_TILE_BYTES], const struct classic_source *source,
                      unsigned number, struct error *err)
{
	struct classic_cue cue;
	if (!classic_cue_read(&cue, source, number, err))
		return false;
	for (const struct classic_cue_entry *entry = cue.entry; entry < cue.entry + cue.count; entry++) {
		struct decoded got;
		if (!md_decode_at(nemesis_decode, source->rom, "art", entry->at,
		                  vram + (size_t)entry->tile * MD_TILE_BYTES,
		                  (size_t)(MD_TILES - entry->tile) * MD_TILE_BYTES, &got, err))
			return error_prefix(err, "load cue %u", number);
	}
	return true;
}

/* An entry is a pointer, an address in the game's copy of the colours, and the count of pairs less one. */
bool classic_palette_read(struct classic_palette *palette, const struct classic_source *source,
                          unsigned number, struct error *err)
{
	const uint8_t *entry = classic_entry(source, CLASSIC_TABLE_PALETTES,
	                                     (size_t)number * PALETTE_ENTRY_SIZE, PALETTE_ENTRY_SIZE, err);
	if (!entry)
		return false;
	palette->first = be16(entry + 4) % PALETTE_RAM_BYTES / 2;
	size_t count = 2 * ((size_t)be16(entry + 6) + 1);
	if (count > MD_COLOURS - palette->first)
		count = MD_COLOURS - palette->first;
	return rom_slice(source->rom, "colours", be32(entry) & CLASSIC_ADDRESS_BITS, 2 * count,
	                 &palette->colours, err) ||
	       error_prefix(err, "palette %u", number);
}

bool classic_palette_load(uint16_t colours[MD_COLOURS], const struct classic_source *source, unsigned number,
                          struct error *err)
{
	struct classic_palette palette;
	if (!classic_palette_read(&palette, source, number, err))
		return false;
	for (size_t i = 0; i < palette.colours.len / 2; i++)
		colours[palette.first + i] = be16(palette.colours.bytes + 2 * i);
	return true;
}
