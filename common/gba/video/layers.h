/* The compositor's working memory: backgrounds and sprites as a byte a pixel, before they are stacked. */
#ifndef GBA_VIDEO_LAYERS_H
#define GBA_VIDEO_LAYERS_H

#include "gba/video/lanes.h"

enum gba_cover { COVER_SOME = 1, COVER_NOT_ALL = 2 }; /* has solid pixels; has clear ones */

/* A background's map, unpacked. It lasts from one picture to the next, and only the cells that have changed
 * are unpacked again. Each row is there twice, side by side, so that few lines have to wrap. */
struct gba_canvas {
	const uint8_t *bytes; /* that the tiles came from */
	int columns;
	int row, cover;   /* the row that was last brought up to date, or -1; enum gba_cover of its cells */
	uint8_t *wrapped; /* a line that wraps all the same is put together here */
	uint32_t offsets[GBA_TILE_SLOTS]; /* as the last picture had them */
	struct gba_canvas_row {
		bool current; /* its cells were made from `offsets` and `entries` */
		uint8_t cover;
		uint16_t entries[GBA_MAX_MAP_SIDE];
	} rows[GBA_MAX_MAP_SIDE];
	uint64_t made_from[GBA_MAX_MAP_SIDE][GBA_MAX_MAP_SIDE]; /* offset and screen entry; 0 if not made */
	uint8_t covers[GBA_MAX_MAP_SIDE][GBA_MAX_MAP_SIDE];
	uint8_t pixels[GBA_MAX_MAP_SIDE * TILE_SIDE * 2 * GBA_MAX_MAP_SIDE * TILE_SIDE + LANES];
};

/* Once for each picture, before its lines are asked for. */
void gba_background_begin(const struct gba_background *background, struct gba_canvas *canvas);

/* The palette indices of line `y`, readable LANES past its end, or NULL if it is hidden. It sets
 * `canvas->cover`. */
const uint8_t *gba_background_line(const struct gba_background *background, struct gba_canvas *canvas, int y,
                                   int width);

/* Part of a line that is `width` long. */
struct gba_stretch {
	int from, to, width;
};

/* `line` as mGBA draws it if a stretch is a span of its own; see docs/picture.md. */
const uint8_t *gba_background_slip(const struct gba_background *background, struct gba_canvas *canvas,
                                   const uint8_t *line, int y, struct gba_stretch stretch);

/* What is known of each pixel of the sprite layer beside its colour. A sprite's clear pixels hand their
 * priority and translucency to a sprite behind them, as in mGBA, so the colour's own mode is kept apart. */
enum {
	MARK_TRANSLUCENT_COLOUR = 1,
	MARK_TRANSLUCENT = 2,
	MARK_WINDOW = 4,
	MARK_RANK_SHIFT = 4, /* 4 - priority, or 0 where there is no sprite */
	MARK_RANK = 7 << MARK_RANK_SHIFT,
};

static inline uint8_t mark_of_priority(int priority)
{
	return (uint8_t)((4 - priority) << MARK_RANK_SHIFT);
}

struct gba_sprite_line {
	uint8_t *colours, *marks; /* with SPRITE_MARGIN to spare on each side */
	int cycles;
	bool has_window;
};
enum { SPRITE_MARGIN = 128 + LANES };

/* `lines` must be clear, or as the last call left them. */
void gba_paint_sprites(const struct gba_scene *scene, struct gba_sprite_line *lines, int width, int height);

#endif
