/* Gives each pixel its light. */
#include <math.h>
#include <stdlib.h>

#include "light/stage.h"

enum { SHADOW_LENGTH = 5, SNOW_DEPTH = 3 };

/* How a material takes the light. */
static const struct finish {
	float relief; /* how much its own light and dark are read as bumps */
	float shine;
	float through; /* the light that comes through its thin parts */
} finishes[] = {
	[MATERIAL_ROCK] = { 1.1F, 0, 0 },        [MATERIAL_FOLIAGE] = { 0.7F, 0, 0.7F },
	[MATERIAL_WATER] = { 0.4F, 0.5F, 0.4F }, [MATERIAL_METAL] = { 0.8F, 0.6F, 0 },
	[MATERIAL_FIRE] = { 0.9F, 0, 0 },
};

/* What stays the same along a line. */
struct brush {
	struct light_mood mood;
	const struct light_line *line;
	int y;
	ptrdiff_t stride, shadow; /* the second leads to the pixel that casts a shadow on this one */
	float toward_x, toward_y; /* the orb */
	const uint8_t *luma, *material, *sky, *solid, *sprite;
	rgb far_light, haze, mirrored, snow, mist;
	float haze_share, lamp_share;
	float path_slope; /* how fast the orb's path on water dims to its sides */
	bool has_lava, wet;
};

/* How far the surface of a plane of heights is turned to the light. */
static inline float facing(const struct brush *b, const uint8_t *height)
{
	return (float)(height[-1] - height[1]) * b->toward_x +
	       (float)(height[-b->stride] - height[b->stride]) * b->toward_y;
}

static inline rgb paled(const struct brush *b, rgb colour, int x, float share)
{
	return rgb_mix(colour, rgb_grey((float)b->luma[x] * (1.0F / UINT8_MAX)), share);
}

/* Short streaks that come and go, most of all in the orb's path. */
static inline rgb glint(const struct light *l, const struct brush *b, int x, int place_x, int place_y)
{
	float path = 1 - (float)abs(x - l->orb_x) * b->path_slope;
	path = path > 0 ? path : 0;
	uint32_t spot = light_hash(place_x >> 2, place_y, 3), age = (l->frame + spot) % 128;
	int life = max32(16 - abs((int)age - 16), 0) * ((int)(spot >> 16 & 0xFF) < (int)(10 + 245 * path));
	return b->mood.halo * ((float)life * 0.15F + path * path * (float)b->luma[x] * (0.9F / UINT8_MAX));
}

static inline rgb shade_background(const struct light *l, const struct brush *b, rgb colour, rgb lamp, int x)
{
	unsigned sky = b->sky[x];
	float luma = (float)b->luma[x] * (1.0F / UINT8_MAX);
	if (b->line->is_clear && b->line->sky_share == LIGHT_FULL_SKY)
		return rgb_mix(b->mood.cloud_lit, l->sky_line[x], (float)sky * (1.0F / LIGHT_FULL_SKY));
	rgb lit = paled(b, colour, x, b->mood.pale) * b->far_light + colour * lamp * 0.3F;
	if (b->line->is_lake && colour[2] >= colour[1] - 0.05F)
		lit = rgb_mix(lit, b->mirrored * (0.45F + 0.8F * luma), 0.55F) + glint(l, b, x, x, b->y);
	lit = rgb_mix(lit, b->haze, b->haze_share);
	if (b->has_lava && b->material[x] == MATERIAL_FIRE)
		return colour;
	if (b->lamp_share > 0 && b->material[x] != MATERIAL_FOLIAGE)
		lit = rgb_mix(lit, colour, b->lamp_share * light_ramp(luma, 0.3F, 0.6F));
	return sky ? rgb_mix(lit, l->sky_line[x], (float)sky * (1.0F / LIGHT_FULL_SKY)) : lit;
}

