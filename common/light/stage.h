/* The inside of the lighting: what the files of this folder work out in turn for one picture. */
#ifndef LIGHT_STAGE_H
#define LIGHT_STAGE_H

#include "base/fixed.h"
#include "game/layers.h"
#include "light/colour.h"
#include "light/light.h"

/* The sun or the moon. Its place is in widths of the picture, and in heights of the sky from the top. */
struct light_orb {
	float x, y;
	float sun, moon; /* how clearly each shows */
};

/* The light of one moment. */
struct light_mood {
	rgb zenith, middle, horizon; /* the sky */
	rgb cloud_lit, cloud_shade;
	rgb ambient, direct; /* what falls on everything, and what comes from the orb */
	rgb halo;            /* round the orb, and in its shafts */
	struct light_orb orb;
	float stars, cloud_cover;
	float dark;    /* 0 by day and 1 at night, when what glows lights the rest */
	float pale;    /* how much colour the ambient light takes out */
	float haze;    /* of the background */
	float mist;    /* in front of everything */
	float wet;     /* every surface shines */
	float frost;   /* snow lies */
	float flash;   /* of lightning */
	uint32_t bolt; /* tells one stroke from another */
};

enum light_material { MATERIAL_ROCK, MATERIAL_FOLIAGE, MATERIAL_WATER, MATERIAL_METAL, MATERIAL_FIRE };

/* What a colour tells of a surface. */
struct light_paint {
	uint8_t luma, material;
};

enum {
	LIGHT_COLOURS = 1 << 15,
	LIGHT_CELL = 4,    /* pixels to a side of a cell of the grids */
	LIGHT_MARGIN = 16, /* round each plane */
	LIGHT_FULL_COVER = 25,
	LIGHT_NOISE_SIDE = 256,
	LIGHT_SKY_SHADES = 4,
	LIGHT_FULL_SKY = UINT8_MAX,
};

/* The colours of the bare sky on one row of the art. */
struct light_shades {
	int count;
	uint32_t colours[LIGHT_SKY_SHADES];
};

/* What a line of the picture has for a background. */
struct light_line {
	bool outdoors, has_sky, is_clear, is_lake;
	uint8_t sky_share; /* of a pixel of bare sky, up to LIGHT_FULL_SKY */
	struct light_shades shades;
};

struct light {
	const struct game_drawing *drawing;
	struct light_paint paints[LIGHT_COLOURS];
	uint8_t noise[LIGHT_NOISE_SIDE][LIGHT_NOISE_SIDE];

	/* Of the picture being lit. */
	struct game_picture *picture;
	struct game_layers layers;
	struct light_choice choice;
	uint32_t frame;
	struct light_mood mood;
	struct light_line *lines;
	float shelter;    /* 0 out of doors, 1 indoors */
	int clear_luma;   /* of the bare sky behind the art's clouds */
	int sky_height;   /* in lines */
	int orb_x, orb_y; /* in the picture */

	/* Planes have a byte for each pixel, with rows `stride` apart. A cover is how much of the square
	 * round a pixel is filled, up to LIGHT_FULL_COVER. */
	ptrdiff_t stride;
	uint8_t *planes, *luma, *material, *sky, *solid_cover, *sprite_cover, *spare;

	/* Grids have a colour for each cell, with rows `columns` apart. */
	int columns, rows;
	rgb *grids;
	rgb *lamps; /* the light that falls from what glows; the spare channel is how open the place is */
	rgb *air;   /* the light that is added over all; the spare channel is the mist */
	rgb *spare_grid;
	rgb *sky_line, *lamp_line, *air_line;
};

static inline unsigned light_colour_number(uint32_t pixel)
{
	return (pixel >> 3 & 0x1F) | (pixel >> 6 & 0x3E0) | (pixel >> 9 & 0x7C00);
}

static inline int light_luma(uint32_t pixel)
{
	return (int)((pixel & 0xFF) * 77 + (pixel >> 8 & 0xFF) * 141 + (pixel >> 16 & 0xFF) * 38) >> 8;
}

/* From 0 to 1. It repeats. */
static inline float light_noise(const struct light *l, unsigned x, unsigned y)
{
	return (float)l->noise[y % LIGHT_NOISE_SIDE][x % LIGHT_NOISE_SIDE] * (1.0F / UINT8_MAX);
}

/* In the order of their calls for a picture. */
void light_find_sky(struct light *l);    /* skyline.c */
void light_set_mood(struct light *l);    /* mood.c */
void light_survey(struct light *l);      /* surface.c */
void light_fill_grids(struct light *l);  /* glow.c */
void light_shade(struct light *l);       /* shade.c */
void light_add_weather(struct light *l); /* weather.c */

/* skyline.c. How much of a pixel of the background gives way to our sky, up to LIGHT_FULL_SKY. */
uint8_t light_sky_share(const struct light *l, const struct light_line *line, uint32_t colour);

/* surface.c */
void light_list_paints(struct light_paint paints[LIGHT_COLOURS]);

/* sky.c. The last fills `sky_line`. */
void light_make_noise(uint8_t noise[LIGHT_NOISE_SIDE][LIGHT_NOISE_SIDE]);
rgb light_sky_colour(const struct light *l, int y);
void light_paint_sky(struct light *l, int y);

#endif
