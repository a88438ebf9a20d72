/* The parts of Sonic 3's acts that events give other art, and which part of each background is its view. */
#include "sonic3/level/scenes.h"

#include "sonic3/level/load.h"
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

#define ALL CLASSIC_EVERYWHERE
#define FROM(column)                                                                                         \
	{                                                                                                    \
		column, 0, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS                                             \
	}

const struct classic_scene s3_scenes[] = {
	{ { S3_ZONE_ANGEL_ISLAND, 0 },
	  { { 0, 7, 38, 6 }, { 0, 7, 22, 2 } },
	  { 0, 7, 4, 2 },
	  1,
	  .load = s3_load_opening },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { { 0, 0, 38, 7 } }, .backdrop = { 0, 0, 4, 1 } },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { [CLASSIC_BACKGROUND] = { 32, 2, 4, 4 } }, .load = load_fire },
	/* Letters that someone drew with chunks. */
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { [CLASSIC_BACKGROUND] = { 27, 7, 39, 4 } }, .is_unseen = true },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { FROM(91) }, { 0, 0, 4, 7 }, .repeat = 5, .load = load_sky },
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { ALL }, { 0, 0, 4, 7 }, .repeat = 5 },
	/* The battleship. */
	{ { S3_ZONE_ANGEL_ISLAND, 1 },
	  { { 123, 20, 5, 1 } },
	  { 0, 0, 4, 5 },
	  .load = load_forest,
	  .is_dry = true },
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, { FROM(126) }, { 0, 0, 4, 5 }, .load = load_forest },
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, { ALL }, .backdrop = { 0, 0, 4, 5 } },
	{ { S3_ZONE_HYDROCITY, 1 }, { ALL }, .backdrop = { 0, 0, 4, 8 } },
	{ { S3_ZONE_MARBLE_GARDEN, 1 }, { ALL }, { 0, 0, 8, 4 }, .has_horizon = true },
	{ { S3_ZONE_CARNIVAL_NIGHT, 0 }, { ALL }, { 0, 0, 4, 4 }, .has_horizon = true },
	{ { S3_ZONE_CARNIVAL_NIGHT, 1 }, { ALL }, { 0, 0, 4, 4 }, .has_horizon = true },
	{ { S3_ZONE_ICECAP, 0 },
	  { { 0, 0, 115, CLASSIC_MAX_ROWS }, FROM(49) },
	  { 49, 0, 4, 3 },
	  .load = load_slope },
	{ { S3_ZONE_ICECAP, 0 }, { ALL }, .backdrop = { 0, 0, 48, 8 } },
	{ { S3_ZONE_ICECAP, 1 },
	  { { 0, 12, 33, CLASSIC_MAX_ROWS }, { 0, 2, 4, 4 } },
	  { 0, 2, 4, 4 },
	  .load = load_cave },
	{ { S3_ZONE_ICECAP, 1 }, { { 33, 15, 76, CLASSIC_MAX_ROWS } }, { 0, 2, 4, 4 }, .load = load_cave },
	{ { S3_ZONE_ICECAP, 1 }, { ALL }, { 0, 0, 4, 2 }, .has_horizon = true },
	{ { S3_ZONE_LAUNCH_BASE, 1 },
	  { { 122, 10, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS } },
	  { 0, 10, 4, 2 },
	  .load = load_death_egg },
	{ { S3_ZONE_LAUNCH_BASE, 1 }, { ALL }, { 0, 0, 4, 12 }, .repeat = 10 },
	CLASSIC_BACKDROP(S3_ZONE_MARBLE_GARDEN, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S3_ZONE_LAUNCH_BASE, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S3_ZONE_MUSHROOM_HILL, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S3_ZONE_MUSHROOM_HILL, 1, .has_horizon = true),
	CLASSIC_BACKDROP(S3_ZONE_DOOMSDAY, 0, .has_horizon = true),
	{ { S3_ZONE_FLYING_BATTERY, 0 }, { ALL }, .backdrop = { 0, 0, 4, 12 } },
	{ { S3_ZONE_FLYING_BATTERY, 1 }, { ALL }, .backdrop = { 0, 0, 4, 12 } },
	{ { S3_ZONE_SANDOPOLIS, 0 }, { ALL }, { 0, 0, 4, 4 }, .repeat = 3 },
	{ { S3_ZONE_SANDOPOLIS, 1 }, { ALL }, .backdrop = { 0, 0, 4, 16 } },
	{ { S3_ZONE_LAVA_REEF, 0 }, { ALL }, .backdrop = { 0, 0, 12, 5 } },
	{ { S3_ZONE_LAVA_REEF_3, 0 }, { ALL }, .backdrop = { 0, 0, 4, 3 } },
	{ { S3_ZONE_SKY_SANCTUARY, 0 }, { ALL }, .backdrop = { 0, 0, 56, 22 } },
	{ { S3_ZONE_SKY_SANCTUARY, 1 }, { ALL }, .backdrop = { 4, 2, 4, 4 } },
	{ { S3_ZONE_DEATH_EGG, 0 }, { ALL }, .backdrop = { 0, 0, 2, 2 } },
	{ { S3_ZONE_DEATH_EGG, 1 }, { ALL }, .backdrop = { 0, 0, 2, 2 } },
};
