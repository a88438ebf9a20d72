/* What the picture remembers. Tasks write it and drawing only reads it, so any snapshot can be drawn. */
#ifndef ADVANCE_STATE_VIDEO_H
#define ADVANCE_STATE_VIDEO_H

#include "advance/state/spotlights.h"
#include "advance/state/sprite.h"
#include "gba/video/effects.h"

enum {
	ADV_TILE_SLOTS = 1024, /* of 32 bytes */
	ADV_NO_TILES = 0xFFFF, /* what a full allocator gives */
	ADV_TILE_GROUPS = 156, /* the allocator hands out groups of four slots */
	ADV_MAX_COPIES = 32,
	ADV_POOL_RECORDS = 16,
	ADV_MATRICES = 32,
	ADV_MAX_SHOWN = 224, /* the console shows 128 pieces; the rest is room for what lies off the screen */
};

enum adv_shown_type {
	ADV_SHOWN_FRAME, /* a frame of an animation */
	ADV_SHOWN_RINGS, /* that frame at every ring not yet taken; x and y are the camera's */
	ADV_SHOWN_PIECE, /* one of the console's sprites, from its top left corner; `frame` is its ADV_FORM */
	ADV_SHOWN_TEXT,  /* see adv_show_text */
	ADV_SHOWN_HUD,   /* `hud`, with the face in `palette` */
};

/* A piece's shape (square, wide, tall) and size, as in OAM: ADV_FORM(0, 0) is 8 x 8. */
#define ADV_FORM(shape, size) ((uint8_t)((shape)*4 + (size)))

/* Where a sprite goes in a view that is larger than the console's screen. */
enum adv_pin {
	ADV_PIN_WORLD,
	ADV_PIN_TOP_LEFT,
	ADV_PIN_BOTTOM_LEFT,
	ADV_PIN_BOTTOM_RIGHT,
	ADV_PIN_MIDDLE,
	ADV_PIN_PASSING,       /* in the middle, but it comes and goes by the view's sides */
	ADV_PIN_DOWN_THE_LEFT, /* a text that repeats to the bottom */
	ADV_PIN_BANNER,        /* a text that comes from the right and is drawn out to that side */
	ADV_PIN_ACROSS,        /* the same from the left, at a height that is kept from the middle */
};

enum adv_font_name {
	ADV_FONT_DIGITS,
	ADV_FONT_FACE,
	ADV_FONT_RING_COUNTER,
	ADV_FONT_WORDS,
	ADV_FONT_LABELS,
	ADV_FONT_OK,
	ADV_FONT_ZIGZAG,
	ADV_FONT_NAME,
	ADV_FONT_BAND,
	ADV_FONT_JAPANESE,
	ADV_FONT_ACT,
	ADV_FONT_ACROSS,
	ADV_FONTS
};

enum { ADV_FIRST_GLYPH = ' ' }; /* the byte of a text that stands for glyph 0 */

struct adv_font {
	uint16_t tile;
	uint8_t glyph_tiles;
	uint8_t form;    /* ADV_FORM */
	uint8_t advance; /* pixels */
	uint8_t cycle;   /* after how many glyphs a banner in this font repeats */
};

struct adv_hud {
	uint32_t score, clock;
	uint16_t rings;
	uint8_t lives;
	uint8_t flash; /* of the zero of an empty ring count, 0 to 31 */
	bool no_lives; /* in time attack */
	bool red;      /* the clock's digits */
};

/* Where a background stands. */
struct adv_scroll {
	int16_t x, y;          /* the pixel of its map at the screen's top left */
	uint8_t columns, rows; /* of its map, in tiles, up to 64; it repeats beyond them */
	uint8_t first_row;     /* of the tilemap, at which the map starts */
	uint8_t priority;
	bool on;
	bool mirrored; /* a wider view reflects the map past its sides */
	bool endless;  /* a taller view goes on round the map, and does not repeat its first and last lines */
};

