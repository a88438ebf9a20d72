/* The console's picture, for a view of any size, with the colours of mGBA 0.10's software renderer.
 * It has tiled backgrounds and sprites of 16 colours, and affine backgrounds of 256; no bitmap or mosaic. */
#ifndef GBA_VIDEO_COMPOSITOR_H
#define GBA_VIDEO_COMPOSITOR_H

#include <stddef.h>

#include "gba/video/effects.h"

enum {
	GBA_BACKGROUNDS = 4,
	GBA_TILE_SLOTS = 1024,
	GBA_TILE_BYTES = 32,
	GBA_COLOURS = 256,
	GBA_MAX_MAP_SIDE = 64,  /* tiles */
	GBA_LINE_CYCLES = 1210, /* what the console can spend on one line's sprites */
};

/* Slot n holds the GBA_TILE_BYTES at `bytes + offsets[n]`. An offset of 0 is a clear tile.
 * The offsets may change from one picture to the next, but not the bytes. */
struct gba_tiles {
	const uint8_t *bytes;
	const uint32_t *offsets; /* GBA_TILE_SLOTS of them */
};

/* The pixel of the map that a line of the view starts with. */
struct gba_scroll {
	int16_t x, y;
	bool mirrored; /* past its sides the map is reflected, not repeated */
	bool hidden;   /* the layer is off on this line */
};

/* A square picture of 256 colours, turned and scaled. It is clear outside its square. */
struct gba_affine {
	const uint8_t *pixels; /* row by row; 0 is clear */
	int side;
	int16_t matrix[4]; /* 8.8, from the view to the picture */
	int32_t x, y;      /* 24.8: the point of the picture at the view's top left */
};

/* With neither `map` nor `affine` the layer is off. */
struct gba_background {
	const uint16_t *map; /* the console's screen entries, row by row */
	int columns, rows;
	struct gba_tiles tiles;
	const struct gba_scroll *lines; /* one for each line of the view */
	uint8_t priority;
	const struct gba_affine *affine; /* in place of all above but the priority */
};

enum gba_sprite_mode { GBA_SPRITE_SOLID, GBA_SPRITE_TRANSLUCENT, GBA_SPRITE_WINDOW };

enum { GBA_OAM_LINES = 256 }; /* OAM keeps 8 bits of a sprite's y */

struct gba_sprite {
	int16_t x, y;          /* the top left of its box, which is twice its size with `doubled` */
	uint8_t width, height; /* 8, 16, 32 or 64 */
	uint16_t tile;         /* the first of its tiles, which follow row by row */
	uint8_t palette, priority, mode;
	bool flip_x, flip_y;  /* not with `affine` */
	bool affine, doubled; /* `doubled` only with `affine` */
	bool wrapped;         /* `y` is GBA_OAM_LINES less than OAM has it, and it is drawn at both */
	bool deep;            /* 256 colours, in two slots for each tile */
	int16_t matrix[4];    /* 8.8, from the view to the sprite */
};

/* Other colours for the lower part of the picture, as under water. */
struct gba_split {
	int line;                                            /* the first that has them */
	const uint16_t *background_colours, *sprite_colours; /* NULL for no split */
};

/* Each gives the same picture. The slower ones are there to test the faster ones. */
enum gba_method { GBA_FASTEST, GBA_SIXTEEN_AT_A_TIME, GBA_PIXEL_BY_PIXEL };

struct gba_scene {
	const uint16_t *background_colours, *sprite_colours; /* GBA_COLOURS each, of 5 bits a channel */
	struct gba_background backgrounds[GBA_BACKGROUNDS];
	struct gba_tiles sprite_tiles;
	const struct gba_sprite *sprites; /* the first is in front */
	size_t sprite_count;
	int line_cycles; /* GBA_LINE_CYCLES, or 0 for no limit */
	struct gba_effects effects;
	const struct gba_effects *line_effects; /* if not NULL, one for each line in place of `effects` */
	struct gba_split split;
	enum gba_method method;
};

/* Working memory for views of one size. No picture depends on those before it. */
struct gba_compositor;
struct gba_compositor *gba_compositor_new(int width, int height);
void gba_compositor_free(struct gba_compositor *compositor);

/* Fills width * height pixels, rows from the top. In memory each is red, green, blue and 255. */
void gba_compose(struct gba_compositor *compositor, const struct gba_scene *scene, uint32_t *pixels);

/* The size of a sprite from the shape and size fields of its attributes. */
void gba_sprite_size(unsigned shape, unsigned size, uint8_t *width, uint8_t *height);

#endif
