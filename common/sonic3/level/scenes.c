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

/* The colours are the numbers of a row of moves: two in each but the last. */
static bool load_slope(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	enum { COUNT = MD_LINE_COLOURS - 1, MOVE_SIZE = 6, SIZE = COUNT / 2 * MOVE_SIZE + 4 };
	const uint8_t *code = classic_entry(source, S3_TABLE_SLOPECOLOURS, 0, SIZE, err);
	for (size_t i = 0; code && i < COUNT; i++)
		level->palette[MD_COLOURS - COUNT + i] = be16(code + i / 2 * MOVE_SIZE + 2 + i % 2 * 2);
	return code;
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
	{ { S3_ZONE_ANGEL_ISLAND, 0 }, { ALL }, { 0, 0, 4, 7 }, .repeat = 5 },
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, { FROM(126) }, { 0, 0, 4, 5 }, .load = load_forest },
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, { ALL }, .backdrop = { 0, 0, 4, 5 } },
	{ { S3_ZONE_HYDROCITY, 1 }, { ALL }, .backdrop = { 0, 0, 4, 8 } },
	{ { S3_ZONE_MARBLE_GARDEN, 1 }, { ALL }, .backdrop = { 0, 0, 8, 4 } },
	{ { S3_ZONE_CARNIVAL_NIGHT, 0 }, { ALL }, .backdrop = { 0, 0, 4, 4 } },
	{ { S3_ZONE_CARNIVAL_NIGHT, 1 }, { ALL }, .backdrop = { 0, 0, 4, 4 } },
	{ { S3_ZONE_ICECAP, 0 },
	  { { 0, 0, 115, CLASSIC_MAX_ROWS }, FROM(49) },
	  { 49, 0, 4, 3 },
	  .load = load_slope },
	{ { S3_ZONE_ICECAP, 0 }, { ALL }, .backdrop = { 0, 0, 48, 8 } },
	{ { S3_ZONE_ICECAP, 1 }, { ALL }, .backdrop = { 0, 0, 4, 2 } },
	{ { S3_ZONE_LAUNCH_BASE, 1 },
	  { { 122, 10, CLASSIC_MAX_COLUMNS, CLASSIC_MAX_ROWS } },
	  { 0, 10, 4, 2 },
	  .load = load_death_egg },
	{ { S3_ZONE_LAUNCH_BASE, 1 }, { ALL }, { 0, 0, 4, 12 }, .repeat = 10 },
};
