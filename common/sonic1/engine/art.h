/* Tiles in video memory, and the queue that decompresses a few of them in each frame. */
#ifndef SONIC1_ENGINE_ART_H
#define SONIC1_ENGINE_ART_H

#include "sonic1/state/state.h"

/* Where art lies in video memory. A kind that alone uses its art names the place itself. */
enum s1_tile_slot {
	TILES_MARBLE_BLOCK = 0x2B8,
	TILES_FIREBALL = 0x345,
	TILES_EDGE_WALL = 0x34C,
	TILES_BIG_FLOWER = 0x35C,
	TILES_SMALL_FLOWER = 0x36C,
	TILES_WATERFALL = 0x378,
	TILES_SWING = 0x380,
	TILES_BRIDGE = 0x38E,
	TILES_SPIKED_LOG = 0x398,
	TILES_BALL = 0x3AA,
	TILES_ROCK = 0x3D0,
	TILES_CRABMEAT = 0x400,
	TILES_BOSS = 0x400,
	TILES_GIANT_RING = 0x400,
	TILES_BUZZ_BOMBER = 0x444,
	TILES_RING_FLASH = 0x462,
	TILES_BOSS_WEAPONS = 0x46C,
	TILES_CHOPPER = 0x47B,
	TILES_NEWTRON = 0x49B,
	TILES_CAPSULE = 0x49D,
	TILES_HIDDEN_POINTS = 0x4B6,
	TILES_SPINNER = 0x4DF,
	TILES_MOTOBUG = 0x4F0,
	TILES_BREAKABLE_WALL = 0x50F,
	TILES_SPIKES = 0x51B,
	TILES_FLAT_SPRING = 0x523,
	TILES_SIDE_SPRING = 0x533,
	TILES_SHIELD = 0x541,
	TILES_STARS = 0x55C,
	TILES_GAME_OVER = 0x55E,
	TILES_BONUSES = 0x570,
	TILES_CARDS = 0x580,
	TILES_FIRST_ANIMAL = 0x580,
	TILES_SECOND_ANIMAL = 0x592,
	TILES_EXPLOSION = 0x5A0,
	TILES_MONITOR = 0x680,
	TILES_SIGNPOST = 0x680,
	TILES_HUD = 0x6CA,
	TILES_SONIC = 0x780,
	TILES_POINTS = 0x797,
	TILES_LAMPPOST = 0x7A0,
	TILES_RING = 0x7B2,
	TILES_LIVES = 0x7D4,
};

/* The same for the screens. Their tilemaps lie in tile slots too. */
enum {
	TILES_TEAM = 0x0A6,
	TILES_EMBLEM = 0x200,
	TILES_TITLE_SONIC = 0x300,
	TILES_EMERALDS = 0x3C5,
	TILES_CONTINUE = 0x500,
	TILES_TRADEMARK = 0x510,
	TILES_SMALL_SONIC = 0x551,
	TILES_CREDITS = 0x5A0,
	TILES_FRONT_PLANE = 0x600,
	TILES_SELECT_FONT = 0x680,
	TILES_SECONDS = 0x6FC,
	TILES_BACK_PLANE = 0x700,
	S1_PLANE_TILES = 128,
};

enum { S1_GIANT_RING_TILES = 98 };

void s1_load_tiles(struct game_state *g, unsigned slot, unsigned first, unsigned count);
void s1_clear_tiles(struct game_state *g, unsigned slot, unsigned count);
/* Loads one of the frames of `tiles` each that uncompressed art holds. */
void s1_load_art_frame(struct game_state *g, const struct game_data *d, enum s1_asset art, unsigned slot,
                       unsigned tiles, unsigned frame);
/* The tiles of one of his frames. Those that it does not need stay as they are. */
void s1_load_sonic(struct game_state *g, const struct game_data *d, unsigned frame);
void s1_load_cue(struct game_state *g, const struct game_data *d, enum s1_cue_name cue);

/* Filling the queue ends the run. */
void s1_queue_art(struct game_state *g, const struct game_data *d, enum s1_cue_name cue);
void s1_clear_art_queue(struct game_state *g);
/* During a vertical blank. */
void s1_decompress_art(struct game_state *g, unsigned tiles);

/* After a frame's work. Until this, the next piece of art waits. */
static inline void s1_begin_next_art(struct game_state *g)
{
	g->art_queue.begun = g->art_queue.count > 0;
}

#endif
