/* As LoadLevelLoadBlock, Load_Level and their neighbours. */
#include "sonic3/level/load.h"

#include <string.h>

#include "md/console.h"
#include "sonic3/tables/tables.h"

enum { CARTRIDGE_SIZE = 2 << 20 };
enum { HEADER_SIZE = 24, HEADER_TILES = 0, HEADER_BLOCKS = 8, HEADER_CHUNKS = 16, BOUNDS_ENTRY_SIZE = 8 };
/* Angel Island 1's own header has the beach of the opening. The act has this one's tiles and colours. */
enum { HEADER_AFTER_OPENING = 26 };
enum { LAYOUT_HEADER = 8, LAYOUT_SIZE = 0x1000, ROW_OFFSET_BITS = 0x7FFF };
enum { INDEXED_BLOCKS = 0x300, PALETTE_PLAYERS = 3, END_OF_RINGS = 0x8000 };

/* Sonic 3 alone has room for twice as many shapes. */
bool s3_runs_knuckles(const struct classic_source *source)
{
	const struct table *row = source->tables->row;
	return classic_is_knuckles(source->rom) || row[S3_TABLE_WIDTHS].at - row[S3_TABLE_HEIGHTS].at ==
	                                                   (size_t)CLASSIC_SHAPES * CLASSIC_BLOCK_PX;
}

bool s3_is_in_sonic3(struct classic_place place)
{
	if (place.zone == CLASSIC_SPECIAL)
		return place.act < S3_SPECIAL_STAGES;
	return (place.zone <= S3_ZONE_LAUNCH_BASE && place.zone != S3_ZONE_FLYING_BATTERY) ||
	       (place.zone >= S3_ZONE_AZURE_LAKE && place.zone <= S3_ZONE_GUMBALL);
}

/* A hack may join the two without the second header. */
static bool has_sonic3_locked_on(const struct rom *rom)
{
	if (rom->size < CARTRIDGE_SIZE + MD_HEADER_END)
		return false;
	const uint8_t *second = rom->bytes + CARTRIDGE_SIZE;
	return memcmp(second + MD_HEADER_SYSTEM, "SEGA", 4) != 0 ||
	       memcmp(second + MD_HEADER_SERIAL, "GM MK-1079", 10) == 0;
}

bool s3_has_act(const struct classic_source *source, struct classic_place place, struct error *err)
{
	if (!s3_runs_knuckles(source))
		return s3_is_in_sonic3(place) ||
		       error_set(err, "it is part of Sonic & Knuckles, and this is Sonic 3 alone");
	return !s3_is_in_sonic3(place) || has_sonic3_locked_on(source->rom) ||
	       error_set(err, "it is part of Sonic 3, which is not locked on");
}

bool s3_has_late_objects(struct classic_place place)
{
	bool is_race_or_bonus = place.zone >= S3_ZONE_AZURE_LAKE && place.zone < S3_ZONE_LAVA_REEF_3;
	return place.zone >= S3_ZONE_MUSHROOM_HILL && !is_race_or_bonus;
}

/* After the planes' widths and heights, each row has an offset for each plane. */
static bool load_layout(const struct classic_loader *l, size_t index)
{
	size_t at, end = LAYOUT_HEADER + 4 * CLASSIC_MAX_ROWS;
	struct slice head, row;
	if (!classic_follow_pointer(&l->source, S3_TABLE_LAYOUTS, 4 * index, &at, l->err) ||
	    !rom_slice(l->source.rom, "layout", at, end, &head, l->err))
		return false;
	for (size_t plane = 0; plane < CLASSIC_PLANES; plane++) {
		struct classic_layout *layout = &l->level->layout[plane];
		unsigned width = be16(head.bytes + 2 * plane), height = be16(head.bytes + 4 + 2 * plane);
		if (!width || !height || width > CLASSIC_MAX_COLUMNS || height > CLASSIC_MAX_ROWS ||
		    width * height > LAYOUT_SIZE)
			return error_set(l->err,
			                 "layout at 0x%06zX: %u by %u chunks; there may be 1 to %d, in up to "
			                 "%d columns and %d rows",
			                 at, width, height, LAYOUT_SIZE, CLASSIC_MAX_COLUMNS,
			                 CLASSIC_MAX_ROWS);
		layout->width = width;
		layout->height = height;
		for (size_t y = 0; y < height; y++) {
			size_t offset =
				be16(head.bytes + LAYOUT_HEADER + 4 * y + 2 * plane) & ROW_OFFSET_BITS;
			if (!offset)
				continue;
			if (!rom_slice(l->source.rom, "layout", at + offset, width, &row, l->err))
				return false;
			memcpy(layout->chunk[y], row.bytes, width);
			end = offset + width > end ? offset + width : end;
		}
	}
	return classic_load_plain(l, CLASSIC_PART_FOREGROUND, at, end, &head);
}

static bool load_stream(const struct classic_loader *l, size_t field, size_t at, size_t first)
{
	if (field == HEADER_TILES)
		return classic_load_tiles(l, CLASSIC_MODULED, at, first);
	return field == HEADER_BLOCKS ? classic_load_blocks(l, CLASSIC_KOSINSKI, at, first)
	                              : classic_load_chunks(l, at, first);
}

