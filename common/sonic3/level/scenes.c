/* The parts of Sonic 3's acts that events give other art, and which part of each background is its view. */
#include "sonic3/level/scenes.h"

#include <string.h>

#include "sonic3/level/load.h"
#include "sonic3/level/pachinko.h"
#include "sonic3/tables/tables.h"

static bool find(const struct classic_source *source, unsigned table, size_t *at, struct error *err)
{
	*at = source->tables->row[table].at;
	return classic_entry(source, table, 0, 1, err);
}

/* Where the battleship flies over Angel Island 2. */
static bool load_forest(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { FIRST_BLOCK_BYTE = 0xAB8, FIRST_TILE = 0x1FC, PALETTE = 0x30 };
	const struct classic_loader l = { *source, level, err };
	size_t blocks, tiles;
	return find(source, S3_TABLE_FORESTBLOCKS, &blocks, err) &&
	       find(source, S3_TABLE_FORESTTILES, &tiles, err) &&
	       classic_load_blocks(&l, CLASSIC_KOSINSKI, blocks, FIRST_BLOCK_BYTE) &&
	       classic_load_tiles(&l, CLASSIC_MODULED, tiles, (size_t)FIRST_TILE * MD_TILE_BYTES) &&
	       classic_palette_load(level->palette, source, PALETTE, err);
}

/* Colours for the last line, from its second on. They are the numbers of a row of moves, two in each. */
static bool load_moved_colours(struct classic_level *level, const struct classic_source *source,
                               unsigned table, size_t count, struct error *err)
{
	enum { FIRST = MD_COLOURS - MD_LINE_COLOURS + 1, MOVE_SIZE = 6 };
	const uint8_t *code = classic_entry(source, table, 0, (count + 1) / 2 * MOVE_SIZE, err);
	for (size_t i = 0; code && i < count; i++)
		level->palette[FIRST + i] = be16(code + i / 2 * MOVE_SIZE + 2 + i % 2 * 2);
	return code;
}

static bool load_slope(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	return load_moved_colours(level, source, S3_TABLE_SLOPECOLOURS, S3_SLOPE_COLOURS, err);
}

static bool load_cave(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	return load_moved_colours(level, source, S3_TABLE_CAVECOLOURS, S3_CAVE_COLOURS, err);
}

/* The wall of fire that rises at the end of Angel Island 1. */
static bool load_fire(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { FIRST_TILE = 0x500 };
	const struct classic_loader l = { *source, level, err };
	size_t tiles;
	return find(source, S3_TABLE_FIRETILES, &tiles, err) &&
	       classic_load_tiles(&l, CLASSIC_MODULED, tiles, (size_t)FIRST_TILE * MD_TILE_BYTES) &&
	       load_moved_colours(level, source, S3_TABLE_FIRECOLOURS, S3_FIRE_COLOURS, err);
}

/* Past the hollow tree, the red of the flowers becomes the sky behind the last palm. */
static bool load_sky(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	const uint8_t *colour = classic_entry(source, S3_TABLE_PALMCOLOUR, 0, 2, err);
	if (colour)
		level->palette[3 * MD_LINE_COLOURS - 1] = be16(colour);
	return colour;
}

static bool load_death_egg(struct classic_level *level, const struct classic_source *source,
                           struct error *err)
{
	const struct classic_loader l = { *source, level, err };
	size_t blocks, chunks, tiles;
	return find(source, S3_TABLE_EGGBLOCKS, &blocks, err) &&
	       find(source, S3_TABLE_EGGCHUNKS, &chunks, err) &&
	       find(source, S3_TABLE_EGGTILES, &tiles, err) &&
	       classic_load_blocks(&l, CLASSIC_KOSINSKI, blocks, 0) && classic_load_chunks(&l, chunks, 0) &&
	       classic_load_tiles(&l, CLASSIC_MODULED, tiles, 0);
}

static bool load_colours(struct classic_level *level, const struct classic_source *source, unsigned table,
                         size_t first, size_t count, struct error *err)
{
	const uint8_t *words = classic_entry(source, table, 0, 2 * count, err);
	for (size_t i = 0; words && i < count; i++)
		level->palette[first + i] = be16(words + 2 * i);
	return words;
}

