/* Stacks the layers. pixel_at() is the rule; stack_line() is a short cut for lines that mix nothing. */
#include <stdlib.h>

#include "base/fixed.h"
#include "gba/video/colour.h"
#include "gba/video/layers.h"

enum { PRIORITIES = 4, SPRITE_COLOURS = GBA_COLOURS, ALL_COLOURS = 2 * GBA_COLOURS, FULL_WEIGHT = 16 };

enum { TRANSLUCENT = MARK_TRANSLUCENT | MARK_TRANSLUCENT_COLOUR };

struct gba_compositor {
	int width, height;
	struct gba_sprite_line *sprite_lines;
	uint8_t *memory;

	/* Of the picture being drawn. */
	struct gba_effects effects;
	uint32_t normal[ALL_COLOURS], faded[ALL_COLOURS];
	bool fades, has_lower; /* the effect is a fade; some layer is its lower target */
	int layer_count;
	struct layer {
		uint8_t number, bit, priority, cover;
		const uint8_t *line;
	} layers[GBA_BACKGROUNDS]; /* the backgrounds that are on, front to back */

	struct gba_canvas canvases[GBA_BACKGROUNDS];
};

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
			c->layers[c->layer_count++] = (struct layer){ i, 1 << i, priority, 0, NULL };
			c->has_lower |= e->lower >> i & 1;
			gba_background_begin(&scene->backgrounds[i], &c->canvases[i]);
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
	if ((shows & layers) != layers || (e->sprite_window_on && c->sprite_lines[y].has_window))
		return NULL;
	if (!(shows & GBA_SHOW_EFFECT) || e->effect == GBA_EFFECT_NONE)
		return c->normal;
	return c->fades && e->upper == GBA_LAYER_ALL ? c->faded : NULL;
}

/* The backgrounds that can be seen on a line, front to back. */
struct pile {
	int count;
	const uint8_t *line[GBA_BACKGROUNDS];
	uint8_t rank[GBA_BACKGROUNDS]; /* the lowest of a sprite that is in front */
};

static struct pile pile_up(const struct gba_compositor *c)
{
	struct pile pile = { 0 };
	for (const struct layer *layer = c->layers; layer < c->layers + c->layer_count; layer++) {
		if (layer->cover & COVER_SOME) {
			pile.line[pile.count] = layer->line;
			pile.rank[pile.count++] = mark_of_priority(layer->priority);
		}
		if (!(layer->cover & COVER_NOT_ALL))
			break;
	}
	return pile;
}

static lanes stack_backgrounds(const struct pile *pile, int x)
{
	lanes stacked = { 0 };
	for (int i = pile->count - 1; i >= 0; i--) {
		lanes pixels = lanes_load(pile->line[i] + x);
		stacked = lanes_pick(lanes_clear(pixels), stacked, pixels);
	}
	return stacked;
}

static lanes where_sprites_show(const struct pile *pile, lanes marks, int x)
{
	lanes ranks = marks & MARK_RANK, hidden = (lanes)(ranks == 0);
	for (int i = 0; i < pile->count; i++)
		hidden |= lanes_below(ranks, pile->rank[i]) & ~lanes_clear(lanes_load(pile->line[i] + x));
	return ~hidden;
}

static void look_up(uint32_t *pixels, lanes indices, const uint32_t *palette)
{
	word_lanes words = (word_lanes)indices;
#pragma GCC unroll 16
	for (int i = 0; i < LANES; i++)
		pixels[i] = palette[words[i / 8] >> i % 8 * 8 & 0xFF];
}

static void look_up_both(uint32_t *pixels, lanes indices, lanes of_sprites, const uint32_t *palette)
{
	struct widened low = lanes_widen(indices), high = lanes_widen(of_sprites);
	half_lanes both[] = { low.first | (high.first << 8 & SPRITE_COLOURS),
		              low.second | (high.second << 8 & SPRITE_COLOURS) };
#pragma GCC unroll 16
	for (int i = 0; i < LANES; i++)
		pixels[i] = palette[both[i / 8][i % 8]];
}

/* Redoes the pixels where a translucent sprite shows. */
static void mix_sprites(const struct gba_compositor *c, uint32_t *pixels, lanes translucent, int x, int y)
{
	const struct gba_sprite_line *sprites = &c->sprite_lines[y];
	const struct gba_effects *e = &c->effects;
	/* This is how a game keeps a sprite out of a fade. */
	bool unchanged = e->lower == GBA_LAYER_ALL && e->upper_weight == FULL_WEIGHT && e->lower_weight == 0;
	for (int i = 0; i < LANES && x + i < c->width; i++) {
		if (unchanged && translucent[i] == TRANSLUCENT)
			pixels[i] = c->normal[SPRITE_COLOURS + sprites->colours[x + i]];
		else if (translucent[i])
			pixels[i] = pixel_at(c, x + i, y);
	}
}

static void stack_line(const struct gba_compositor *c, int y, const uint32_t *palette, uint32_t *pixels)
{
	const struct gba_sprite_line sprites = c->sprite_lines[y];
	const struct pile pile = pile_up(c);
	uint32_t tail[LANES];
	int width = c->width;
	for (int x = 0; x < width; x += LANES) {
		uint32_t *to = x + LANES <= width ? pixels + x : tail;
		lanes stacked = stack_backgrounds(&pile, x), marks = lanes_load(sprites.marks + x);
		if (!lanes_any(marks)) {
			look_up(to, stacked, palette);
			continue;
		}
		lanes shown = where_sprites_show(&pile, marks, x);
		look_up_both(to, lanes_pick(shown, lanes_load(sprites.colours + x), stacked), shown, palette);
		if (lanes_any(shown & marks & TRANSLUCENT))
			mix_sprites(c, to, shown & marks & TRANSLUCENT, x, y);
	}
	if (width % LANES)
		memcpy(pixels + width - width % LANES, tail, width % LANES * sizeof *tail);
}

static void compose_line(struct gba_compositor *c, const struct gba_scene *scene, int y, uint32_t *pixels)
{
	for (struct layer *layer = c->layers; layer < c->layers + c->layer_count; layer++) {
		struct gba_canvas *canvas = &c->canvases[layer->number];
		layer->line = gba_background_line(&scene->backgrounds[layer->number], canvas, y, c->width);
		layer->cover = (uint8_t)canvas->cover;
	}
	const uint32_t *palette = scene->pixel_by_pixel ? NULL : line_palette(c, y);
	if (palette)
		stack_line(c, y, palette, pixels);
	for (int x = 0; !palette && x < c->width; x++)
		pixels[x] = pixel_at(c, x, y);
}

void gba_compose(struct gba_compositor *compositor, const struct gba_scene *scene, uint32_t *pixels)
{
	prepare(compositor, scene);
	gba_paint_sprites(scene, compositor->sprite_lines, compositor->width, compositor->height);
	for (int y = 0; y < compositor->height; y++)
		compose_line(compositor, scene, y, pixels + (ptrdiff_t)y * compositor->width);
}
