/* The compositor's working memory: backgrounds and sprites as a byte a pixel, before they are stacked. */
#ifndef GBA_VIDEO_LAYERS_H
#define GBA_VIDEO_LAYERS_H

#include "gba/video/lanes.h"

/* One row of a background's tiles, unpacked. */
struct gba_band {
	int row; /* of the map, or -1 */
	uint8_t pixels[TILE_SIDE][GBA_MAX_MAP_COLUMNS * TILE_SIDE + LANES];
	uint8_t *wrapped; /* a line that runs past the map's side is put together here */
};

/* The palette indices of line `y`, readable to the next multiple of LANES. */
const uint8_t *gba_background_line(const struct gba_background *background, struct gba_band *band, int y,
                                   int width);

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
	uint8_t priorities; /* bit n: a sprite of priority n crosses the line */
	uint8_t all_marks;  /* MARK_TRANSLUCENT and MARK_WINDOW, if any pixel may have them */
};
enum { SPRITE_MARGIN = 128 + LANES };

/* `lines` must be clear, or as the last call left them. */
void gba_paint_sprites(const struct gba_scene *scene, struct gba_sprite_line *lines, int width, int height);

#endif