/* Both acts of Sandopolis load the art of their bosses' backgrounds to one place. */
static bool load_desert_arena(struct classic_level *level, const struct classic_source *source,
                              unsigned block_table, unsigned tile_table, struct error *err)
{
	enum { FIRST_BLOCK_BYTE = 0xEA0, FIRST_TILE = 0x315 };
	const struct classic_loader l = { *source, level, err };
	size_t blocks, tiles;
	return find(source, block_table, &blocks, err) && find(source, tile_table, &tiles, err) &&
	       classic_load_blocks(&l, CLASSIC_KOSINSKI, blocks, FIRST_BLOCK_BYTE) &&
	       classic_load_tiles(&l, CLASSIC_MODULED, tiles, (size_t)FIRST_TILE * MD_TILE_BYTES);
}

static bool load_pyramid(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	return load_desert_arena(level, source, S3_TABLE_PYRAMIDBLOCKS, S3_TABLE_PYRAMIDTILES, err);
}

/* The body of Sandopolis's last boss. */
static bool load_statue(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	return load_desert_arena(level, source, S3_TABLE_STATUEBLOCKS, S3_TABLE_STATUETILES, err) &&
	       load_colours(level, source, S3_TABLE_STATUECOLOURS, MD_COLOURS - MD_LINE_COLOURS,
	                    MD_LINE_COLOURS, err);
}

/* Mushroom Hill 2 starts in the first act's colours, and ends in a third season. */
static bool load_summer(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { PALETTE = 0x18 };
	return classic_palette_load(level->palette, source, PALETTE, err);
}

static bool load_winter(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { HALF = MD_COLOURS / 2 };
	return load_colours(level, source, S3_TABLE_SEASONCOLOURS, HALF, HALF, err);
}

static bool load_outdoors(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { FIRST = 3 * MD_LINE_COLOURS + 2, COUNT = 8 };
	return load_colours(level, source, S3_TABLE_OUTDOORCOLOURS, FIRST, COUNT, err);
}

/* Hidden Palace is loaded with the colours of the tunnel from Lava Reef. */
static bool load_palace(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	return load_colours(level, source, S3_TABLE_PALACECOLOURS, MD_LINE_COLOURS,
	                    MD_COLOURS - MD_LINE_COLOURS, err);
}

/* The Death Egg's flash turns the cave red soon after the start of Lava Reef 3. */
static bool load_blaze(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	return load_colours(level, source, S3_TABLE_BLAZECOLOURS, MD_LINE_COLOURS,
	                    MD_COLOURS - MD_LINE_COLOURS, err);
}

/* The last boss's beam at its widest. */
static bool load_beam(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { FIRST_TILE = 0x208, SIZE = 4 * MD_TILE_BYTES };
	const uint8_t *tiles = classic_entry(source, S3_TABLE_BEAMTILES, SIZE, SIZE, err);
	if (tiles)
		memcpy(level->vram + (size_t)FIRST_TILE * MD_TILE_BYTES, tiles, SIZE);
	return tiles;
}

#define ALL CLASSIC_EVERYWHERE
#define FROM(column)                                                                                         \
	{                                                                                                    \
		column, 0, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS                                             \
	}

#define BELOW(row)                                                                                           \
	{                                                                                                    \
		0, row, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS                                                \
	}

#define ABOVE(row)                                                                                           \
	{                                                                                                    \
		0, 0, CLASSIC_MAX_COLUMNS, row                                                               \
	}

#define HORIZON .backdrop = ALL, .has_horizon = true
#define MARGIN .is_margin = true
#define PLAIN .backdrop = { 0 }
#define TINT(loader) .load = (loader), .is_tint = true
/* Outside Flying Battery's hull. */
#define OUTDOORS .backdrop = { 4, 0, 4, 1 }, TINT(load_outdoors)
#define CLOUD_SEA .backdrop = { 4, 1, 4, 1 }, TINT(load_outdoors)
/* The lake in Launch Base 2's background is level with the water. */
#define SHORE .backdrop = { 0, 0, 4, 12 }, .has_horizon = true, .top = 816, .repeat = 10
#define WOOD HORIZON, .top = 1536
#define BLAZE .has_horizon = true, TINT(load_blaze)
/* Hidden Palace's crater shows above the way in. */
#define CRATER HORIZON, .top = 448, .repeat = 5, .shift = 1280

