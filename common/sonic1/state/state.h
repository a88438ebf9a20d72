/* All that changes in a run of Sonic 1: plain bytes, with no pointers. */
#ifndef SONIC1_STATE_STATE_H
#define SONIC1_STATE_STATE_H

#include "game/rules.h"
#include "md/console.h"
#include "sonic1/state/data.h"
#include "sonic1/state/object.h"
#include "sonic1/state/screens.h"

/* The original's game mode byte. */
enum s1_mode {
	MODE_SEGA = 0x00,
	MODE_TITLE = 0x04,
	MODE_DEMO = 0x08,
	MODE_ACT = 0x0C,
	MODE_SPECIAL = 0x10,
	MODE_CONTINUE = 0x14,
	MODE_ENDING = 0x18,
	MODE_CREDITS = 0x1C,
	MODE_LOADING = 0x80
};

/* The end of a run that fills the graphics queue. */
#define S1_END_ART_QUEUE GAME_END_SCREEN

/* Where the game is waiting for the next frame. */
enum s1_scene {
#define SCENE(name, blank, function) SCENE_##name,
#include "sonic1/state/scenes.def"
#undef SCENE
};

struct s1_pad {
	uint8_t held, pressed;
};

struct s1_clock {
	uint8_t minutes, seconds, frames;
};

/* Edges of a plane at which new blocks come into view. */
enum { EDGE_TOP = 1, EDGE_BOTTOM = 2, EDGE_LEFT = 4, EDGE_RIGHT = 8 };

/* A view onto a plane that moves as one: the foreground, or a band of the background. */
struct s1_scroll {
	int16_t x, y;
	uint16_t x_fraction, y_fraction;
	uint8_t x_half, y_half; /* bit 4 of the place at which the next blocks are due */
	uint8_t edges;
};

/* The first band's y is that of the whole background. */
enum s1_band { BAND_FIRST, BAND_SECOND, BAND_THIRD, S1_BANDS };

struct s1_camera {
	struct s1_scroll view, bands[S1_BANDS];
	struct s1_bounds bounds;
	int16_t bottom_goal;
	int16_t look;             /* how far below the screen's top Sonic is kept */
	int16_t moved_x, moved_y; /* in the last frame; 256 to a pixel */
	bool bottom_moving, frozen;
	uint8_t event; /* the zone's progress towards its boss */
	uint16_t age;  /* frames for which it has followed, which move clouds and ripples */
};

/* The motions that objects share. Most are named by how many pixels they span. */
enum s1_swing {
	SWING_32,
	SWING_48,
	SWING_64,
	SWING_96,
	SWING_64_QUICK,
	SWING_16,
	SWING_128,
	SWING_128_SLOW,
	SWING_CIRCLE_X,
	SWING_CIRCLE_Y,
	SWING_SQUARES, /* four, for squares of growing size */
	S1_SWINGS = SWING_SQUARES + 4
};

struct s1_oscillator {
	uint16_t value;
	int16_t speed;
	bool falling;
};

struct s1_cycle {
	int8_t timer;
	uint8_t frame;
};

enum s1_boss_state { BOSS_UNBEATEN, BOSS_BEATEN, BOSS_CAPSULE_OPEN };

/* Which speeds Sonic has. The last change counts, so water ends the speed shoes. */
enum s1_pace { PACE_USUAL, PACE_FAST, PACE_WET };

/* What an object that holds Sonic takes from him. */
enum { HOLD_NO_MOVES = 1, HOLD_NO_TOUCH = 0x80 };

struct s1_water {
	int16_t surface;     /* `level`, with the waves */
	int16_t level, goal; /* the level moves towards the goal */
	uint8_t event;
	uint8_t last_dry_line; /* of the screen */
	bool covers_screen;
};

enum { S1_SWITCHES = 16, S1_TILE_CYCLES = 4, S1_LIGHTS = 24, S1_FULL_AIR = 30 };

/* What each life starts afresh. */
struct s1_stage {
	struct s1_camera camera;
	struct s1_oscillator swings[S1_SWINGS];
	struct s1_cycle log_spin, ring_spin, colours, tiles[S1_TILE_CYCLES], lights[S1_LIGHTS];
	uint8_t switches[S1_SWITCHES];
	uint8_t lost_ring_timer;
	uint16_t lost_ring_spin;
	uint8_t sensor_angles[2];
	uint8_t trail_head;
	uint8_t boss;   /* enum s1_boss_state */
	uint8_t pace;   /* enum s1_pace */
	uint8_t hold;   /* HOLD_NO_MOVES and HOLD_NO_TOUCH */
	uint8_t layout; /* 0 for the act's own, or 1 more than an index of its other terrains */
	bool arena_locked, input_locked, in_giant_ring, cleared;
	bool in_current, current_blocked, on_slide;
	bool belts_reversed, bridge_moved, floodgate_placed;
	uint8_t belts_placed;            /* a bit for each loop of platforms that exists */
	int16_t crusher_y;               /* of the last crusher that ran; negative while it bears a block */
	uint16_t chain;                  /* badniks since Sonic last landed */
	uint16_t time_bonus, ring_bonus; /* tens of points */
	bool bonuses_changed;
	uint8_t giant_ring_tiles; /* still to be loaded */
	uint8_t sonic_frame;      /* whose tiles are due */
	uint8_t ending_step;      /* of Sonic's run through the ending */
};

