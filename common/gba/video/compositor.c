/* Stacks the layers. pixel_at() is the rule; stack_line() is a short cut for lines that mix nothing. */
#include <stdlib.h>

#include "base/fixed.h"
#include "gba/video/colour.h"
#include "gba/video/layers.h"

enum { PRIORITIES = 4, SPRITE_COLOURS = GBA_COLOURS, ALL_COLOURS = 2 * GBA_COLOURS, FULL_WEIGHT = 16 };

struct gba_compositor {
	int width, height;
	struct gba_band bands[GBA_BACKGROUNDS];
	struct gba_sprite_line *sprite_lines;
	uint8_t *memory, *stacked, *banks;
	uint16_t *indices;

	/* Of the picture being drawn. */
	struct gba_effects effects;
	uint32_t normal[ALL_COLOURS], faded[ALL_COLOURS];
	bool fades, has_lower; /* the effect is a fade; some layer is its lower target */
	int layer_count;
	struct layer {
		uint8_t number, bit, priority;
		const uint8_t *line;
	} layers[GBA_BACKGROUNDS]; /* the backgrounds that are on, front to back */
};

struct gba_compositor *gba_compositor_new(int width, int height)
{
	struct gba_compositor *c = calloc(1, sizeof *c);
	if (!c)
		return NULL;
	size_t stride = ((size_t)width + SPRITE_MARGIN + SPRITE_MARGIN) / LANES * LANES;
	c->width = width;
	c->height = height;
	c->memory = calloc(2 * (size_t)height + GBA_BACKGROUNDS + 2, stride);
	c->indices = calloc(stride, sizeof *c->indices);
	c->sprite_lines = calloc((size_t)height, sizeof *c->sprite_lines);
	if (!c->memory || !c->indices || !c->sprite_lines) {
		gba_compositor_free(c);
		return NULL;
	}
	uint8_t *next = c->memory;
	for (int y = 0; y < height; y++, next += 2 * stride) {
		c->sprite_lines[y].colours = next + SPRITE_MARGIN;
		c->sprite_lines[y].marks = next + stride + SPRITE_MARGIN;
	}
	for (int i = 0; i < GBA_BACKGROUNDS; i++, next += stride)
		c->bands[i].wrapped = next;
	c->stacked = next;
	c->banks = next + stride;
	return c;
}

void gba_compositor_free(struct gba_compositor *compositor)
{
	if (!compositor)
		return;
	free(compositor->memory);
	free(compositor->indices);
	free(compositor->sprite_lines);
	free(compositor);
}

static uint32_t fade(const struct gba_effects *e, uint32_t colour)
{
	return e->effect == GBA_EFFECT_BRIGHTEN ? colour_brighten(colour, e->fade)
	                                        : colour_darken(colour, e->fade);
}

static void prepare(struct gba_compositor *c, const struct gba_scene *scene)
{
	struct gba_effects *e = &c->effects;
	*e = scene->effects;
	e->upper_weight = (uint8_t)min32(e->upper_weight, FULL_WEIGHT);
	e->lower_weight = (uint8_t)min32(e->lower_weight, FULL_WEIGHT);
	e->fade = (uint8_t)min32(e->fade, FULL_WEIGHT);
	if (!e->window[0].on && !e->window[1].on && !e->sprite_window_on)
		e->outside_shows = GBA_LAYER_ALL;
	c->fades = e->effect == GBA_EFFECT_BRIGHTEN || e->effect == GBA_EFFECT_DARKEN;
	for (int i = 0; i < GBA_COLOURS; i++) {
		c->normal[i] = colour_from_15_bits(scene->background_colours[i]);
		c->normal[SPRITE_COLOURS + i] = colour_from_15_bits(scene->sprite_colours[i]);
	}
	for (int i = 0; c->fades && i < ALL_COLOURS; i++)
		c->faded[i] = fade(e, c->normal[i]);

	c->has_lower = e->lower & GBA_LAYER_BACKDROP;
	c->layer_count = 0;
	for (int priority = 0; priority < PRIORITIES; priority++) {
		for (int i = 0; i < GBA_BACKGROUNDS; i++) {
			if (!scene->backgrounds[i].map || scene->backgrounds[i].priority != priority)
				continue;
			c->layers[c->layer_count++] = (struct layer){ i, 1 << i, priority, NULL };
			c->has_lower |= e->lower >> i & 1;
			c->bands[i].row = -1;
		}
	}
}