/* Snow lies where the terrain has open air just above it, and dusts what is green. */
static inline float snow_share(const struct brush *b, int x)
{
	int above = b->solid[x - SNOW_DEPTH * b->stride], below = b->solid[x + b->stride];
	float share = light_ramp((float)(below - above), 3, 11);
	if (b->material[x] == MATERIAL_FOLIAGE)
		share = light_clamp(share + (float)b->luma[x] * (1.1F / UINT8_MAX), 0, 1);
	return share * b->mood.frost;
}

static inline rgb shade_terrain(const struct light *l, const struct brush *b, rgb colour, rgb lamp, int x)
{
	unsigned material = b->material[x];
	if (b->has_lava && material == MATERIAL_FIRE)
		return colour;
	const struct finish *finish = &finishes[material];
	float rim = facing(b, b->solid + x) * 0.085F,
	      bump = facing(b, b->luma + x) * (finish->relief / UINT8_MAX);
	float open = lamp[3], thin = (float)(LIGHT_FULL_COVER - b->solid[x]) * (1.0F / LIGHT_FULL_COVER);
	float shadow = (float)b->sprite[x + b->shadow] * (1.0F / LIGHT_FULL_COVER);
	float direct = light_clamp(0.42F + 0.5F * open + rim + bump + thin * finish->through, 0, 1.6F) *
	               (1 - shadow);
	rgb base = paled(b, colour, x, b->mood.pale);
	if (b->mood.frost > 0 && b->line->outdoors) {
		float share = snow_share(b, x);
		base = rgb_mix(base, b->snow, share);
		colour = rgb_mix(colour, b->snow * 0.6F, share);
	}
	rgb lit = base * (b->mood.ambient * (1 - 0.16F * shadow) + b->mood.direct * direct) +
	          colour * lamp * (1 - 0.4F * colour);
	float shine = light_clamp(rim + bump - 0.2F, 0, 1) * (0.2F + finish->shine + (b->wet ? 0.7F : 0));
	lit += (b->mood.direct + lamp * 0.6F) * shine;
	if (material == MATERIAL_WATER && b->luma[x] > 150)
		lit += glint(l, b, x, (x + l->picture->left) * 2, b->y + l->picture->top) * 0.4F;
	return lit;
}

/* Sprites keep more of their colour and brightness, so that play is as easy to read as by day. */
static inline rgb shade_sprite(const struct brush *b, rgb colour, rgb lamp, int x)
{
	float rim = facing(b, b->sprite + x) * 0.07F, shine = 0.3F + finishes[b->material[x]].shine * 0.4F;
	rgb light = rgb_mix(b->mood.ambient, rgb_grey(0.86F), 0.3F) +
	            b->mood.direct * light_clamp(0.5F + rim, 0, 1.2F);
	return colour * (light + lamp * 0.5F) + b->mood.direct * (light_clamp(rim - 0.2F, 0, 1) * shine);
}

/* The cells' values on line `y`, with one more at the left. A cell's value is at its middle. */
static void cut_grid(const struct light *l, rgb *line, const rgb *grid, int y)
{
	int from = y + LIGHT_CELL / 2;
	const rgb *upper = grid + (ptrdiff_t)max32(from / LIGHT_CELL - 1, 0) * l->columns;
	const rgb *lower = grid + (ptrdiff_t)(from / LIGHT_CELL) * l->columns;
	for (int x = 0; x < l->columns; x++)
		line[x + 1] = rgb_mix(upper[x], lower[x], (float)(from % LIGHT_CELL) / LIGHT_CELL);
	line[0] = line[1];
}

