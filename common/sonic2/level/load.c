/* As LoadZoneTiles, loadZoneBlockMaps and their neighbours. */
#include "sonic2/level/load.h"

#include "classic/level/motion.h"
#include "sonic2/tables/tables.h"

enum { HEADER_SIZE = 12, HEADER_BLOCKS = 4, HEADER_CHUNKS = 8 };
enum { LAYOUT_COLUMNS = 128, LAYOUT_ROWS = 16, BOUNDS_ENTRY_SIZE = 8 };
enum { PALETTE_PLAYERS = 3, PALETTE_CHEMICAL_PLANT_WATER = 22, PALETTE_AQUATIC_RUIN_WATER = 23 };
enum { FIRST_WATER_ACT = 16 /* the table of heights starts with that of zone 8 */ };
/* In bytes: where the zones' own parts go. */
enum { HILL_TOP_TILES = 0x3F80, HILL_TOP_BLOCKS = 0x980, FORTRESS_TILES = 0x60E0 };
enum { RING_SPACING = 24, RING_COLUMN = 0x8000, END_OF_RINGS = 0x8000 };

static size_t pointer_at(const uint8_t *bytes)
{
	return be32(bytes) & CLASSIC_ADDRESS_BITS;
}

/* The rows of the two planes take turns. No size is stored, so a plane ends with its last chunk. */
static bool load_layout(const struct classic_loader *l, size_t index)
{
	uint8_t bytes[LAYOUT_ROWS][CLASSIC_PLANES][LAYOUT_COLUMNS] = { 0 };
	const uint8_t *entry = classic_entry(&l->source, S2_TABLE_LAYOUTS, 2 * index, 2, l->err);
	if (!entry)
		return false;
	struct classic_part part = { CLASSIC_PART_FOREGROUND, CLASSIC_KOSINSKI,
		                     .at = l->source.tables->row[S2_TABLE_LAYOUTS].at + be16(entry) };
	if (!classic_load_part(l, &part, (uint8_t *)bytes, sizeof bytes))
		return false;
	for (size_t plane = 0; plane < CLASSIC_PLANES; plane++) {
		struct classic_layout *layout = &l->level->layout[plane];
		layout->width = layout->height = 1;
		for (unsigned i = 0; i < LAYOUT_ROWS * LAYOUT_COLUMNS; i++) {
			unsigned x = i % LAYOUT_COLUMNS, y = i / LAYOUT_COLUMNS;
			layout->chunk[y][x] = bytes[y][plane][x];
			if (!layout->chunk[y][x])
				continue;
			layout->height = y + 1;
			layout->width = x < layout->width ? layout->width : x + 1;
		}
	}
	return true;
}

static bool load_own_parts(const struct classic_loader *l)
{
	const struct table *row = l->source.tables->row;
	if (l->level->place.zone == S2_ZONE_WING_FORTRESS)
		return classic_entry(&l->source, S2_TABLE_FORTRESSTILES, 0, 1, l->err) &&
		       classic_load_tiles(l, CLASSIC_KOSINSKI, row[S2_TABLE_FORTRESSTILES].at,
		                          FORTRESS_TILES);
	if (l->level->place.zone != S2_ZONE_HILL_TOP)
		return true;
	return classic_entry(&l->source, S2_TABLE_HILLTOPTILES, 0, 1, l->err) &&
	       classic_entry(&l->source, S2_TABLE_HILLTOPBLOCKS, 0, 1, l->err) &&
	       classic_load_tiles(l, CLASSIC_KOSINSKI, row[S2_TABLE_HILLTOPTILES].at, HILL_TOP_TILES) &&
	       classic_load_blocks(l, CLASSIC_KOSINSKI, row[S2_TABLE_HILLTOPBLOCKS].at, HILL_TOP_BLOCKS);
}

/* The blocks that show animated tiles are kept apart: a byte's offset, the words less one, and those. */
static bool load_animated_blocks(const struct classic_loader *l)
{
	struct classic_level *level = l->level;
	size_t at = classic_routine(l, S2_TABLE_ANIMATEDBLOCKS, 2 * (size_t)level->place.zone);
	struct slice bytes;
	if (!at || !rom_holds(l->source.rom, at, 4) || !be16(l->source.rom->bytes + at))
		return true;
	size_t first = be16(l->source.rom->bytes + at) / 2, count = be16(l->source.rom->bytes + at + 2) + 1U;
	if (first + count > 4 * (size_t)CLASSIC_MAX_BLOCKS)
		return error_set(l->err, "animated blocks at 0x%06zX: they end past block %d", at,
		                 CLASSIC_MAX_BLOCKS);
	if (!classic_load_plain(l, CLASSIC_PART_BLOCKS, at, 4 + 2 * count, &bytes))
		return false;
	for (size_t i = 0; i < count; i++)
		level->blocks[(first + i) / 4][(first + i) % 4] = be16(bytes.bytes + 4 + 2 * i);
	if (level->block_count < (first + count + 3) / 4)
		level->block_count = (unsigned)(first + count + 3) / 4;
	return true;
}

