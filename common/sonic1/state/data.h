/* All that Sonic 1's rules read from a ROM. It never changes once loaded. */
#ifndef SONIC1_STATE_DATA_H
#define SONIC1_STATE_DATA_H

#include "base/rom.h"
#include "classic/level/source.h"
#include "classic/physics/sensor.h"
#include "classic/physics/spawner.h"
#include "classic/physics/trig.h"
#include "game/tables.h"
#include "sonic1/state/zones.h"

enum {
	S1_TILE_BYTES = 32,
	S1_DRAWN_BLOCKS = 1024,
	S1_CUE_LENGTH = 16,
	S1_CUE_ROOM = 24,
	S1_BANK_TILES = 32768
};

/* The acts that a run can start in come first, in the order of play. The two endings follow. */
enum { S1_PLAYED_ACTS = 19, S1_ACT_COUNT = S1_PLAYED_ACTS + 2 };

/* Tables that the rules read in place. */
enum s1_asset {
	ASSET_NONE,
#define ASSET(name, ...) name,
#include "sonic1/state/assets.def"
#undef ASSET
	ASSET_COUNT
};

/* Tiles of the bank, and where in video memory they go. */
struct s1_art {
	uint16_t first, count, slot;
};

/* A list of art. One for the graphics queue is no longer than that. */
struct s1_cue {
	struct s1_art art[S1_CUE_ROOM];
	uint32_t sources[S1_CUE_ROOM]; /* where each is compressed in the ROM, or 0 */
	unsigned count;
};

/* By the game's numbers. Each zone has two more, which its header names. */
enum s1_cue_name {
	CUE_MAIN,
	CUE_ITEMS,
	CUE_EXPLOSION,
	CUE_GAME_OVER,
	CUE_CARDS = 16,
	CUE_BOSS,
	CUE_SIGNPOST,
	CUE_MAZE = 20,
	CUE_ANIMALS, /* one for each zone */
	CUE_MAZE_RESULTS = 27,
	CUE_ENDING,
	CUE_EPILOGUE,
	CUE_TRAP,
	CUE_FINAL_BOSS,
	CUE_FIRST_OWN, /* the rest are what the screens load without a cue */
	CUE_SEGA = CUE_FIRST_OWN,
	CUE_TEAM,
	CUE_TITLE_SPRITES,
	CUE_TITLE_PLANES,
	CUE_MAZE_PLANES,
	CUE_CONTINUE,
	CUE_CREDITS,
	CUE_COUNT
};

struct s1_bounds {
	int16_t left, right, top, bottom; /* of the camera's top left corner */
};

/* The layouts that an act's events can put in place of its own. */
enum { S1_OTHER_LAYOUTS = 2 };

struct s1_act {
	char *damage; /* why it cannot be played, or NULL */
	struct classic_terrain terrain, *other_terrain[S1_OTHER_LAYOUTS];
	struct classic_spawn_list spawns;
	struct s1_bounds bounds;
	int16_t look, start_x, start_y, water_y;
	int16_t background_width, background_height;
	uint8_t zone, act; /* the game's numbers */
	uint8_t cues[2];   /* its scenery and its objects; 0 for none */
	uint16_t blocks[S1_DRAWN_BLOCKS][4];
	uint16_t colours[64], water_colours[64]; /* Sonic's line, then the zone's three */
};

/* By the game's numbers. */
enum s1_palette {
	COLOURS_SEGA,
	COLOURS_TITLE,
	COLOURS_SELECT,
	COLOURS_SONIC,
	COLOURS_MAZE = 10,
	COLOURS_MAZE_RESULTS = 17,
	COLOURS_CONTINUE,
	COLOURS_ENDING,
	S1_PALETTES
};

enum { S1_MAZES = 6, S1_MAZE_SIDE = 64 };

/* A special stage as it starts. */
struct s1_maze_plan {
	char *damage; /* why it cannot be played, or NULL */
	int16_t start_x, start_y;
	uint8_t blocks[S1_MAZE_SIDE * S1_MAZE_SIDE];
};

struct game_data {
	struct rom rom;
	struct table_map tables;    /* for the sound driver */
	bool revised;               /* REV01 or later */
	uint32_t at[ASSET_COUNT];   /* 0 for one that was not found */
	uint16_t tile[ASSET_COUNT]; /* of uncompressed art: its first in the bank */
	struct classic_trig trig;
	struct s1_act acts[S1_ACT_COUNT];
	struct s1_cue cues[CUE_COUNT];
	struct s1_maze_plan mazes[S1_MAZES];
	struct classic_palette palettes[S1_PALETTES]; /* empty if damaged */
	uint8_t (*bank)[S1_TILE_BYTES]; /* every tile that the game can show; the first is blank */
	size_t bank_size;
};

/* Reads past the ROM's end, and from a table that was not found, give 0. */
static inline uint8_t s1_byte(const struct game_data *d, enum s1_asset asset, int offset)
{
	size_t at = d->at[asset] + (size_t)offset;
	return d->at[asset] && at < d->rom.size ? d->rom.bytes[at] : 0;
}

static inline int16_t s1_word(const struct game_data *d, enum s1_asset asset, int offset)
{
	return (int16_t)(s1_byte(d, asset, offset) << 8 | s1_byte(d, asset, offset + 1));
}

static inline int s1_signed_byte(const struct game_data *d, enum s1_asset asset, int offset)
{
	return (int8_t)s1_byte(d, asset, offset);
}

/* Where a pointer in a table leads, as an offset from that table. */
static inline int s1_pointer(const struct game_data *d, enum s1_asset asset, int offset)
{
	return (s1_byte(d, asset, offset + 1) << 16 | (uint16_t)s1_word(d, asset, offset + 2)) -
	       (int)d->at[asset];
}

/* NULL if it is damaged, or the game has no such act. */
static inline const struct s1_act *s1_find_act(const struct game_data *d, unsigned zone, unsigned act)
{
	for (const struct s1_act *found = d->acts; found < d->acts + S1_ACT_COUNT; found++)
		if (found->zone == zone && found->act == act && !found->damage)
			return found;
	return NULL;
}

#endif
