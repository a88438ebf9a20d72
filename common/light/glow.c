/* What is smooth is worked out on grids of cells: the light of all that glows, the orb's shafts, and mist. */
#include "light/stage.h"

enum { LAMP_RADIUS = 4, SHAFT_STEPS = 12, LANTERN_REACH = 15 }; /* cells */
enum { CELL_PIXELS = LIGHT_CELL * LIGHT_CELL };
_Static_assert(LIGHT_CELL == 4 && GAME_LAYER_BACKGROUND == 0, "gather counts on both");

static const float faintest_shaft = 0.08F;

/* Adds the pixels of a line that have `mark`, and are of no layer past `last`. */
static void add_glow(const struct light *l, int y, const uint8_t *marks, int mark, enum game_layer last)
{
	size_t width = (size_t)l->picture->width, first = (size_t)y * width;
	rgb *lamps = l->lamps + (ptrdiff_t)(y / LIGHT_CELL) * l->columns;
	for (const uint8_t *at = marks; (at = memchr(at, mark, width - (size_t)(at - marks))); at++) {
		size_t x = (size_t)(at - marks);
		if (l->layers.layer[first + x] <= last)
			lamps[x / LIGHT_CELL] +=
				rgb_of_pixel(l->layers.colours[first + x]) / (float)CELL_PIXELS;
	}
}

/* Adds each pixel that glows to its cell of `lamps`, and counts the background's pixels in the spare channel.
 * The spare channel of `air` gets the share of sky. */
static void gather(struct light *l, int y)
{
	int width = l->picture->width;
	const uint8_t *layer = l->layers.layer + (ptrdiff_t)y * width, *sky = l->sky + y * l->stride;
	rgb *lamps = l->lamps + (ptrdiff_t)(y / LIGHT_CELL) * l->columns;
	rgb *air = l->air + (ptrdiff_t)(y / LIGHT_CELL) * l->columns;
	const rgb spare = { 0, 0, 0, 1.0F / CELL_PIXELS };
	add_glow(l, y, layer, GAME_LAYER_GLOW, GAME_LAYER_GLOW);
	if (l->layers.outlook.has_lava)
		add_glow(l, y, l->material + y * l->stride, MATERIAL_FIRE, GAME_LAYER_TERRAIN);
	for (int x = 0; x + LIGHT_CELL <= width; x += LIGHT_CELL) {
		*lamps++ += spare * (float)(!layer[x] + !layer[x + 1] + !layer[x + 2] + !layer[x + 3]);
		*air++ += spare *
		          ((float)(sky[x] + sky[x + 1] + sky[x + 2] + sky[x + 3]) * (1.0F / LIGHT_FULL_SKY));
	}
}

/* The cells past the picture's right and bottom edges take after the last whole ones. */
static void fill_edges(const struct light *l, rgb *grid)
{
	ptrdiff_t columns = l->columns;
	for (rgb *row = grid; row < grid + l->rows * columns; row += columns)
		row[columns - 1] = row[columns - 2] = row[columns - 3];
	for (int y = l->rows - 2; y < l->rows; y++)
		memcpy(grid + y * columns, grid + (l->rows - 3) * columns, (size_t)columns * sizeof *grid);
}

static void blur_run(rgb *to, const rgb *from, int count, ptrdiff_t step, int radius)
{
	float each = 1 / (float)(2 * radius + 1);
	rgb sum = { 0 };
	for (int i = -radius; i <= radius; i++)
		sum += from[clamp32(i, 0, count - 1) * step];
	for (int i = 0; i < count; i++) {
		to[i * step] = sum * each;
		sum += from[min32(i + radius + 1, count - 1) * step] - from[max32(i - radius, 0) * step];
	}
}

static void blur(const struct light *l, rgb *grid, int radius)
{
	for (ptrdiff_t y = 0; y < l->rows; y++)
		blur_run(l->spare_grid + y * l->columns, grid + y * l->columns, l->columns, 1, radius);
	for (int x = 0; x < l->columns; x++)
		blur_run(grid + x, l->spare_grid + x, l->rows, l->columns, radius);
}

/* Scales a light so that it nears `most` and keeps its hue. The spare channel is left out. */
static rgb limited(rgb light, float gain, float most)
{
	light *= (rgb){ gain, gain, gain, 0 };
	return light * (most / (most + light[0] * 0.5F + light[1] * 0.3F + light[2] * 0.2F));
}

