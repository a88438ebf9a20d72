/* Infers what the art does not store: a material from each colour, and a relief from the outlines of the
 * terrain and of the sprites. Shading takes its normals from the slopes of that relief and of the brightness.
 */
#include "light/stage.h"

enum { LANES = 16, RADIUS = 2 };
_Static_assert((2 * RADIUS + 1) * (2 * RADIUS + 1) == LIGHT_FULL_COVER, "a cover is a sum over a square");

typedef uint8_t lanes __attribute__((vector_size(LANES)));

/* Channels go up to 31. */
static enum light_material material_of(int r, int g, int b)
{
	int most = max32(r, max32(g, b)), least = min32(r, min32(g, b));
	if (r >= 22 && b <= 5 && g <= r)
		return MATERIAL_FIRE;
	if (g > r + 1 && g > b + 3)
		return MATERIAL_FOLIAGE;
	if (b >= 18 && b > r + 7 && g > r)
		return MATERIAL_WATER;
	return most >= 10 && most - least <= 5 ? MATERIAL_METAL : MATERIAL_ROCK;
}

void light_list_paints(struct light_paint paints[LIGHT_COLOURS])
{
	for (int i = 0; i < LIGHT_COLOURS; i++) {
		int r = i & 31, g = i >> 5 & 31, b = i >> 10;
		int luma = light_luma((uint32_t)(r | g << 8 | b << 16) << 3) * UINT8_MAX / (31 << 3);
		paints[i] = (struct light_paint){ (uint8_t)luma, (uint8_t)material_of(r, g, b) };
	}
}

/* Repeats the picture's edges into the margin. */
static void extend(const struct light *l, uint8_t *plane)
{
	int width = l->picture->width, height = l->picture->height;
	for (uint8_t *row = plane; row < plane + height * l->stride; row += l->stride) {
		memset(row - LIGHT_MARGIN, row[0], LIGHT_MARGIN);
		memset(row + width, row[width - 1], LIGHT_MARGIN);
	}
	uint8_t *first = plane - LIGHT_MARGIN, *last = first + (height - 1) * l->stride;
	for (int i = 1; i <= LIGHT_MARGIN; i++) {
		memcpy(first - i * l->stride, first, (size_t)l->stride);
		memcpy(last + i * l->stride, last, (size_t)l->stride);
	}
}

static void sum_along(const struct light *l, uint8_t *to, uint8_t *from, ptrdiff_t step)
{
	extend(l, from);
	for (int y = 0; y < l->picture->height; y++) {
		for (ptrdiff_t at = y * l->stride, end = at + l->picture->width; at < end; at += LANES) {
			lanes sum = { 0 }, part;
			for (int i = -RADIUS; i <= RADIUS; i++) {
				memcpy(&part, from + at + i * step, sizeof part);
				sum += part;
			}
			memcpy(to + at, &sum, sizeof sum);
		}
	}
}

static void soften(const struct light *l, uint8_t *cover)
{
	sum_along(l, l->spare, cover, 1);
	sum_along(l, cover, l->spare, l->stride);
	extend(l, cover);
}

static void survey_line(struct light *l, int y)
{
	size_t width = (size_t)l->picture->width;
	const uint8_t *layer = l->layers.layer + (size_t)y * width;
	const uint32_t *colours = l->layers.colours + (size_t)y * width;
	ptrdiff_t at = y * l->stride;
	uint8_t *luma = l->luma + at, *material = l->material + at, *sky = l->sky + at;
	uint8_t *solid = l->solid_cover + at, *sprite = l->sprite_cover + at;
	for (size_t x = 0; x < width; x++) {
		struct light_paint paint = l->paints[light_colour_number(colours[x])];
		luma[x] = paint.luma;
		material[x] = paint.material;
	}
	for (size_t x = 0; x < width; x += LANES) {
		lanes shown;
		memcpy(&shown, layer + x, sizeof shown);
		lanes is_solid =
			(lanes)(shown != GAME_LAYER_BACKGROUND) & (lanes)(shown != GAME_LAYER_SCREEN) & 1;
		lanes is_sprite = (lanes)(shown == GAME_LAYER_SPRITE) & 1;
		memcpy(solid + x, &is_solid, sizeof is_solid);
		memcpy(sprite + x, &is_sprite, sizeof is_sprite);
	}
	/* What the HUD hides is taken to be like what is beside it, so that it leaves no mark. */
	bool has_hud = memchr(layer, GAME_LAYER_SCREEN, width);
	for (size_t x = 1; has_hud && x < width; x++)
		if (layer[x] == GAME_LAYER_SCREEN)
			solid[x] = solid[x - 1];
	memset(sky, 0, width);
	uint32_t last = 0; /* no pixel is that, since all are opaque */
	uint8_t share = 0;
	for (size_t x = 0; l->lines[y].has_sky && x < width; x++) {
		if (layer[x] != GAME_LAYER_BACKGROUND)
			continue;
		if (colours[x] != last)
			share = light_sky_share(l, &l->lines[y], last = colours[x]);
		sky[x] = share;
	}
}

void light_survey(struct light *l)
{
	for (int y = 0; y < l->picture->height; y++)
		survey_line(l, y);
	extend(l, l->luma);
	soften(l, l->solid_cover);
	soften(l, l->sprite_cover);
}
