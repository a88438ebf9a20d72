/* All that Sonic 1's rules read from a ROM. It never changes once loaded. */
#ifndef SONIC1_STATE_DATA_H
#define SONIC1_STATE_DATA_H

#include "base/rom.h"
#include "classic/physics/sensor.h"
#include "classic/physics/spawner.h"
#include "classic/physics/trig.h"
#include "game/tables.h"

enum { S1_BUILT_ACTS = 3, S1_TILE_BYTES = 32, S1_DRAWN_BLOCKS = 1024, S1_CUE_LENGTH = 16 };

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

/* A list of art for the graphics queue. */
struct s1_cue {
	struct s1_art art[S1_CUE_LENGTH];
	unsigned count;
};

enum s1_cue_name {
	CUE_MAIN,
	CUE_ITEMS,
	CUE_EXPLOSION,
	CUE_GAME_OVER,
	CUE_ZONE,
	CUE_ZONE_OBJECTS,
	CUE_CARDS,
	CUE_BOSS,
	CUE_SIGNPOST,
	CUE_ANIMALS,
	CUE_TITLE_SCREEN, /* what the title leaves in the slots that an act fills late */
	CUE_COUNT
};

struct s1_bounds {
	int16_t left, right, top, bottom; /* of the camera's top left corner */
};

struct s1_act {
	struct classic_terrain terrain;
	struct classic_spawn_list spawns;
	struct s1_bounds bounds;
	int16_t look, start_x, start_y;
};

struct game_data {
	struct rom rom;
	struct table_map tables;    /* for the sound driver */
	bool revised;               /* REV01 or later */
	uint32_t at[ASSET_COUNT];   /* 0 for one that was not found */
	uint16_t tile[ASSET_COUNT]; /* of uncompressed art: its first in the bank */
	struct classic_trig trig;
	struct s1_act acts[S1_BUILT_ACTS];
	uint16_t blocks[S1_DRAWN_BLOCKS][4];
	uint16_t colours[64]; /* Sonic's line, then the zone's three */
	struct s1_cue cues[CUE_COUNT];
	uint8_t (*bank)[S1_TILE_BYTES]; /* every tile that the zone can show; the first is blank */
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

#endif