/* How much bare sky lies between a cell and the orb. */
static float shaft_at(const struct light *l, int x, int y)
{
	enum { ONE = 256 };
	int orb_x = clamp32(l->orb_x / LIGHT_CELL, 0, l->columns - 1),
	    orb_y = clamp32(l->orb_y / LIGHT_CELL, 0, l->rows - 1);
	int step_x = (orb_x - x) * ONE / SHAFT_STEPS, step_y = (orb_y - y) * ONE / SHAFT_STEPS;
	int at_x = x * ONE + ONE / 2, at_y = y * ONE + ONE / 2;
	float sum = 0;
	for (int i = 0; i < SHAFT_STEPS; i++, at_x += step_x, at_y += step_y)
		sum += l->spare_grid[(at_y >> 8) * l->columns + (at_x >> 8)][3];
	return sum / SHAFT_STEPS;
}

/* Between four points of the noise. */
static float smooth_noise(const struct light *l, unsigned x, unsigned y, unsigned across, unsigned down)
{
	float u = (float)(x % across) / (float)across, v = (float)(y % down) / (float)down;
	x /= across;
	y /= down;
	float top = light_noise(l, x, y) * (1 - u) + light_noise(l, x + 1, y) * u;
	return top * (1 - v) + (light_noise(l, x, y + 1) * (1 - u) + light_noise(l, x + 1, y + 1) * u) * v;
}

/* Banks that drift through the act, thinner round the player. */
static float mist_at(const struct light *l, int x, int y, float lantern)
{
	if (l->mood.mist <= 0 || y >= l->layers.water_line)
		return 0;
	unsigned act_x = (unsigned)(l->picture->left + x) + l->frame / 3,
		 act_y = (unsigned)(l->picture->top + y);
	return l->mood.mist * (0.15F + 1.7F * smooth_noise(l, act_x, act_y, 4, 1)) * (1 - 0.45F * lantern);
}

static void finish_cell(struct light *l, int x, int y)
{
	static const rgb lantern_colour = RGB(104, 92, 62);
	const struct light_mood *m = &l->mood;
	rgb *lamp = &l->lamps[y * l->columns + x], *air = &l->air[y * l->columns + x];
	int pixel_x = x * LIGHT_CELL + LIGHT_CELL / 2, pixel_y = y * LIGHT_CELL + LIGHT_CELL / 2;
	float dx = (float)(pixel_x - l->layers.player_x), dy = (float)(pixel_y - l->layers.player_y);
	float lantern =
		light_ramp(dx * dx + dy * dy, LANTERN_REACH * LANTERN_REACH * LIGHT_CELL * LIGHT_CELL, 0);
	lantern *= lantern;

	rgb bloom = limited(*air, 0.7F, 0.3F) + limited(*lamp, 2 + 5 * m->mist, 0.22F);
	*air = bloom * (0.15F + 0.85F * m->dark);
	if (rgb_luma(m->halo) > 0) {
		dx = (float)(pixel_x - l->orb_x);
		dy = (float)(pixel_y - l->orb_y);
		float near = 1 / (1 + (dx * dx + dy * dy) / 3600);
		if (near > faintest_shaft)
			*air += m->halo * ((near - faintest_shaft) * shaft_at(l, x, y));
	}
	(*air)[3] = mist_at(l, pixel_x, pixel_y, lantern);
	float open = (*lamp)[3];
	*lamp = (limited(*lamp, 20, 1.15F) + lantern_colour * lantern) * m->dark;
	(*lamp)[3] = open;
}

void light_fill_grids(struct light *l)
{
	size_t count = (size_t)l->columns * (size_t)l->rows;
	memset(l->lamps, 0, count * sizeof(rgb));
	memset(l->air, 0, count * sizeof(rgb));
	for (int y = 0; y < l->picture->height; y++)
		gather(l, y);
	for (size_t i = 0; i < count; i++)
		l->air[i] += l->lamps[i] * (rgb){ 1, 1, 1, 0 };
	fill_edges(l, l->lamps);
	fill_edges(l, l->air);
	blur(l, l->lamps, LAMP_RADIUS);
	blur(l, l->lamps, LAMP_RADIUS);
	blur(l, l->air, 1);
	memcpy(l->spare_grid, l->air, count * sizeof(rgb));
	for (int y = 0; y < l->rows; y++)
		for (int x = 0; x < l->columns; x++)
			finish_cell(l, x, y);
}