/* Leaves the line's colours in `sky_line`, in place of the sky. */
static void shade_line(const struct light *l, const struct brush *b)
{
	static const float mist_shares[GAME_LAYER_SCREEN + 1] = { 1, 0.8F, 0.45F, 0.3F };
	int width = l->picture->width;
	const uint8_t *layer = l->layers.layer + (ptrdiff_t)b->y * width;
	const uint32_t *colours = l->layers.colours + (ptrdiff_t)b->y * width;
	const uint32_t *shown = l->picture->pixels + (ptrdiff_t)b->y * width;
	const rgb *lamps = l->lamp_line, *airs = l->air_line;
	rgb *to = l->sky_line;
	for (int x = 0, end = LIGHT_CELL / 2; x < width; end += LIGHT_CELL, lamps++, airs++) {
		rgb lamp_step = (lamps[1] - lamps[0]) / LIGHT_CELL,
		    air_step = (airs[1] - airs[0]) / LIGHT_CELL;
		rgb lamp = lamps[0], air = airs[0];
		for (end = min32(end, width); x < end; x++, lamp += lamp_step, air += air_step) {
			rgb colour = to[x];
			if (layer[x] == GAME_LAYER_BACKGROUND) {
				if (b->sky[x] != LIGHT_FULL_SKY)
					colour = shade_background(l, b, rgb_of_pixel(colours[x]), lamp, x);
			} else if (layer[x] == GAME_LAYER_TERRAIN) {
				colour = shade_terrain(l, b, rgb_of_pixel(colours[x]), lamp, x);
			} else if (layer[x] == GAME_LAYER_SPRITE) {
				colour = shade_sprite(b, rgb_of_pixel(colours[x]), lamp, x);
			} else if (layer[x] == GAME_LAYER_GLOW) {
				colour = rgb_of_pixel(colours[x]);
			} else {
				to[x] = rgb_of_pixel(shown[x]);
				continue;
			}
			colour = rgb_mix(colour, b->mist, air[3] * mist_shares[layer[x]]);
			to[x] = colour + air * (1 - 0.7F * colour);
		}
	}
}

static struct brush brush_for(const struct light *l)
{
	const struct light_mood *m = &l->mood;
	float across = (m->orb.x - 0.5F) * 3 * (1 - l->shelter) + 0.5F * l->shelter;
	float up = -light_clamp(1.15F - m->orb.y, 0.35F, 1), length = hypotf(across, up);
	struct brush b = { .mood = *m,
		           .stride = l->stride,
		           .toward_x = across / length,
		           .toward_y = up / length,
		           .far_light = m->ambient + m->direct * 0.45F,
		           .haze = rgb_mix(m->horizon, m->middle, 0.35F * (1 - l->shelter)),
		           .snow = RGB(244, 248, 255),
		           .haze_share = m->haze,
		           .has_lava = l->layers.outlook.has_lava };
	b.mist = rgb_mix(b.haze, b.far_light * 0.8F, 0.4F);
	b.shadow = lroundf(b.toward_y * SHADOW_LENGTH) * l->stride + lroundf(b.toward_x * SHADOW_LENGTH);
	if (l->layers.outlook
	            .is_night) { /* such art needs no more darkness, and by day it is seen through air */
		b.far_light = rgb_mix(b.far_light, rgb_grey(1), 0.5F);
		b.haze_share =
			light_clamp(m->haze * 0.8F + 0.08F * (1 - m->dark) * (1 - l->shelter), 0, 0.7F);
		b.lamp_share = m->dark;
	}
	return b;
}

void light_shade(struct light *l)
{
	struct brush b = brush_for(l);
	for (b.y = 0; b.y < l->picture->height; b.y++) {
		ptrdiff_t at = b.y * l->stride;
		b.line = &l->lines[b.y];
		b.wet = l->mood.wet > 0.5F && b.line->outdoors;
		b.luma = l->luma + at;
		b.material = l->material + at;
		b.sky = l->sky + at;
		b.solid = l->solid_cover + at;
		b.sprite = l->sprite_cover + at;
		b.mirrored = light_sky_colour(l, l->sky_height - (b.y - l->sky_height) * 2 / 3);
		b.path_slope = 1 / (20 + (float)abs(b.y - l->sky_height) * 0.4F);
		if (b.line->has_sky)
			light_paint_sky(l, b.y);
		cut_grid(l, l->lamp_line, l->lamps, b.y);
		cut_grid(l, l->air_line, l->air, b.y);
		shade_line(l, &b);
		rgb_to_pixels(l->picture->pixels + (ptrdiff_t)b.y * l->picture->width, l->sky_line,
		              l->picture->width);
	}
}
