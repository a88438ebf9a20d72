/* As LevelDataLoad and its neighbours. */
#include "sonic1/level/load.h"

#include <string.h>

#include "classic/level/loader.h"
#include "sonic1/tables/tables.h"

enum { HEADER_SIZE = 16, HEADER_BLOCKS = 4, HEADER_CHUNKS = 8, HEADER_PALETTE = 15 };
enum { LAYOUT_ENTRY_SIZE = 6, OBJECTS_ENTRY_SIZE = 4, BOUNDS_ENTRY_SIZE = 12, CHUNK_BYTES = 512 };
enum {
	PALETTE_SONIC = 3,
	PALETTE_LABYRINTH_WATER = 11,
	PALETTE_SCRAP_BRAIN_3 = 12,
	PALETTE_SCRAP_BRAIN_3_WATER = 13,
	PALETTE_SCRAP_BRAIN_2 = 14,
};
enum { KIND_RING = 0x25, MOST_RINGS_IN_ROW = 7 };

static bool load_layout(const struct classic_loader *l, size_t index, enum classic_plane plane)
{
	enum classic_role role =
		plane == CLASSIC_FOREGROUND ? CLASSIC_PART_FOREGROUND : CLASSIC_PART_BACKGROUND;
	struct classic_layout *layout = &l->level->layout[plane];
	size_t at;
	struct slice bytes;
	if (!classic_follow_offset(&l->source, S1_TABLE_LAYOUTS,
	                           index * LAYOUT_ENTRY_SIZE + 2 * (size_t)plane, &at, l->err) ||
	    !rom_slice(l->source.rom, classic_role_name(role), at, 2, &bytes, l->err))
		return false;
	size_t width = bytes.bytes[0] + 1U, height = bytes.bytes[1] + 1U;
	if (width > S1_LAYOUT_COLUMNS || height > S1_LAYOUT_ROWS)
		return error_set(l->err, "%s at 0x%06zX: %zu by %zu chunks; the game has room for %d by %d",
		                 classic_role_name(role), at, width, height, S1_LAYOUT_COLUMNS,
		                 S1_LAYOUT_ROWS);
	if (!classic_load_plain(l, role, at, 2 + width * height, &bytes))
		return false;
	layout->width = (unsigned)width;
	layout->height = (unsigned)height;
	for (size_t y = 0; y < height; y++)
		memcpy(layout->chunk[y], bytes.bytes + 2 + y * width, width);
	return true;
}

/* The header's own pointer to the art is never read. The zone's tiles are those entries of its first cue that
 * follow each other from tile 0. */
static bool load_art(const struct classic_loader *l, const uint8_t *header)
{
	struct classic_cue cue;
	if (!classic_cue_read(&cue, &l->source, header[0], l->err))
		return false;
	for (size_t i = 0; i < cue.count && cue.entry[i].tile == l->level->tile_count; i++)
		if (!classic_load_tiles(l, CLASSIC_NEMESIS, cue.entry[i].at,
		                        (size_t)cue.entry[i].tile * MD_TILE_BYTES))
			return false;
	return classic_load_cues(l, header[0], header[HEADER_BLOCKS]);
}

static bool load_palettes(const struct classic_loader *l, unsigned number)
{
	struct classic_place place = l->level->place;
	bool is_scrap_brain_3 = place.zone == S1_ZONE_LABYRINTH && place.act == S1_SCRAP_BRAIN_3;
	if (is_scrap_brain_3)
		number = PALETTE_SCRAP_BRAIN_3;
	if (place.zone == S1_ZONE_SCRAP_BRAIN && place.act > 0)
		number = PALETTE_SCRAP_BRAIN_2;
	if (!classic_palette_load(l->level->palette, &l->source, PALETTE_SONIC, l->err) ||
	    !classic_palette_load(l->level->palette, &l->source, number, l->err))
		return false;
	return place.zone != S1_ZONE_LABYRINTH ||
	       classic_load_water(l, place.act,
	                          is_scrap_brain_3 ? PALETTE_SCRAP_BRAIN_3_WATER : PALETTE_LABYRINTH_WATER);
}

/* The list's length is not stored, and some are shorter than their zone's blocks. As the game does, this
 * reads on into what follows. */
static bool load_collision(const struct classic_loader *l)
{
	struct classic_level *level = l->level;
	size_t zone = level->place.zone == S1_ZONE_ENDING ? S1_ZONE_GREEN_HILL : (size_t)level->place.zone;
	size_t at;
	struct slice bytes;
	if (!classic_follow_pointer(&l->source, S1_TABLE_COLLISION, 4 * zone, &at, l->err) ||
	    !classic_load_plain(l, CLASSIC_PART_COLLISION, at, level->block_count, &bytes))
		return false;
	size_t rest = l->source.rom->size - at;
	memcpy(level->shape_of[0], bytes.bytes, rest < CLASSIC_MAX_BLOCKS ? rest : CLASSIC_MAX_BLOCKS);
	return classic_load_shapes(l);
}

/* A ring object's subtype has the number of further rings, and above it the choice of their spacing. */
static bool spread_rings(const struct classic_loader *l)
{
	const struct classic_level *level = l->level;
	for (const struct classic_object *o = level->objects; o < level->objects + level->object_count; o++) {
		if (o->kind != KIND_RING)
			continue;
		const uint8_t *step = classic_entry(&l->source, S1_TABLE_RINGSPACING,
		                                    2 * (size_t)(o->subtype >> 4), 2, l->err);
		if (!step)
			return false;
		for (int i = 0; i <= (o->subtype & 7) && i < MOST_RINGS_IN_ROW; i++)
			if (!classic_add_ring(l, (unsigned)(o->x + i * (int8_t)step[0]),
			                      (unsigned)(o->y + i * (int8_t)step[1])))
				return false;
	}
	return true;
}

static bool load_placement(const struct classic_loader *l, size_t index)
{
	size_t at;
	return classic_load_start(l, index) && classic_load_bounds(l, index * BOUNDS_ENTRY_SIZE + 2) &&
	       classic_follow_offset(&l->source, S1_TABLE_OBJECTS, index * OBJECTS_ENTRY_SIZE, &at, l->err) &&
	       classic_load_objects(l, at) &&
	       (!classic_has_table(&l->source, S1_TABLE_RINGSPACING) || spread_rings(l));
}

bool s1_level_load(struct classic_level *level, const struct rom *rom, const struct table_map *tables,
                   struct classic_place place, struct error *err)
{
	const struct classic_loader l = { { &s1_tables, rom, tables }, level, err };
	size_t index = (size_t)place.zone * S1_ACTS_IN_ZONE + place.act;
	classic_load_begin(&l, place);
	const uint8_t *header = classic_entry(&l.source, S1_TABLE_LEVELHEADERS,
	                                      (size_t)place.zone * HEADER_SIZE, HEADER_SIZE, err);
	return header && load_layout(&l, index, CLASSIC_FOREGROUND) &&
	       load_layout(&l, index, CLASSIC_BACKGROUND) &&
	       classic_load_chunks(&l, be32(header + HEADER_CHUNKS) & CLASSIC_ADDRESS_BITS, CHUNK_BYTES) &&
	       classic_load_blocks(&l, CLASSIC_ENIGMA, be32(header + HEADER_BLOCKS) & CLASSIC_ADDRESS_BITS,
	                           0) &&
	       load_art(&l, header) && load_palettes(&l, header[HEADER_PALETTE]) && load_collision(&l) &&
	       load_placement(&l, index);
}