struct s1_checkpoint {
	uint8_t number, event;
	int16_t x, y, bottom, band_x[S1_BANDS], background_y;
	struct s1_water water;
	struct s1_clock clock;
};

/* An object as it was shown. */
struct s1_sprite {
	int16_t x, y; /* from the screen's top left corner */
	uint16_t tile, mapping;
	uint8_t frame, piece, render, spare;
};

enum {
	S1_TILE_SLOTS = 2048,
	S1_PLANE_ROWS = 16,
	S1_PLANE_COLUMNS = 32,
	S1_CLEARED_CELL = 0xFFFF,
	S1_DEPTHS = 8,
	S1_DEPTH_ROOM = 63,
	S1_MAX_SPRITES = 160,
	S1_TRAIL_LENGTH = 64,
};

/* The places from which the screen was last scrolled. */
struct s1_parallax {
	int16_t x, y, background_y, band_x[S1_BANDS], water_y;
	uint16_t age;
	uint8_t zone, act; /* whose background that was done for */
	bool front_held;   /* the foreground is shown from its left end */
};

/* What fills the two planes. */
enum s1_picture {
	PICTURE_ACT,   /* blocks */
	PICTURE_STILL, /* tilemaps */
	PICTURE_TITLE, /* a tilemap before blocks */
	PICTURE_SELECT,
	PICTURE_MAZE,
};

/* The picture's memory, as references to the loaded data. */
struct s1_video {
	uint16_t colours[64], water_colours[64];
	uint16_t goal_colours[64];     /* of a fade in */
	uint8_t picture;               /* enum s1_picture */
	uint8_t backdrop;              /* a colour */
	uint16_t tiles[S1_TILE_SLOTS]; /* each a tile of the bank */
	uint16_t planes[2][S1_PLANE_ROWS]
		       [S1_PLANE_COLUMNS]; /* the foreground's cells, then the background's */
	struct s1_parallax parallax;
	uint8_t sonic_frame; /* whose tiles are loaded */
	uint8_t sprite_count;
	struct s1_sprite sprites[S1_MAX_SPRITES];
};

struct s1_art_queue {
	struct s1_art art[S1_CUE_LENGTH];
	uint8_t count;
	bool begun; /* the first is being decompressed */
};

enum { HUD_SCORE = 1, HUD_RINGS = 2, HUD_NO_RINGS = 4, HUD_LIVES = 8 };

struct s1_gap {
	uint16_t kind; /* an object's number, or 256 more than a table's */
	int16_t x, y;
};

struct game_state {
	uint8_t mode, scene, scene_frames, end;
	uint8_t paused_scene;
	bool paused;
	bool through;       /* the run goes on at the Sega screen */
	uint16_t countdown; /* frames left of a screen or a demo */
	struct s1_cycle slow_fade;
	uint8_t zone, act, extras;
	uint8_t loaded_act; /* of the data's acts; `zone` and `act` move on while it is still on the screen */
	bool has_start;
	uint8_t start_act;
	int16_t start_x, start_y;
	struct s1_pad pad, input; /* the controller, and what Sonic takes from it */
	uint8_t keys;
	uint8_t sounds[2];    /* put in the driver's queue in this frame */
	uint8_t blank_effect; /* asked for during the vertical blank, so the driver takes it at once */
	uint32_t steps, vblanks, random;
	uint16_t lag, act_frames;

	uint32_t score; /* tens of points */
	uint16_t rings;
	uint8_t lives, continues;
	uint8_t ring_lives; /* a bit for each hundred rings that has paid a life */
	uint8_t hud_changes;
	struct s1_clock clock;
	bool clock_runs, time_over, restart, shielded, invincible, speed_shoes;
	uint8_t air; /* seconds */
	struct s1_water water;
	struct s1_checkpoint checkpoint;
	struct s1_emeralds emeralds;
	struct s1_menu menu;
	struct s1_demo demo;
	struct s1_stage stage;
	struct s1_art_queue art_queue;

	uint8_t needs;       /* a zone, or one of the screens that follow the zones */
	uint16_t next_asset; /* the first that has not been looked for since the act began */
	uint8_t gap_count, gaps_met[GAME_MAX_GAP_KINDS / 8];
	struct s1_gap gaps[GAME_MAX_GAPS];

	uint8_t slots_reached; /* no slot from this one on is in use */
	uint8_t queued_count[S1_DEPTHS], queued[S1_DEPTHS][S1_DEPTH_ROOM]; /* slots to be shown */
	int16_t trail[S1_TRAIL_LENGTH][2];
	struct classic_spawner spawner;
	struct s1_object objects[SLOT_COUNT];
	struct s1_video video;
	struct s1_maze maze;
};

#endif