/* A picture of 256 colours that is turned and scaled, in place of the planes' front one. */
struct adv_turned {
	uint16_t picture; /* 0 for none; the act's paint_turned knows what other values mean */
	uint8_t priority;
	int16_t matrix[4]; /* 8.8, from the screen to the picture */
	int32_t x, y;      /* 24.8: the point of the picture at the screen's top left */
};

/* Tiles that take turns. */
struct adv_tile_cycle {
	uint8_t frame; /* that is shown */
	uint8_t turn, wait;
	bool queued; /* the copy of `turn` waits for the end of the frame */
};

/* The back plane below a line of the act has fallen by `gap` pixels. */
struct adv_tear {
	bool on;
	int16_t seam, gap;
};

/* Where Egg Rocket's sky is on its way up. */
struct adv_rocket_sky {
	bool rushing, bound_for_space;
	bool has_planet, planet_drifts; /* in this frame */
};

/* The planes and the backgrounds, as the camera's last update left them. */
struct adv_scenery {
	int16_t x, y;
	int16_t loop_x;
	int16_t roll_x;          /* how far the planes have rolled under the act */
	int8_t quake_x, quake_y; /* the part of x and y that is the camera's shaking */
	uint16_t ticks;
	uint8_t level;
	struct adv_tile_cycle plane_tiles, veil_tiles;
	struct adv_scroll sky;  /* the background, which is the console's BG3 */
	struct adv_scroll veil; /* a second one such as snow or clouds, which is BG0 */
	struct adv_turned turned;
	struct adv_tear tear;
	struct adv_rocket_sky rocket;
	bool held;        /* a screen needs the effects, so Egg Rocket's sky stands still */
	bool paused;      /* the buffers of scrolling by line are not being swapped */
	bool just_loaded; /* the camera has not yet scrolled anything */
	bool stalls;      /* the background's lines stop getting their own scroll, early in the picture */
};

/* Pixels of the act; the right and bottom edges are outside it. */
struct adv_area {
	int16_t left, top, right, bottom;
};

/* Tiles on their way from the ROM to the tile slots. */
struct adv_copy {
	uint32_t rom_offset;
	uint16_t first, count;
};

/* The copies that wait for the end of the frame. See adv_tiles_load_pooled. */
struct adv_copies {
	uint8_t count;
	uint8_t next_record;
	uint8_t queued_at[ADV_POOL_RECORDS]; /* for each record, 1 + its place in the queue, or 0 */
	struct adv_copy queue[ADV_MAX_COPIES];
};

/* Colours that a stray write has left in the original's copy of the first sprite palette. They reach the
 * screen at the end of the next frame that loads any sprite colours. */
enum { ADV_STRAY_COLOURS = 4 };
struct adv_stray_colours {
	uint16_t colour[ADV_STRAY_COLOURS];
	uint8_t waiting; /* a bit each */
	bool due;
};

struct adv_video {
	uint16_t bg_colours[256], sprite_colours[256];
	uint32_t tiles[ADV_TILE_SLOTS];  /* the ROM offset of each slot's 32 bytes, 0 if never loaded */
	uint8_t groups[ADV_TILE_GROUPS]; /* at the first group of an allocation, its length */
	struct adv_copies copies;
	struct adv_stray_colours strays;
	int16_t matrix[ADV_MATRICES][4];
	uint32_t matrices_set; /* a bit each; the original fills the others with 0x200 */
	uint8_t line_list;     /* which of the original's two lists of values by line this frame fills */
	uint8_t next_matrix;   /* for sprites that take one anew each frame */
	struct gba_effects effects;
	struct adv_scenery scenery;
	struct adv_spotlights spotlights;
	/* While the camera's bounds creep toward new ones, those; else all 0. A larger view ends at them. */
	struct adv_area coming_bounds;
	struct adv_font fonts[ADV_FONTS];
	struct adv_hud hud;
	uint16_t shown_count;
	uint16_t held_count; /* while paused: the first entries, kept from the last frame of play */
	struct adv_look shown[ADV_MAX_SHOWN]; /* in the order asked for, on the screen or not */
};

#endif