/* The zone's part, then the act's unless it is the same. */
static bool load_pair(const struct classic_loader *l, const uint8_t *header, size_t field)
{
	size_t primary = be32(header + field) & CLASSIC_ADDRESS_BITS;
	size_t secondary = be32(header + field + 4) & CLASSIC_ADDRESS_BITS;
	return load_stream(l, field, primary, 0) &&
	       (secondary == primary ||
	        load_stream(l, field, secondary, l->level->parts[l->level->part_count - 1].size));
}

static bool load_palettes(const struct classic_loader *l, unsigned number, size_t index)
{
	static const uint8_t under_water[][2] = {
		[S3_ZONE_ANGEL_ISLAND] = { 0x2B, 0x2C }, [S3_ZONE_HYDROCITY] = { 0x31, 0x32 },
		[S3_ZONE_CARNIVAL_NIGHT] = { 0, 0x3A },  [S3_ZONE_ICECAP] = { 0, 0x39 },
		[S3_ZONE_LAUNCH_BASE] = { 0, 0x2E },
	};
	struct classic_place place = l->level->place;
	unsigned water = place.zone < COUNT_OF(under_water) ? under_water[place.zone][place.act] : 0;
	return classic_palette_load(l->level->palette, &l->source, PALETTE_PLAYERS, l->err) &&
	       classic_palette_load(l->level->palette, &l->source, number, l->err) &&
	       (!water || !classic_has_table(&l->source, S3_TABLE_WATER) ||
	        classic_load_water(l, index, water));
}

/* Sonic 3's zones have a word for each block, one path after the other; Sonic & Knuckles points at the low
 * byte of those. Its own zones have a byte for each path in turn. */
static bool load_collision(const struct classic_loader *l, size_t index)
{
	size_t at;
	struct slice bytes;
	if (!classic_follow_pointer(&l->source, S3_TABLE_COLLISION, 4 * index, &at, l->err))
		return false;
	bool has_words = s3_is_in_sonic3(l->level->place);
	size_t path_size = 2 * (size_t)INDEXED_BLOCKS;
	if (!classic_load_plain(l, CLASSIC_PART_COLLISION, at & ~(size_t)1,
	                        has_words ? 2 * path_size : path_size, &bytes))
		return false;
	for (size_t block = 0; block < INDEXED_BLOCKS; block++)
		for (size_t path = 0; path < 2; path++)
			l->level->shape_of[path][block] =
				bytes.bytes[2 * block + (has_words ? 1 + path * path_size : path)];
	return classic_load_shapes(l);
}

/* The list starts with an entry that is no ring. */
static bool load_rings(const struct classic_loader *l, size_t index)
{
	size_t at;
	struct slice entry;
	if (!classic_follow_pointer(&l->source, S3_TABLE_RINGS, 4 * index, &at, l->err))
		return false;
	for (size_t next = at; rom_slice(l->source.rom, "rings", next, 4, &entry, l->err); next += 4) {
		if (be16(entry.bytes) & END_OF_RINGS)
			return classic_load_plain(l, CLASSIC_PART_RINGS, at, next + 2 - at, &entry);
		if (next > at && !classic_add_ring(l, be16(entry.bytes), be16(entry.bytes + 2)))
			return false;
	}
	return false;
}

static bool load_placement(const struct classic_loader *l, size_t index)
{
	size_t at;
	return classic_load_start(l, index) && classic_load_bounds(l, index * BOUNDS_ENTRY_SIZE) &&
	       classic_follow_pointer(&l->source, S3_TABLE_OBJECTS, 4 * index, &at, l->err) &&
	       classic_load_objects(l, at) && load_rings(l, index);
}

bool s3_load_opening(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	const struct classic_loader l = { *source, level, err };
	const uint8_t *header = classic_entry(source, S3_TABLE_LEVELHEADERS, 0, HEADER_SIZE, err);
	return header && load_pair(&l, header, HEADER_BLOCKS) && load_pair(&l, header, HEADER_TILES) &&
	       classic_palette_load(level->palette, source, header[HEADER_BLOCKS], err);
}

bool s3_level_load(struct classic_level *level, const struct rom *rom, const struct table_map *tables,
                   struct classic_place place, struct error *err)
{
	const struct classic_loader l = { { &s3_tables, rom, tables }, level, err };
	size_t index = 2 * (size_t)place.zone + place.act;
	classic_load_begin(&l, place);
	const uint8_t *header =
		classic_entry(&l.source, S3_TABLE_LEVELHEADERS,
	                      (index ? index : HEADER_AFTER_OPENING) * HEADER_SIZE, HEADER_SIZE, err);
	bool ok = header && s3_has_act(&l.source, place, err) && load_layout(&l, index) &&
	          load_pair(&l, header, HEADER_CHUNKS) && load_pair(&l, header, HEADER_BLOCKS) &&
	          load_pair(&l, header, HEADER_TILES) && classic_load_cues(&l, header[0], header[4]) &&
	          load_palettes(&l, header[HEADER_BLOCKS], index) && load_collision(&l, index) &&
	          load_placement(&l, index);
	if (ok)
		s3_level_add_motion(&l);
	return ok;
}
