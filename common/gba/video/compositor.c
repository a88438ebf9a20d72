/* Sets up each line's colours, effects and backgrounds, and has them stacked. */
#include <stdlib.h>

#include "gba/video/stack.h"

struct gba_compositor *gba_compositor_new(int width, int height)
{
	struct gba_compositor *c = calloc(1, sizeof *c);
	if (!c)
		return NULL;
	size_t stride = ((size_t)width + SPRITE_MARGIN + SPRITE_MARGIN) / LANES * LANES;
	c->width = width;
	c->height = height;
	c->memory = calloc(2 * (size_t)height + GBA_BACKGROUNDS, stride);
	c->sprite_lines = calloc((size_t)height, sizeof *c->sprite_lines);
	if (!c->memory || !c->sprite_lines) {
		gba_compositor_free(c);
		return NULL;
	}
	uint8_t *next = c->memory;
	for (int y = 0; y < height; y++, next += 2 * stride) {
		c->sprite_lines[y].colours = next + SPRITE_MARGIN;
		c->sprite_lines[y].marks = next + stride + SPRITE_MARGIN;
	}
	for (int i = 0; i < GBA_BACKGROUNDS; i++, next += stride)
		c->canvases[i].wrapped = next;
	return c;
}

void gba_compositor_free(struct gba_compositor *compositor)
{
	if (!compositor)
		return;
	free(compositor->memory);
	free(compositor->sprite_lines);
	free(compositor);
}

static void set_colours(struct gba_compositor *c, const uint16_t *backgrounds, const uint16_t *sprites)
{
	for (int i = 0; i < GBA_COLOURS; i++) {
		c->normal[i] = colour_from_15_bits(backgrounds[i]);
		c->normal[SPRITE_COLOURS + i] = colour_from_15_bits(sprites[i]);
	}
	c->faded_by.effect = GBA_EFFECT_NONE;
	c->normal_planes.current = false;
}

static void set_effects(struct gba_compositor *c, const struct gba_effects *effects)
{
	struct gba_effects *e = &c->effects;
	*e = *effects;
	e->upper_weight = (uint8_t)min32(e->upper_weight, FULL_WEIGHT);
	e->lower_weight = (uint8_t)min32(e->lower_weight, FULL_WEIGHT);
	e->fade = (uint8_t)min32(e->fade, FULL_WEIGHT);
	if (!e->window[0].on && !e->window[1].on && !e->sprite_window_on)
		e->outside_shows = GBA_LAYER_ALL;
	c->fades = e->effect == GBA_EFFECT_BRIGHTEN || e->effect == GBA_EFFECT_DARKEN;
	if (!c->fades || (c->faded_by.effect == e->effect && c->faded_by.fade == e->fade))
		return;
	for (int i = 0; i < ALL_COLOURS; i++)
		c->faded[i] = fade(e, c->normal[i]);
	c->faded_by.effect = e->effect;
	c->faded_by.fade = e->fade;
	c->faded_planes.current = false;
}

static void list_layers(struct gba_compositor *c, const struct gba_scene *scene)
{
	c->layer_count = 0;
	for (int priority = 0; priority < PRIORITIES; priority++) {
		for (int i = 0; i < GBA_BACKGROUNDS; i++) {
			const struct gba_background *b = &scene->backgrounds[i];
			if (!(b->map || b->affine) || b->priority != priority)
				continue;
			c->layers[c->layer_count++] =
				(struct layer){ .number = i,
				                .bit = 1 << i,
				                .priority = priority,
				                .pens = b->affine ? UINT8_MAX : PEN_MASK };
			gba_background_begin(b, &c->canvases[i]);
		}
	}
}

/* A sprite window changes the pixels that it covers, and how a fade treats all other sprites. */
static bool needs_rule(const struct gba_compositor *c, int y)
{
	const struct gba_effects *e = &c->effects;
	return e->sprite_window_on &&
	       (c->sprite_lines[y].has_window || (c->has_lower && c->fades && e->upper != GBA_LAYER_ALL));
}

/* Where the span that starts at x ends in mGBA, for which the second window has no edges under the first. */
static int next_seen_edge(const struct gba_compositor *c, int x, int y)
{
	const struct gba_window *first = &c->effects.window[0];
	do
		x = next_edge(c, x, y);
	while (x < c->width && x != first->left && holds(first, x, y));
	return x;
}

/* A span that starts and ends inside one tile has mGBA draw a flipped tile from the wrong column. */
static void slip_flipped_tiles(struct gba_compositor *c, const struct gba_scene *scene, int y)
{
	for (int from = 0, to; from < c->width; from = to) {
		to = next_seen_edge(c, from, y);
		for (struct layer *layer = c->layers;
		     layer < c->layers + c->layer_count && to - from < TILE_SIDE; layer++)
			layer->line = gba_background_slip(&scene->backgrounds[layer->number],
			                                  &c->canvases[layer->number], layer->line, y,
			                                  (struct gba_stretch){ from, to, c->width });
	}
}

static void compose_line(struct gba_compositor *c, const struct gba_scene *scene, int y, uint32_t *pixels)
{
	c->has_lower = c->effects.lower & GBA_LAYER_BACKDROP;
	for (struct layer *layer = c->layers; layer < c->layers + c->layer_count; layer++) {
		struct gba_canvas *canvas = &c->canvases[layer->number];
		layer->line = gba_background_line(&scene->backgrounds[layer->number], canvas, y, c->width);
		layer->cover = (uint8_t)canvas->cover;
		c->has_lower |= layer->line && c->effects.lower & layer->bit;
	}
	if (c->effects.window[0].on || c->effects.window[1].on)
		slip_flipped_tiles(c, scene, y);
	if (scene->method == GBA_PIXEL_BY_PIXEL || needs_rule(c, y)) {
		for (int x = 0; x < c->width; x++)
			pixels[x] = gba_pixel_at(c, x, y);
		return;
	}
	gba_stack_line(c, y, pixels);
}

void gba_compose(struct gba_compositor *compositor, const struct gba_scene *scene, uint32_t *pixels)
{
	const struct gba_split *split = &scene->split;
	compositor->wide = scene->method == GBA_FASTEST;
	list_layers(compositor, scene);
	gba_paint_sprites(scene, compositor->sprite_lines, compositor->width, compositor->height);
	for (int y = 0; y < compositor->height; y++) {
		bool splits = split->background_colours && y == max32(split->line, 0);
		if (splits)
			set_colours(compositor, split->background_colours, split->sprite_colours);
		else if (y == 0)
			set_colours(compositor, scene->background_colours, scene->sprite_colours);
		if (scene->line_effects)
			set_effects(compositor, &scene->line_effects[y]);
		else if (splits || y == 0)
			set_effects(compositor, &scene->effects);
		compose_line(compositor, scene, y, pixels + (ptrdiff_t)y * compositor->width);
	}
}
