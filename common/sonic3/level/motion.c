/* The animated tiles and palette cycles that Animate_Tiles and Animate_Palette drive. */
#include "classic/level/motion.h"

#include "md/processor.h"
#include "sonic3/level/load.h"
#include "sonic3/tables/tables.h"

enum { FIRST = 1, SECOND = 2, BOTH = 3, ACTS = 48, LONGEST_ROUTINE = 0x400 };

static const struct classic_cycle_row cycles[] = {
	CYCLE(S3_ZONE_ANGEL_ISLAND, FIRST, 0, 0, 0x2B, 4, 4, 8, 8),
	CYCLE(S3_ZONE_ANGEL_ISLAND, FIRST, 1, 0, 0x3C, 3, 8, 6, 8),
	CYCLE(S3_ZONE_ANGEL_ISLAND, SECOND, 0, 0, 0x3C, 4, 4, 8, 6),
	CYCLE(S3_ZONE_ANGEL_ISLAND, SECOND, 1, 0, 0x24, 1, 8, 6, 6),
	CYCLE(S3_ZONE_ANGEL_ISLAND, SECOND, 1, 2, 0x28, 1, 8, 6, 6),
	CYCLE(S3_ZONE_ANGEL_ISLAND, SECOND, 1, 4, 0x3B, 1, 8, 6, 6),
	CYCLE(S3_ZONE_ANGEL_ISLAND, SECOND, 3, 0, 0x31, 1, 26, 2, 2),
	CYCLE(S3_ZONE_HYDROCITY, FIRST, 0, 0, 0x23, 4, 4, 8, 8),
	WATER_CYCLE(S3_ZONE_HYDROCITY, FIRST, 0, 0, 0x23, 4, 4, 8, 8),
	CYCLE(S3_ZONE_CARNIVAL_NIGHT, BOTH, 0, 0, 0x39, 3, 16, 6, 4),
	WATER_CYCLE(S3_ZONE_CARNIVAL_NIGHT, BOTH, 1, 0, 0x39, 3, 16, 6, 4),
	CYCLE(S3_ZONE_CARNIVAL_NIGHT, BOTH, 2, 0, 0x29, 3, 30, 6, 1),
	WATER_CYCLE(S3_ZONE_CARNIVAL_NIGHT, BOTH, 3, 0, 0x29, 3, 30, 6, 1),
	CYCLE(S3_ZONE_CARNIVAL_NIGHT, BOTH, 4, 0, 0x27, 2, 16, 4, 3),
	WATER_CYCLE(S3_ZONE_CARNIVAL_NIGHT, BOTH, 5, 0, 0x27, 2, 16, 4, 3),
	CYCLE(S3_ZONE_ICECAP, BOTH, 0, 0, 0x2E, 2, 16, 4, 6),
	CYCLE(S3_ZONE_ICECAP, BOTH, 3, 0, 0x2C, 2, 16, 4, 8),
	CYCLE(S3_ZONE_LAUNCH_BASE, BOTH, 0, 0, 0x28, 3, 3, 6, 4),
	CYCLE(S3_ZONE_SANDOPOLIS, FIRST, 0, 0, 0x2C, 4, 4, 8, 6),
	CYCLE(S3_ZONE_SANDOPOLIS, SECOND, 1, 0, 0x2C, 4, 4, 8, 6), /* with the lights on */
	CYCLE(S3_ZONE_LAVA_REEF, BOTH, 0, 0, 0x21, 4, 16, 8, 16),
	CYCLE(S3_ZONE_LAVA_REEF, BOTH, 1, 0, 0x31, 2, 7, 4, 16),
	CYCLE(S3_ZONE_LAVA_REEF, FIRST, 2, 0, 0x2B, 1, 17, 2, 8),
	/* The routine copies the first half of each step twice. */
	CYCLE(S3_ZONE_LAVA_REEF, SECOND, 2, 0, 0x3B, 2, 32, 8, 16),
	CYCLE(S3_ZONE_LAVA_REEF, SECOND, 2, 0, 0x3D, 2, 32, 8, 16),
	CYCLE(S3_ZONE_LAVA_REEF_3, FIRST, 0, 0, 0x21, 4, 16, 8, 16),
	CYCLE(S3_ZONE_LAVA_REEF_3, SECOND, 0, 0, 0x31, 2, 10, 4, 8),
	CYCLE(S3_ZONE_DEATH_EGG, FIRST, 0, 0, 0x3C, 4, 6, 8, 16),
	CYCLE(S3_ZONE_DEATH_EGG, FIRST, 1, 0, 0x2D, 2, 12, 4, 5),
	CYCLE(S3_ZONE_DEATH_EGG, FIRST, 2, 0, 0x28, 5, 4, 10, 20),
	CYCLE(S3_ZONE_DEATH_EGG, SECOND, 0, 0, 0x2D, 2, 12, 4, 5),
	CYCLE(S3_ZONE_DEATH_EGG, SECOND, 1, 0, 0x28, 5, 4, 10, 20),
	CYCLE(S3_ZONE_DEATH_EGG_3, SECOND, 0, 0, 0x31, 2, 10, 4, 8),
	CYCLE(S3_ZONE_SLOT_MACHINE, BOTH, 0, 0, 0x2A, 4, 8, 8, 4),
	CYCLE(S3_ZONE_BALLOON_PARK, BOTH, 0, 0, 0x2D, 3, 3, 6, 8),
	CYCLE(S3_ZONE_BALLOON_PARK, BOTH, 1, 0, 0x32, 3, 21, 6, 18),
	CYCLE(S3_ZONE_CHROME_GADGET, BOTH, 0, 0, 0x22, 4, 10, 8, 10),
	CYCLE(S3_ZONE_ENDLESS_MINE, BOTH, 0, 4, 0x2E, 1, 30, 2, 8),
	CYCLE(S3_ZONE_ENDLESS_MINE, BOTH, 1, 0, 0x39, 2, 13, 4, 32),
};