/* One layer's pixel. */
struct dot {
	uint32_t colour;
	uint8_t bit;
	bool mixes;      /* with a lower target right behind it */
	bool fades_late; /* if it did not mix */
};

/* What shows at a pixel. mGBA lets the sprite window decide for backgrounds only. */
struct shown {
	uint8_t here, without_sprite_window;
};

static struct dot plain_dot(const struct gba_compositor *c, uint8_t bit, int index, unsigned shows)
{
	bool affected = c->effects.upper & bit && shows & GBA_SHOW_EFFECT;
	return (struct dot){ .colour = (affected && c->fades ? c->faded : c->normal)[index],
		             .bit = bit,
		             .mixes = affected && c->effects.effect == GBA_EFFECT_MIX };
}

static struct dot sprite_dot(const struct gba_compositor *c, int index, unsigned mark, struct shown shown)
{
	const struct gba_effects *e = &c->effects;
	struct dot dot = plain_dot(c, GBA_LAYER_SPRITES, index, shown.without_sprite_window);
	bool windows_differ = e->sprite_window_on &&
	                      (e->sprite_window_shows ^ shown.without_sprite_window) & GBA_SHOW_EFFECT;
	bool waits = c->has_lower && (mark & MARK_TRANSLUCENT_COLOUR || windows_differ);
	if (waits || !(shown.here & GBA_SHOW_EFFECT))
		dot.colour = c->normal[index];
	dot.mixes = c->has_lower && (dot.mixes || mark & MARK_TRANSLUCENT);
	dot.fades_late = c->has_lower && (mark & MARK_TRANSLUCENT || windows_differ);
	return dot;
}

static bool holds(const struct gba_window *w, int x, int y)
{
	return w->on && x >= w->left && x < w->right && y >= w->top && y < w->bottom;
}

static struct shown shown_at(const struct gba_effects *e, int x, int y, unsigned mark)
{
	for (int i = 0; i < 2; i++)
		if (holds(&e->window[i], x, y))
			return (struct shown){ e->window[i].shows, e->window[i].shows };
	bool cut = e->sprite_window_on && mark & MARK_WINDOW;
	return (struct shown){ cut ? e->sprite_window_shows : e->outside_shows, e->outside_shows };
}

static uint32_t pixel_at(const struct gba_compositor *c, int x, int y)
{
	const struct gba_effects *e = &c->effects;
	unsigned mark = c->sprite_lines[y].marks[x];
	struct shown shown = shown_at(e, x, y, mark);
	unsigned rank = shown.here & GBA_LAYER_SPRITES ? mark & MARK_RANK : 0;

	struct dot dots[3];
	int found = 0;
	for (int i = 0; i <= c->layer_count && found < 2; i++) {
		const struct layer *layer = i < c->layer_count ? &c->layers[i] : NULL;
		if (rank && (!layer || rank >= mark_of_priority(layer->priority))) {
			dots[found++] =
				sprite_dot(c, SPRITE_COLOURS + c->sprite_lines[y].colours[x], mark, shown);
			rank = 0;
		}
		if (!layer)
			dots[found++] = plain_dot(c, GBA_LAYER_BACKDROP, 0, shown.without_sprite_window);
		else if (shown.here & layer->bit && layer->line[x] & PEN_MASK)
			dots[found++] = plain_dot(c, layer->bit, layer->line[x], shown.here);
	}
	if (found > 1 && dots[0].mixes && e->lower & dots[1].bit)
		return colour_mix(dots[0].colour, e->upper_weight, dots[1].colour, e->lower_weight);
	if (found > 1 && dots[0].fades_late && c->fades && shown.here & GBA_SHOW_EFFECT)
		return fade(e, dots[0].colour);
	return found ? dots[0].colour : c->normal[0];
}

/* The palette of all of a line's pixels but those of translucent sprites, or NULL if there is no one
 * palette, or if not every layer shows all along the line. */