const struct classic_scene s3_scenes[] = {
	{ { S3_ZONE_ANGEL_ISLAND, 0 },
	  { { 0, 7, 38, 6 }, { 0, 7, 22, 2 } },
	  { 0, 7, 4, 2 },
	  1,
	  .load = s3_load_opening },
	/* The inside of the hollow tree. */
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { { 0, 0, 2, 4 } }, { 0, 0, 4, 1 }, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { { 0, 0, 38, 7 } }, .backdrop = { 0, 0, 4, 1 } },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { [CLASSIC_BACKGROUND] = { 32, 2, 4, 4 } }, .load = load_fire },
	/* Letters that someone drew with chunks. */
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { [CLASSIC_BACKGROUND] = { 27, 7, 39, 4 } }, .is_unseen = true },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { FROM(91) }, { 0, 0, 4, 7 }, .repeat = 6, .load = load_sky },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { ALL }, { 0, 0, 4, 7 }, .repeat = 6 },
	/* The battleship. */
	{ { S3_ZONE_ANGEL_ISLAND, 1 },
	  { { 123, 20, 5, 1 } },
	  { 0, 0, 4, 5 },
	  .load = load_forest,
	  .is_dry = true },
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, { FROM(126) }, { 0, 0, 4, 5 }, .load = load_forest },
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, { ALL }, .backdrop = { 0, 0, 4, 5 } },
	/* The background's water line is level with the water. */
	{ { S3_ZONE_HYDROCITY, 0 }, { BELOW(9) }, { 0, 0, 4, 8 }, .repeat = 7 },
	{ { S3_ZONE_HYDROCITY, 0 }, { ALL }, .backdrop = { 0, 0, 4, 1 } },
	{ { S3_ZONE_HYDROCITY, 1 }, { ALL }, { 0, 0, 4, 6 }, .repeat = 4 },
	{ { S3_ZONE_MARBLE_GARDEN, 1 },
	  { { 0, 23, 1, 2 } },
	  { 0, 0, 8, 4 },
	  .has_horizon = true,
	  CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_MARBLE_GARDEN, 1 }, { ALL }, { 0, 0, 8, 4 }, .has_horizon = true },
	{ { S3_ZONE_CARNIVAL_NIGHT, 0 }, { ALL }, { 0, 0, 4, 4 }, .has_horizon = true },
	{ { S3_ZONE_CARNIVAL_NIGHT, 1 }, { ALL }, { 0, 0, 4, 4 }, .has_horizon = true },
	{ { S3_ZONE_ICECAP, 0 },
	  { { 0, 0, 115, CLASSIC_MAX_ROWS }, FROM(49) },
	  { 49, 0, 4, 3 },
	  .repeat = 2,
	  .load = load_slope },
	{ { S3_ZONE_ICECAP, 0 }, { ALL }, .backdrop = { 0, 0, 48, 8 } },
	{ { S3_ZONE_ICECAP, 1 },
	  { { 0, 12, 33, CLASSIC_MAX_ROWS }, { 0, 2, 4, 4 } },
	  { 0, 2, 4, 4 },
	  .load = load_cave },
	{ { S3_ZONE_ICECAP, 1 }, { { 33, 15, 76, CLASSIC_MAX_ROWS } }, { 0, 2, 4, 4 }, .load = load_cave },
	{ { S3_ZONE_ICECAP, 1 }, { ALL }, { 0, 0, 4, 2 }, .has_horizon = true },
	{ { S3_ZONE_LAUNCH_BASE, 1 }, { FROM(142) }, MARGIN },
	{ { S3_ZONE_LAUNCH_BASE, 1 },
	  { { 122, 10, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS } },
	  SHORE,
	  .load = load_death_egg,
	  .is_dry = true },
	{ { S3_ZONE_LAUNCH_BASE, 1 }, { ALL }, SHORE },
	CLASSIC_BACKDROP(S3_ZONE_MARBLE_GARDEN, 0, .has_horizon = true, .top = 1920),
	/* The insides of its four buildings. */
	{ { S3_ZONE_LAUNCH_BASE, 0 }, { { 38, 2, 8, 9 } }, HORIZON, .copied_from = { 128, 0 } },
	{ { S3_ZONE_LAUNCH_BASE, 0 }, { { 66, 0, 10, 14 } }, HORIZON, .copied_from = { 128, 9 } },
	{ { S3_ZONE_LAUNCH_BASE, 0 }, { { 116, 0, 4, 12 } }, HORIZON, .copied_from = { 148, 0 } },
	{ { S3_ZONE_LAUNCH_BASE, 0 }, { { 122, 0, 6, 6 } }, HORIZON, .copied_from = { 148, 12 } },
	/* The boxes of Knuckles' boss are stored a row too low. The game puts the wall there. */
	{ { S3_ZONE_LAUNCH_BASE, 0 }, { { 121, 19, 1, 1 } }, HORIZON, .copied_from = { 121, 18 } },
	{ { S3_ZONE_LAUNCH_BASE, 0 }, { FROM(128) }, MARGIN },
	CLASSIC_BACKDROP(S3_ZONE_LAUNCH_BASE, 0, .has_horizon = true),
	/* The camera of a race never rises into the top rows, and the art is cut off at its edge. */
	{ { S3_ZONE_AZURE_LAKE, 0 }, { ABOVE(2) }, MARGIN },
	{ { S3_ZONE_AZURE_LAKE, 0 }, { FROM(32) }, MARGIN },
	{ { S3_ZONE_AZURE_LAKE, 0 }, { BELOW(4) }, MARGIN },
	CLASSIC_BACKDROP(S3_ZONE_AZURE_LAKE, 0, .has_horizon = true, .top = 256),
	CLASSIC_BACKDROP(S3_ZONE_BALLOON_PARK, 0, .has_horizon = true),
	{ { S3_ZONE_DESERT_PALACE, 0 }, { ABOVE(2) }, MARGIN },
	{ { S3_ZONE_DESERT_PALACE, 0 }, { ALL }, { 0, 0, 8, 1 }, .has_horizon = true, .top = 256 },
	CLASSIC_BACKDROP(S3_ZONE_MUSHROOM_HILL, 0, .has_horizon = true),
	/* The season changes while the player is inside a wall, so the borders run through those. */
	{ { S3_ZONE_MUSHROOM_HILL, 1 }, { { 8, 12, 7, 1 } }, WOOD },
	{ { S3_ZONE_MUSHROOM_HILL, 1 }, { { 0, 12, 20, CLASSIC_MAX_ROWS } }, WOOD, TINT(load_summer) },
	{ { S3_ZONE_MUSHROOM_HILL, 1 }, { { 82, 7, 4, 6 } }, WOOD },
	{ { S3_ZONE_MUSHROOM_HILL, 1 }, { { 79, 17, 3, 4 } }, WOOD, TINT(load_winter) },
	{ { S3_ZONE_MUSHROOM_HILL, 1 }, { FROM(82) }, WOOD, TINT(load_winter) },
	{ { S3_ZONE_MUSHROOM_HILL, 1 }, { ALL }, WOOD },
	/* Its foreground only keeps the bodies of the two bosses. */
	{ { S3_ZONE_DOOMSDAY, 0 }, { ALL }, HORIZON, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { FROM(96) }, MARGIN },
	/* The two looks of the place where it starts. */
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 0, 16, 5, 7 } }, OUTDOORS, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 0, 23, 5, 1 } }, CLOUD_SEA, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { BELOW(23) }, CLOUD_SEA },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 0, 12, 3, 4 }, { 4, 0, 4, 2 } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 14, 19, 14, 1 } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 43, 19, 12, 1 } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 14, 20, 82, CLASSIC_MAX_ROWS } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 17, 0, 19, 5 } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 56, 0, 21, 3 } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { { 66, 3, 9, 1 } }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { ALL }, .backdrop = { 0, 0, 4, 12 } },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { FROM(112) }, MARGIN },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { BELOW(26) }, CLOUD_SEA, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { BELOW(24) }, OUTDOORS, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { { 27, 21, 16, 3 }, { 4, 0, 33, 12 } }, OUTDOORS },
	/* From the boss on, the background has the girder that he is fought on, and the way out. */
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { { 84, 7, 25, 11 } }, { 8, 1, 28, 11 }, TINT(load_outdoors) },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { FROM(90) }, OUTDOORS },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { ALL }, .backdrop = { 0, 0, 4, 12 } },
	{ { S3_ZONE_SANDOPOLIS, 0 }, { [CLASSIC_BACKGROUND] = FROM(4) }, .load = load_pyramid },
	{ { S3_ZONE_SANDOPOLIS, 0 }, { ALL }, { 0, 0, 4, 4 }, .has_horizon = true, .top = 960 },
	{ { S3_ZONE_SANDOPOLIS, 1 }, { [CLASSIC_BACKGROUND] = FROM(36) }, .load = load_statue },
	{ { S3_ZONE_SANDOPOLIS, 1 }, { ALL }, .backdrop = { 0, 0, 4, 16 } },
	{ { S3_ZONE_LAVA_REEF, 0 }, { BELOW(9) }, { 0, 0, 12, 5 }, .repeat = 4 },
	{ { S3_ZONE_LAVA_REEF, 0 }, { ALL }, .backdrop = { 0, 0, 12, 1 } },
	{ { S3_ZONE_LAVA_REEF, 1 }, { BELOW(10) }, { 0, 0, 64, 4 }, .repeat = 3 },
	{ { S3_ZONE_LAVA_REEF, 1 }, { ALL }, .backdrop = { 0, 0, 64, 1 } },
	{ { S3_ZONE_LAVA_REEF_3, 0 }, { FROM(26) }, PLAIN },
	{ { S3_ZONE_LAVA_REEF_3, 0 }, { ABOVE(6) }, MARGIN },
	/* The Death Egg is drawn once, where the act starts. Further on there are only the arches below it.
	 */
	{ { S3_ZONE_LAVA_REEF_3, 0 }, { { 0, 0, 4, CLASSIC_MAX_ROWS } }, { 0, 0, 4, 3 }, .top = 989, BLAZE },
	{ { S3_ZONE_LAVA_REEF_3, 0 }, { ALL }, { 3, 1, 1, 2 }, .top = 1117, BLAZE },
	{ { S3_ZONE_LAVA_REEF_3, 1 }, { FROM(8), ALL }, CRATER, TINT(load_palace) },
	{ { S3_ZONE_LAVA_REEF_3, 1 }, { ALL }, CRATER },
	{ { S3_ZONE_DEATH_EGG_3, 1 }, { FROM(8), ALL }, CRATER, TINT(load_palace) },
	{ { S3_ZONE_DEATH_EGG_3, 1 }, { ALL }, CRATER },
	/* Low down the background is a sea of clouds. Higher up it has ruins that move with the foreground.
	 */
	{ { S3_ZONE_SKY_SANCTUARY, 0 }, { BELOW(19) }, { 56, 0, 4, 11 }, .repeat = 10 },
	{ { S3_ZONE_SKY_SANCTUARY, 0 }, { { 0, 0, 48, 19 } }, { 1, 3, 55, 19 }, .shift = 88 },
	{ { S3_ZONE_SKY_SANCTUARY, 0 }, { ALL }, .backdrop = { 0, 3, 56, 19 } },
	/* Angel Island, which shows behind the start. */
	{ { S3_ZONE_SKY_SANCTUARY, 1 }, { { 0, 7, 2, 1 } }, { 4, 2, 4, 1 }, .copied_from = { 5, 1 } },
	/* The scenery of the ending. */
	{ { S3_ZONE_SKY_SANCTUARY, 1 }, { { 0, 0, 9, 4 } }, { 4, 2, 4, 1 }, CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_SKY_SANCTUARY, 1 },
	  { { 0, 13, 9, CLASSIC_MAX_ROWS } },
	  { 4, 2, 4, 1 },
	  CLASSIC_NOTHING_COPIED },
	{ { S3_ZONE_SKY_SANCTUARY, 1 }, { ALL }, .backdrop = { 4, 2, 4, 4 } },
	{ { S3_ZONE_DEATH_EGG, 0 }, { ALL }, .backdrop = { 0, 0, 2, 2 } },
	/* The planet does not scroll. It is drawn once, in the first window that frames it. */
	{ { S3_ZONE_DEATH_EGG, 1 }, { { 7, 10, 3, 2 } }, { 0, 0, 3, 2 }, .shift = 160 },
	{ { S3_ZONE_DEATH_EGG, 1 }, { ALL }, PLAIN },
	{ { S3_ZONE_DEATH_EGG_3, 0 }, { { 0, 0, 4, 2 } }, .backdrop = { 0, 0, 4, 2 } },
	{ { S3_ZONE_DEATH_EGG_3, 0 }, { ABOVE(2) }, .backdrop = { 4, 0, 4, 2 } },
	/* The lower rows keep the last boss's two bodies. */
	{ { S3_ZONE_DEATH_EGG_3, 0 }, { { 12, 2, 8, 2 } }, MARGIN, .load = load_beam },
	{ { S3_ZONE_DEATH_EGG_3, 0 }, { { 0, 2, 20, 2 } }, MARGIN },
	{ { S3_ZONE_PACHINKO, 0 }, { ALL, ALL }, { 0, 0, 6, 32 }, .shift = 64, .load = s3_load_pachinko },
	/* The camera never comes to the piece of the machine in its corner. */
	{ { S3_ZONE_SLOT_MACHINE, 0 }, { FROM(14) }, MARGIN },
	{ { S3_ZONE_SLOT_MACHINE, 0 }, { ALL }, { 0, 0, 7, 2 }, .shift = 576 },
};