/* The instructions with which a routine queues a transfer to video memory. */
enum {
	SOURCE_TO_A0 = 0x41F9,
	SOURCE_TO_D1 = 0x223C,
	SOURCE_ADDED = 0x0681,
	FRAME_ADDED = 0xD280,
	PLACE_TO_D2 = 0x343C,
	PLACE_TO_D4 = 0x383C,
	PLACE_TO_D6 = 0x3C3C,
	WORDS_TO_D3 = 0x363C,
	WORDS_FROM_TABLE = 0x49FB,
	A0_ADDED = 0xD288,
	PLACE_FOLLOWS = 0x3404,
	SCRIPTS_TO_A2 = 0x45F9,
	BRANCH = 0x6000,
};

static unsigned word_at(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, 2) ? be16(rom->bytes + at) : 0;
}

static size_t long_at(const struct rom *rom, size_t at)
{
	return (size_t)word_at(rom, at) << 16 | word_at(rom, at + 2);
}

static bool is_filled(const struct classic_level *level, unsigned tile)
{
	for (const struct classic_animation *a = level->animations;
	     a < level->animations + level->animation_count; a++)
		if (tile >= a->tile && tile < a->tile + a->tile_count)
			return true;
	return false;
}

/* Reads the transfer whose source is named at `site`, if there is one. */
static void add_transfer(const struct classic_loader *l, size_t site)
{
	const struct rom *rom = l->source.rom;
	const struct classic_level *level = l->level;
	struct classic_animation shape = { .frame_count = 1 };
	size_t next = site + 6 + (word_at(rom, site + 6) == FRAME_ADDED ? 2 : 0);
	if (word_at(rom, next) == A0_ADDED && word_at(rom, next + 2) == PLACE_TO_D2)
		next += 2;
	if (word_at(rom, next) == PLACE_TO_D2 || word_at(rom, next) == PLACE_TO_D4) {
		shape.tile = word_at(rom, next + 2) / MD_TILE_BYTES;
	} else if (word_at(rom, next) == A0_ADDED && word_at(rom, next + 2) == PLACE_FOLLOWS &&
	           level->animation_count) {
		const struct classic_animation *last = &level->animations[level->animation_count - 1];
		shape.tile = last->tile + last->tile_count;
	} else {
		return;
	}
	if (word_at(rom, next + 4) == WORDS_TO_D3)
		shape.tile_count = 2 * word_at(rom, next + 6) / MD_TILE_BYTES;
	else if (word_at(rom, site - 4) == WORDS_FROM_TABLE)
		shape.tile_count = 2 * word_at(rom, md_load_target(rom, site - 4)) / MD_TILE_BYTES;
	if (!is_filled(level, shape.tile))
		classic_add_frames(l, shape, long_at(rom, site + 2), 0);
}

