/* The animated tiles and palette cycles that AniArt_Load and PalCycle_Load drive. */
#include "classic/level/motion.h"

#include "sonic2/level/load.h"
#include "sonic2/tables/tables.h"

enum { ALL = CLASSIC_ALL_ACTS };
enum { MOUNTAINS_TILE = 0x500, MOUNTAIN_TILES = 24, MOUNTAIN_VIEWS = 8, CLOUDS_TILE = 0x518 };
enum { REELS_TILE = 0x550, REEL_TILES = 16, REELS = 3 };

static const struct classic_cycle_row cycles[] = {
	CYCLE(S2_ZONE_EMERALD_HILL, ALL, 0, 0, 0x13, 2, 4, 8, 8),
	CYCLE(S2_ZONE_EMERALD_HILL, ALL, 0, 4, 0x1E, 2, 4, 8, 8),
	CYCLE(S2_ZONE_METROPOLIS, ALL, 0, 0, 0x25, 1, 6, 2, 18),
	CYCLE(S2_ZONE_METROPOLIS, ALL, 1, 0, 0x21, 3, 3, 2, 3),
	CYCLE(S2_ZONE_METROPOLIS, ALL, 2, 0, 0x2F, 1, 10, 2, 10),
	CYCLE(S2_ZONE_HILL_TOP, ALL, 0, 0, 0x13, 2, 16, 8, 12),
	CYCLE(S2_ZONE_HILL_TOP, ALL, 0, 4, 0x1E, 2, 16, 8, 12),
	CYCLE(S2_ZONE_OIL_OCEAN, ALL, 0, 0, 0x2A, 4, 4, 2, 8),
	CYCLE(S2_ZONE_MYSTIC_CAVE, ALL, 0, 0, 0x1B, 1, 4, 2, 2),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 0, 0, 0x25, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 0, 6, 0x26, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 0, 12, 0x27, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 0, 18, 0x2B, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 0, 24, 0x2C, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 0, 30, 0x2D, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 1, 0, 0x32, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 1, 6, 0x33, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 1, 12, 0x34, 1, 3, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 2, 4, 0x39, 1, 18, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 2, 2, 0x3A, 1, 18, 2, 8),
	CYCLE(S2_ZONE_CASINO_NIGHT, ALL, 2, 0, 0x3B, 1, 18, 2, 8),
	CYCLE(S2_ZONE_CHEMICAL_PLANT, ALL, 0, 0, 0x3C, 3, 9, 6, 8),
	CYCLE(S2_ZONE_CHEMICAL_PLANT, ALL, 1, 0, 0x3F, 1, 21, 2, 8),
	CYCLE(S2_ZONE_CHEMICAL_PLANT, ALL, 2, 0, 0x2F, 1, 16, 2, 8),
	CYCLE(S2_ZONE_AQUATIC_RUIN, ALL, 0, 0, 0x22, 4, 4, 8, 6),
	CYCLE(S2_ZONE_WING_FORTRESS, ALL, 0, 0, 0x27, 4, 4, 8, 2),
	CYCLE(S2_ZONE_WING_FORTRESS, ALL, 2, 0, 0x2E, 1, 34, 2, 4),
	CYCLE(S2_ZONE_WING_FORTRESS, ALL, 3, 0, 0x2F, 1, 12, 2, 6),
};

static unsigned zone_of_cycles(unsigned zone)
{
	switch (zone) {
	case S2_ZONE_METROPOLIS_3: return S2_ZONE_METROPOLIS;
	case S2_ZONE_DEATH_EGG: return S2_ZONE_CHEMICAL_PLANT;
	case S2_ZONE_SKY_CHASE: return S2_ZONE_WING_FORTRESS;
	default: return zone;
	}
}

/* Hill Top's far mountains and clouds scroll by having their tiles replaced. These are the first. */
static void add_horizon(const struct classic_loader *l)
{
	const struct table *row = l->source.tables->row;
	uint8_t views[MOUNTAIN_VIEWS][MOUNTAIN_TILES * MD_TILE_BYTES] = { 0 };
	struct decoded got;
	struct error ignored;
	if (row[S2_TABLE_MOUNTAINS].how &&
	    md_decode_at(nemesis_decode, l->source.rom, "mountains", row[S2_TABLE_MOUNTAINS].at,
	                 (uint8_t *)views, sizeof views, &got, &ignored))
		memcpy(l->level->vram + (size_t)MOUNTAINS_TILE * MD_TILE_BYTES, views[0], sizeof views[0]);
	struct classic_animation clouds = {
		.tile = CLOUDS_TILE, .tile_count = 8, .frame_count = 1, .row_bytes = 32
	};
	classic_add_frames(l, clouds, row[S2_TABLE_CLOUDS].at, 0);
}

/* The slot machines copy in their pictures as they spin. Here each reel has one of the first three. */
static void add_reels(const struct classic_loader *l)
{
	const struct table *pictures = &l->source.tables->row[S2_TABLE_REELS];
	struct classic_animation reels = { .tile = REELS_TILE,
		                           .tile_count = REELS * REEL_TILES,
		                           .frame_count = 1 };
	classic_add_frames(l, reels, pictures->how ? pictures->at : 0, 0);
}

void s2_level_add_motion(const struct classic_loader *l)
{
	size_t zone = l->level->place.zone;
	if (classic_routine_works(l, classic_routine(l, S2_TABLE_ANIMATEDTILES, 4 * zone)))
		classic_add_scripts(l, classic_routine(l, S2_TABLE_ANIMATEDTILES, 4 * zone + 2));
	if (zone == S2_ZONE_HILL_TOP)
		add_horizon(l);
	if (zone == S2_ZONE_CASINO_NIGHT)
		add_reels(l);
	classic_add_cycles(l, classic_routine(l, S2_TABLE_CYCLES, 2 * zone),
	                   zone_of_cycles(l->level->place.zone), cycles, COUNT_OF(cycles));
}