static const uint32_t *line_palette(const struct gba_compositor *c, int y)
{
	const struct gba_effects *e = &c->effects;
	for (int i = 0; i < 2; i++) {
		const struct gba_window *w = &e->window[i];
		if (holds(w, w->left, y) && (w->left > 0 || w->right < c->width))
			return NULL;
	}
	unsigned shows = shown_at(e, 0, y, 0).here, layers = GBA_LAYER_BACKGROUNDS | GBA_LAYER_SPRITES;
	if ((shows & layers) != layers || (e->sprite_window_on && c->sprite_lines[y].all_marks & MARK_WINDOW))
		return NULL;
	if (!(shows & GBA_SHOW_EFFECT) || e->effect == GBA_EFFECT_NONE)
		return c->normal;
	return c->fades && e->upper == GBA_LAYER_ALL ? c->faded : NULL;
}

static void stack_background(uint8_t *stacked, uint8_t *banks, const uint8_t *line, int width,
                             bool over_sprites)
{
	for (int x = 0; x < width; x += LANES) {
		lanes pixels = lanes_load(line + x), clear = lanes_clear(pixels);
		lanes_store(stacked + x, lanes_pick(clear, lanes_load(stacked + x), pixels));
		if (over_sprites)
			lanes_store(banks + x, lanes_load(banks + x) & clear);
	}
}

static void stack_sprites(uint8_t *stacked, uint8_t *banks, struct gba_sprite_line line, int width,
                          uint8_t rank)
{
	for (int x = 0; x < width; x += LANES) {
		lanes here = (lanes)((lanes_load(line.marks + x) & MARK_RANK) == rank);
		lanes_store(stacked + x,
		            lanes_pick(here, lanes_load(line.colours + x), lanes_load(stacked + x)));
		lanes_store(banks + x, lanes_load(banks + x) | (here & 1));
	}
}

/* Leaves in `indices` the frontmost colour of each pixel. */
static void stack_line(struct gba_compositor *c, const struct gba_sprite_line *sprites)
{
	int width = c->width, behind = c->layer_count;
	uint8_t *stacked = c->stacked, *banks = c->banks; /* 1 where the colour is a sprite's */
	uint16_t *indices = c->indices;
	memset(stacked, 0, (size_t)width);
	memset(banks, 0, (size_t)width);
	for (int priority = PRIORITIES - 1; priority >= 0; priority--) {
		while (behind > 0 && c->layers[behind - 1].priority == priority)
			stack_background(stacked, banks, c->layers[--behind].line, width,
			                 sprites->priorities >> (priority + 1));
		if (sprites->priorities >> priority & 1)
			stack_sprites(stacked, banks, *sprites, width, mark_of_priority(priority));
	}
	for (int x = 0; x < width; x += LANES) {
		wide_lanes both = __builtin_convertvector(lanes_load(stacked + x), wide_lanes) |
		                  __builtin_convertvector(lanes_load(banks + x), wide_lanes) << 8;
		memcpy(indices + x, &both, sizeof both);
	}
}

static void look_up(uint32_t *restrict pixels, const uint16_t *indices, const uint32_t *palette, int width)
{
#pragma GCC unroll 8
	for (int x = 0; x < width; x++)
		pixels[x] = palette[indices[x]];
}

static void compose_line(struct gba_compositor *c, const struct gba_scene *scene, int y, uint32_t *pixels)
{
	const struct gba_sprite_line *sprites = &c->sprite_lines[y];
	for (struct layer *layer = c->layers; layer < c->layers + c->layer_count; layer++)
		layer->line = gba_background_line(&scene->backgrounds[layer->number],
		                                  &c->bands[layer->number], y, c->width);
	const uint32_t *palette = scene->pixel_by_pixel ? NULL : line_palette(c, y);
	if (palette) {
		stack_line(c, sprites);
		look_up(pixels, c->indices, palette, c->width);
		if (!(sprites->all_marks & MARK_TRANSLUCENT))
			return;
	}
	for (int x = 0; x < c->width; x++)
		if (!palette || sprites->marks[x] & (MARK_TRANSLUCENT | MARK_TRANSLUCENT_COLOUR))
			pixels[x] = pixel_at(c, x, y);
}

void gba_compose(struct gba_compositor *compositor, const struct gba_scene *scene, uint32_t *pixels)
{
	prepare(compositor, scene);
	gba_paint_sprites(scene, compositor->sprite_lines, compositor->width, compositor->height);
	for (int y = 0; y < compositor->height; y++)
		compose_line(compositor, scene, y, pixels + (ptrdiff_t)y * compositor->width);
}