static bool load_palettes(const struct classic_loader *l, unsigned number, size_t index)
{
	struct classic_place place = l->level->place;
	if (!classic_palette_load(l->level->palette, &l->source, PALETTE_PLAYERS, l->err) ||
	    !classic_palette_load(l->level->palette, &l->source, number, l->err))
		return false;
	if (place.zone == S2_ZONE_CHEMICAL_PLANT && place.act == 1)
		return classic_load_water(l, index - FIRST_WATER_ACT, PALETTE_CHEMICAL_PLANT_WATER);
	return place.zone != S2_ZONE_AQUATIC_RUIN ||
	       classic_load_water(l, index - FIRST_WATER_ACT, PALETTE_AQUATIC_RUIN_WATER);
}

static bool load_path(const struct classic_loader *l, unsigned table, size_t path)
{
	struct classic_part part = { CLASSIC_PART_COLLISION, CLASSIC_KOSINSKI, .first = 0 };
	return classic_follow_pointer(&l->source, table, 4 * (size_t)l->level->place.zone, &part.at,
	                              l->err) &&
	       classic_load_part(l, &part, l->level->shape_of[path], CLASSIC_MAX_BLOCKS);
}

/* An entry is a row or a column: the number of further rings lies above its y. */
static bool load_rings(const struct classic_loader *l, size_t index)
{
	size_t at;
	struct slice entry;
	if (!classic_follow_offset(&l->source, S2_TABLE_RINGS, 2 * index, &at, l->err))
		return false;
	for (size_t next = at; rom_slice(l->source.rom, "rings", next, 4, &entry, l->err); next += 4) {
		unsigned x = be16(entry.bytes), y = be16(entry.bytes + 2);
		if (x & END_OF_RINGS)
			return classic_load_plain(l, CLASSIC_PART_RINGS, at, next + 2 - at, &entry);
		unsigned down = y & RING_COLUMN ? RING_SPACING : 0, across = RING_SPACING - down;
		for (unsigned i = 0; i <= (y >> 12 & 7); i++)
			if (!classic_add_ring(l, x + i * across, (y & 0xFFF) + i * down))
				return false;
	}
	return false;
}

static bool load_placement(const struct classic_loader *l, size_t index)
{
	size_t at;
	return classic_load_start(l, index) && classic_load_bounds(l, index * BOUNDS_ENTRY_SIZE) &&
	       classic_follow_offset(&l->source, S2_TABLE_OBJECTS, 2 * index, &at, l->err) &&
	       classic_load_objects(l, at) && load_rings(l, index);
}

bool s2_level_load(struct classic_level *level, const struct rom *rom, const struct table_map *tables,
                   struct classic_place place, struct error *err)
{
	const struct classic_loader l = { { &s2_tables, rom, tables }, level, err };
	size_t index = 2 * (size_t)place.zone + place.act;
	classic_load_begin(&l, place);
	const uint8_t *header = classic_entry(&l.source, S2_TABLE_LEVELHEADERS,
	                                      (size_t)place.zone * HEADER_SIZE, HEADER_SIZE, err);
	bool ok = header && load_layout(&l, index) &&
	          classic_load_chunks(&l, pointer_at(header + HEADER_CHUNKS), 0) &&
	          classic_load_blocks(&l, CLASSIC_KOSINSKI, pointer_at(header + HEADER_BLOCKS), 0) &&
	          classic_load_tiles(&l, CLASSIC_KOSINSKI, pointer_at(header), 0) && load_own_parts(&l) &&
	          load_animated_blocks(&l) && classic_load_cues(&l, header[0], header[HEADER_BLOCKS]) &&
	          load_palettes(&l, header[HEADER_CHUNKS], index) && load_path(&l, S2_TABLE_COLLISION, 0) &&
	          load_path(&l, S2_TABLE_COLLISION2, 1) && classic_load_shapes(&l) &&
	          load_placement(&l, index);
	if (ok)
		s2_level_add_motion(&l);
	return ok;
}
