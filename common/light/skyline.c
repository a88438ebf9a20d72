/* Finds the sky in a game's background. Its colour is followed down from a row that is known to be bare, as
 * far as the horizon, so it may be a gradient, and a hill that fills most of a row is not taken for it. */
#include <stdlib.h>

#include "light/stage.h"

enum {
	MOST_ROWS = 128, /* from the bare row to the horizon */
	MOST_COLOURS = 32,
	FEWEST_COLUMNS = 48,
	SAME_SHADE = 26,
	DITHER_ROWS = 12, /* for which a band's colour may still show in the next */
	DOORWAY = 56,     /* rows to each side of the edge of the outdoors, over which the light changes */
};

static int distance(uint32_t a, uint32_t b)
{
	int sum = 0;
	for (int shift = 0; shift < 24; shift += 8)
		sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
	return sum;
}

/* The sky as it is followed down. */
struct descent {
	struct light_shades shades; /* the newest first */
	int last_seen[LIGHT_SKY_SHADES];
	uint32_t above[GAME_ROW_SAMPLES];
	bool is_open[GAME_ROW_SAMPLES]; /* the column was sky on the row above */
};

static bool is_among(const struct light_shades *shades, uint32_t colour, int tolerance)
{
	for (int i = 0; i < shades->count; i++)
		if (colour == shades->colours[i] ||
		    (tolerance && distance(colour, shades->colours[i]) <= tolerance))
			return true;
	return false;
}

static void put_first(struct descent *d, uint32_t colour, int row)
{
	int at = 0;
	while (at < d->shades.count && d->shades.colours[at] != colour)
		at++;
	d->shades.count = min32(max32(d->shades.count, at + 1), LIGHT_SKY_SHADES);
	for (at = min32(at, LIGHT_SKY_SHADES - 1); at > 0; at--) {
		d->shades.colours[at] = d->shades.colours[at - 1];
		d->last_seen[at] = d->last_seen[at - 1];
	}
	d->shades.colours[0] = colour;
	d->last_seen[0] = row;
}

/* Whether a colour that is darker than the sky already stood against it on the row above. */
static bool is_land(const struct descent *d, uint32_t colour)
{
	enum { SPECKS = 3 };
	int count = 0;
	for (int x = 0; x < GAME_ROW_SAMPLES; x++)
		count += !d->is_open[x] && d->above[x] == colour;
	return count > SPECKS && light_luma(colour) < light_luma(d->shades.colours[0]);
}

/* A band of the sky begins in many columns at once, and a hill in a few at a time. */
static void descend(struct descent *d, const uint32_t samples[GAME_ROW_SAMPLES], int row)
{
	uint32_t colours[MOST_COLOURS];
	int counts[MOST_COLOURS], found = 0, open = 0;
	for (int x = 0; x < GAME_ROW_SAMPLES; x++) {
		if (row && !d->is_open[x])
			continue;
		open++;
		int i = 0;
		while (i < found && colours[i] != samples[x])
			i++;
		if (i < found) {
			counts[i]++;
		} else if (found < MOST_COLOURS) {
			colours[found] = samples[x];
			counts[found++] = 1;
		}
	}
	for (int i = 0; i < found && open >= FEWEST_COLUMNS; i++)
		if (counts[i] * 3 > open && !is_land(d, colours[i]))
			put_first(d, colours[i], row);
	while (d->shades.count > 1 && row - d->last_seen[d->shades.count - 1] > DITHER_ROWS)
		d->shades.count--;
	for (int x = 0; x < GAME_ROW_SAMPLES; x++)
		d->is_open[x] = is_among(&d->shades, samples[x], 0);
	memcpy(d->above, samples, sizeof d->above);
}

static float shelter_at(const struct game_outlook *o, int row)
{
	if (!o->bottom)
		return 1;
	float below = light_ramp((float)(row - o->bottom), -DOORWAY, DOORWAY);
	return o->top && row < o->top + DOORWAY ? light_ramp((float)(o->top - row), -DOORWAY, DOORWAY)
	                                        : below;
}

void light_find_sky(struct light *l)
{
	const struct game_layers *layers = &l->layers;
	const struct game_outlook *o = &layers->outlook;
	int height = l->picture->height, count = clamp32(o->horizon - o->clear, 0, MOST_ROWS);
	uint32_t samples[GAME_ROW_SAMPLES];
	struct light_shades sky[MOST_ROWS] = { 0 };
	struct descent descent = { 0 };
	for (int i = 0; i < count; i++) {
		layers->read_row(layers, o->clear + i, samples);
		descend(&descent, samples, i);
		sky[i] = descent.shades;
	}
	l->clear_luma = light_luma(sky[0].colours[0]);
	for (int y = 0; y < height; y++) {
		int row = layers->rows[y];
		struct light_line *line = &l->lines[y];
		*line = (struct light_line){ .outdoors = row >= o->top && row < o->bottom &&
			                                 y < layers->water_line };
		line->has_sky = line->outdoors && row < o->clear + count;
		line->is_clear = line->has_sky && row < o->clear;
		line->is_lake = line->outdoors && o->lake && row >= o->lake;
		line->sky_share = (uint8_t)clamp32(LIGHT_FULL_SKY * (o->horizon - row) / max32(o->smog, 1), 0,
		                                   LIGHT_FULL_SKY);
		if (line->has_sky && !line->is_clear)
			line->shades = sky[row - o->clear];
	}
	int middle = layers->rows[height / 2];
	l->shelter = shelter_at(o, middle);
	l->sky_height = clamp32(height / 2 + o->horizon - middle, height / 3, height * 7 / 8);
}

/* A sun that is part of the art makes way for ours. */
static bool is_painted_sun(uint32_t colour)
{
	int red = (int)(colour & 0xFF), blue = (int)(colour >> 16 & 0xFF);
	return red >= 240 && blue >= 100 && red - blue >= 32 && light_luma(colour) >= 205;
}

uint8_t light_sky_share(const struct light *l, const struct light_line *line, uint32_t colour)
{
	enum { FAINTEST_CLOUD = 10, THICKEST_CLOUD = 200, SUNSET_RED = 224 };
	if (line->is_clear) {
		int cloud = (light_luma(colour) - l->clear_luma - FAINTEST_CLOUD) * LIGHT_FULL_SKY /
		            max32(UINT8_MAX - l->clear_luma, 1);
		return (uint8_t)(line->sky_share * (LIGHT_FULL_SKY - clamp32(cloud, 0, THICKEST_CLOUD)) /
		                 LIGHT_FULL_SKY);
	}
	if (is_among(&line->shades, colour, SAME_SHADE))
		return line->sky_share;
	if (l->layers.outlook.is_sunset && (colour & 0xFF) >= SUNSET_RED)
		return line->sky_share;
	return is_painted_sun(colour) && !l->layers.outlook.is_night ? line->sky_share : 0;
}
