/* Our sky: a gradient, stars, the sun or the moon, clouds and lightning. */
#include <math.h>
#include <stdlib.h>

#include "light/stage.h"

enum { OCTAVES = 5, COARSEST = 64, CLOUD_STEPS = 5, SUN_RADIUS = 11, MOON_RADIUS = 10, STAR_SPACING = 8 };

static float lattice(int x, int y, int spacing)
{
	int period = LIGHT_NOISE_SIDE / spacing;
	return (float)(light_hash(x % period, y % period, (uint32_t)spacing) & 0xFFFF) / 0xFFFF;
}

static float eased(int part, int whole)
{
	float t = (float)part / (float)whole;
	return t * t * (3 - 2 * t);
}

static float octave(int x, int y, int spacing)
{
	int i = x / spacing, j = y / spacing;
	float u = eased(x % spacing, spacing), v = eased(y % spacing, spacing);
	float top = lattice(i, j, spacing) * (1 - u) + lattice(i + 1, j, spacing) * u;
	return top * (1 - v) +
	       (lattice(i, j + 1, spacing) * (1 - u) + lattice(i + 1, j + 1, spacing) * u) * v;
}

void light_make_noise(uint8_t noise[LIGHT_NOISE_SIDE][LIGHT_NOISE_SIDE])
{
	for (int y = 0; y < LIGHT_NOISE_SIDE; y++) {
		for (int x = 0; x < LIGHT_NOISE_SIDE; x++) {
			float sum = 0, weight = 0.5F;
			for (int i = 0; i < OCTAVES; i++) {
				sum += octave(x, y, COARSEST >> i) * weight;
				weight *= 0.52F;
			}
			noise[y][x] = (uint8_t)(light_ramp(sum, 0.15F, 0.85F) * UINT8_MAX);
		}
	}
}

rgb light_sky_colour(const struct light *l, int y)
{
	const struct light_mood *m = &l->mood;
	float down = light_ramp((float)y, 0, (float)l->sky_height);
	return down < 0.55F ? rgb_mix(m->zenith, m->middle, down / 0.55F)
	                    : rgb_mix(m->middle, m->horizon, (down - 0.55F) / 0.45F);
}

/* A few of the stretches of each line have one. They keep their places by the horizon. */
static void paint_stars(const struct light *l, int y)
{
	static const rgb starlight = RGB(236, 240, 255);
	float strength =
		l->mood.stars * light_ramp((float)y, (float)l->sky_height, (float)l->sky_height * 0.3F);
	for (int x = 0; strength > 0 && x < l->picture->width; x += STAR_SPACING) {
		uint32_t star = light_hash(x, y - l->sky_height, 2);
		if (star % 24)
			continue;
		float size = (float)(star >> 8 & 0xFF) / 0xFF;
		float twinkle = light_noise(l, l->frame + (star >> 16), star >> 24);
		rgb *at = &l->sky_line[x + (int)(star >> 5 & (STAR_SPACING - 1))];
		*at = rgb_mix(*at, starlight,
		              light_clamp(strength * (0.2F + size * size) * (0.4F + twinkle), 0, 1));
	}
}

static void paint_orb(const struct light *l, int y)
{
	static const rgb sunlight = RGB(255, 250, 220), moonlight = RGB(240, 244, 255),
			 sea = RGB(170, 184, 218);
	const struct light_orb *orb = &l->mood.orb;
	int radius = orb->moon > 0 ? MOON_RADIUS : SUN_RADIUS, dy = y - l->orb_y;
	for (int dx = -3 * radius; abs(dy) <= 3 * radius && dx <= 3 * radius; dx++) {
		if (l->orb_x + dx < 0 || l->orb_x + dx >= l->picture->width)
			continue;
		rgb *at = &l->sky_line[l->orb_x + dx];
		float out = sqrtf((float)(dx * dx + dy * dy)) - (float)radius;
		float corona = light_ramp(out, 2 * (float)radius, 0), strength = orb->sun + orb->moon;
		float marks = light_ramp(light_noise(l, (unsigned)(dx * 7 + 90), (unsigned)(dy * 7 + 130)),
		                         0.45F, 0.65F);
		*at += l->mood.halo * (corona * corona * strength * 0.6F);
		*at = rgb_mix(*at, orb->moon > 0 ? rgb_mix(moonlight, sea, marks) : sunlight,
		              light_ramp(out, 0.5F, -0.5F) * strength);
	}
}

/* In a few flat steps, to suit the art. They are flatter toward the horizon, and lit from the orb's side. */
static void paint_clouds(const struct light *l, int y)
{
	const struct light_mood *m = &l->mood;
	float down = light_ramp((float)y, 0, (float)l->sky_height);
	int edge = (int)((1 - m->cloud_cover) * UINT8_MAX);
	float strength = light_ramp(down, 1, 0.7F) * 0.85F / CLOUD_STEPS;
	unsigned drift =
		l->frame / (l->choice.weather == LIGHT_STORM ? 3 : 12) + (unsigned)l->picture->left / 32;
	unsigned row = (unsigned)((float)y * (1.6F + down)), toward = y < l->orb_y ? row + 5 : row - 5;
	const uint8_t *here = l->noise[row % LIGHT_NOISE_SIDE], *beside = l->noise[toward % LIGHT_NOISE_SIDE];
	const uint8_t *shows = l->sky + y * l->stride;
	rgb clouds[CLOUD_STEPS + 1], *line = l->sky_line;
	for (int i = 0; i <= CLOUD_STEPS; i++)
		clouds[i] = rgb_mix(m->cloud_shade, m->cloud_lit, (float)i / CLOUD_STEPS);
	for (int x = 0, width = l->picture->width; x < width && strength > 0; x++) {
		unsigned column = ((unsigned)x + drift) * 2 / 3 % LIGHT_NOISE_SIDE;
		if (!shows[x] || here[column] <= edge)
			continue;
		int depth = min32((here[column] - edge) / 8 + 1, CLOUD_STEPS);
		int lit = clamp32((here[column] - beside[column] + 23) >> 3, 0, CLOUD_STEPS);
		line[x] = rgb_mix(line[x], clouds[lit], (float)depth * strength);
	}
}

static int bolt_x(const struct light *l, int y)
{
	enum { KINK = 7, SWING = 13 };
	uint32_t bolt = l->mood.bolt;
	int x = (int)((bolt >> 12) % (uint32_t)l->picture->width) * KINK;
	for (int top = 0; top < y; top += KINK)
		x += ((int)(light_hash(top, 0, bolt) % SWING) - SWING / 2) * min32(y - top, KINK);
	return x / KINK;
}

static void paint_bolt(const struct light *l, int y)
{
	enum { REACH = 6 };
	int middle = bolt_x(l, y);
	for (int x = max32(middle - REACH, 0); x <= middle + REACH && x < l->picture->width; x++) {
		float near = light_clamp(1.5F / (float)(1 + (x - middle) * (x - middle)), 0, 1);
		l->sky_line[x] =
			rgb_mix(l->sky_line[x], rgb_grey(1), near * light_ramp(l->mood.flash, 0.3F, 0.6F));
	}
}

void light_paint_sky(struct light *l, int y)
{
	rgb colour = light_sky_colour(l, y);
	for (rgb *at = l->sky_line, *end = at + l->picture->width + STAR_SPACING; at < end; at++)
		*at = colour;
	paint_stars(l, y);
	paint_orb(l, y);
	paint_clouds(l, y);
	if (l->mood.flash > 0)
		paint_bolt(l, y);
}