static size_t end_of_routine(const struct classic_loader *l, size_t routine)
{
	size_t end = routine + LONGEST_ROUTINE;
	for (size_t act = 0; act < ACTS; act++) {
		size_t other = classic_routine(l, S3_TABLE_ANIMATEDTILES, 4 * act);
		if (other > routine && other < end)
			end = other;
	}
	return end;
}

/* Backgrounds scroll in layers by having tiles replaced as the camera moves. These are the tiles at rest. */
static void add_transfers(const struct classic_loader *l, size_t routine)
{
	const struct rom *rom = l->source.rom;
	struct classic_place place = l->level->place;
	/* Icecap's routine leaves out in act 2 what scrolls up and down. */
	bool adds_sources = place.zone != S3_ZONE_ICECAP || place.act == 0;
	for (size_t site = routine, end = end_of_routine(l, routine); site < end; site += 2) {
		unsigned op = word_at(rom, site);
		if (op == SOURCE_TO_A0 || op == SOURCE_TO_D1 || (op == SOURCE_ADDED && adds_sources))
			add_transfer(l, site);
		else if (op == SCRIPTS_TO_A2 && word_at(rom, site + 6) == BRANCH)
			classic_add_scripts(l, long_at(rom, site + 2));
	}
}

/* Lava Reef's acts name the places of two layers, and go on to a routine that they share. */
static void add_shared_transfers(const struct classic_loader *l, size_t routine)
{
	const struct rom *rom = l->source.rom;
	size_t layers = l->level->place.zone == S3_ZONE_LAVA_REEF_3 ? 1 : 2;
	for (size_t site = routine, layer = 0; layer < layers && site < routine + LONGEST_ROUTINE;
	     site += 2) {
		if (word_at(rom, site) != SOURCE_TO_A0 || word_at(rom, site - 4) != WORDS_FROM_TABLE)
			continue;
		struct classic_animation shape = { .frame_count = 1 };
		shape.tile = word_at(rom, routine + 2 + 4 * layer++) / MD_TILE_BYTES;
		shape.tile_count = 2 * word_at(rom, md_load_target(rom, site - 4)) / MD_TILE_BYTES;
		classic_add_frames(l, shape, long_at(rom, site + 2), 0);
	}
}

/* Objects and events load these tiles, and the act's own in their place are only digits. */
static void add_event_tiles(const struct classic_loader *l)
{
	enum { BEAM = 0x208, BEAM_TILES = 4, FIRST_REEL = 0x200, REELS = 3, REEL_TILES = 16 };
	const struct table *row = l->source.tables->row;
	struct classic_place place = l->level->place;
	if (place.zone == S3_ZONE_DEATH_EGG_3 && !place.act && row[S3_TABLE_BEAMTILES].how)
		classic_add_frames(l,
		                   (struct classic_animation){
					   .tile = BEAM, .tile_count = BEAM_TILES, .frame_count = 2 },
		                   row[S3_TABLE_BEAMTILES].at, 0);
	if (place.zone != S3_ZONE_SLOT_MACHINE || !row[S3_TABLE_REELTILES].how)
		return;
	for (unsigned reel = 0; reel < REELS; reel++) {
		struct classic_animation shape = { .tile_count = REEL_TILES, .frame_count = 1 };
		shape.tile = FIRST_REEL + reel * REEL_TILES;
		classic_add_frames(l, shape,
		                   row[S3_TABLE_REELTILES].at + (size_t)reel * REEL_TILES * MD_TILE_BYTES, 0);
	}
}

void s3_level_add_motion(const struct classic_loader *l)
{
	struct classic_place place = l->level->place;
	size_t index = 2 * (size_t)place.zone + place.act;
	size_t routine = classic_routine(l, S3_TABLE_ANIMATEDTILES, 4 * index);
	if (classic_routine_works(l, routine)) {
		/* Sandopolis's entries name Lava Reef's scripts, which its routines never run. */
		if (place.zone != S3_ZONE_SANDOPOLIS)
			classic_add_scripts(l, classic_routine(l, S3_TABLE_ANIMATEDTILES, 4 * index + 2));
		if (word_at(l->source.rom, routine) == PLACE_TO_D4 &&
		    word_at(l->source.rom, routine + 4) == PLACE_TO_D6)
			add_shared_transfers(l, routine);
		else
			add_transfers(l, routine);
	}
	add_event_tiles(l);
	classic_add_cycles(l, classic_routine(l, S3_TABLE_CYCLES, 2 * index), place.zone, cycles,
	                   COUNT_OF(cycles));
}
