/* Stacks the layers. pixel_at() is the rule; stack_plain() and stack_with_effect() are short cuts. */
#include <stdlib.h>

#include "base/fixed.h"
#include "gba/video/colour.h"
#include "gba/video/layers.h"

enum { PRIORITIES = 4, SPRITE_COLOURS = GBA_COLOURS, ALL_COLOURS = 2 * GBA_COLOURS, FULL_WEIGHT = 16 };

enum { SPRITE_BANK = 1, FADED_BANK = 2 }; /* of `colours` */
enum { TRANSLUCENT = MARK_TRANSLUCENT | MARK_TRANSLUCENT_COLOUR };

struct gba_compositor {
	int width, height;
	struct gba_sprite_line *sprite_lines;
	uint8_t *memory;

	/* Of the picture being drawn. */
	struct gba_effects effects;
	union {
		uint32_t colours[2 * ALL_COLOURS];
		struct {
			uint32_t normal[ALL_COLOURS], faded[ALL_COLOURS];
		};
	};
	struct {
		uint8_t effect, fade;
	} faded_by;            /* no effect if `faded` is out of date */
	bool fades, has_lower; /* the effect is a fade; some layer is its lower target */
	int layer_count;
	struct layer {
		uint8_t number, bit, priority, cover;
		uint8_t pens;        /* a pixel with none of these bits is clear */
		const uint8_t *line; /* NULL if it is hidden */
	} layers[GBA_BACKGROUNDS];   /* the backgrounds that are on, front to back */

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

static void set_colours(struct gba_compositor *c, const uint16_t *backgrounds, const uint16_t *sprites)
{
	for (int i = 0; i < GBA_COLOURS; i++) {
		c->normal[i] = colour_from_15_bits(backgrounds[i]);
		c->normal[SPRITE_COLOURS + i] = colour_from_15_bits(sprites[i]);
	}
	c->faded_by.effect = GBA_EFFECT_NONE;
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
	if (!w->on || y < w->top || y >= w->bottom)
		return false;
	return w->left <= w->right ? x >= w->left && x < w->right : x >= w->left || x < w->right;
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
		else if (shown.here & layer->bit && layer->line && layer->line[x] & layer->pens)
			dots[found++] = plain_dot(c, layer->bit, layer->line[x], shown.here);
	}
	if (found > 1 && dots[0].mixes && e->lower & dots[1].bit)
		return colour_mix(dots[0].colour, e->upper_weight, dots[1].colour, e->lower_weight);
	if (found > 1 && dots[0].fades_late && c->fades && shown.here & GBA_SHOW_EFFECT)
		return fade(e, dots[0].colour);
	return found ? dots[0].colour : c->normal[0];
}

/* A stretch of a line that no window's edge crosses, and the backgrounds that can be seen there. */
struct span {
	int y, from, to;
	unsigned shows;
	int count;
	struct sheet {
		const uint8_t *line;
		uint8_t bit, pens;
		uint8_t rank;      /* the lowest of a sprite that is in front */
	} sheets[GBA_BACKGROUNDS]; /* front to back */
};

static int next_edge(const struct gba_compositor *c, int x, int y)
{
	int next = c->width;
	for (const struct gba_window *w = c->effects.window; w < c->effects.window + 2; w++) {
		if (!w->on || y < w->top || y >= w->bottom)
			continue;
		if (w->left > x)
			next = min32(next, w->left);
		if (w->right > x)
			next = min32(next, w->right);
	}
	return next;
}

static struct span span_at(const struct gba_compositor *c, int x, int y)
{
	const struct gba_effects *e = &c->effects;
	struct span span = {
		.y = y, .from = x, .to = next_edge(c, x, y), .shows = shown_at(e, x, y, 0).here
	};
	for (const struct layer *layer = c->layers; layer < c->layers + c->layer_count; layer++) {
		if (!layer->line || !(span.shows & layer->bit) || !(layer->cover & COVER_SOME))
			continue;
		span.sheets[span.count++] = (struct sheet){ layer->line, layer->bit, layer->pens,
			                                    mark_of_priority(layer->priority) };
		if (!(layer->cover & COVER_NOT_ALL) &&
		    !(e->effect == GBA_EFFECT_MIX && e->upper & layer->bit))
			break;
	}
	return span;
}

/* The palette of all of a span's pixels but those of translucent sprites, or NULL if there is no one. */
static const uint32_t *span_palette(const struct gba_compositor *c, const struct span *span)
{
	const struct gba_effects *e = &c->effects;
	unsigned present = GBA_LAYER_SPRITES | GBA_LAYER_BACKDROP;
	for (int i = 0; i < span->count; i++)
		present |= span->sheets[i].bit;
	if (!(span->shows & GBA_SHOW_EFFECT) || e->effect == GBA_EFFECT_NONE || !(e->upper & present))
		return c->normal;
	return c->fades && (e->upper & present) == present ? c->faded : NULL;
}

static lanes marks_at(const struct gba_compositor *c, const struct span *span, int x)
{
	return span->shows & GBA_LAYER_SPRITES ? lanes_load(c->sprite_lines[span->y].marks + x)
	                                       : (lanes){ 0 };
}

static inline lanes stack_sheets(const struct sheet sheets[], int count, int x)
{
	lanes stacked = { 0 };
#pragma GCC unroll 4
	for (int i = count - 1; i >= 0; i--) {
		lanes pixels = lanes_load(sheets[i].line + x);
		stacked = lanes_pick(lanes_without(pixels, sheets[i].pens), stacked, pixels);
	}
	return stacked;
}

static lanes where_sprites_show(const struct span *span, lanes marks, int x)
{
	lanes ranks = marks & MARK_RANK, hidden = (lanes)(ranks == 0);
	for (const struct sheet *s = span->sheets; s < span->sheets + span->count; s++)
		hidden |= lanes_below(ranks, s->rank) & ~lanes_without(lanes_load(s->line + x), s->pens);
	return ~hidden;
}

static void look_up(uint32_t *pixels, lanes indices, const uint32_t *palette)
{
	word_lanes words = (word_lanes)indices;
#pragma GCC unroll 16
	for (int i = 0; i < LANES; i++)
		pixels[i] = palette[words[i / 8] >> i % 8 * 8 & 0xFF];
}

/* A bank is GBA_COLOURS entries of the palette. */
static void look_up_banked(uint32_t *pixels, lanes indices, lanes banks, const uint32_t *palette)
{
	struct widened low = lanes_widen(indices), high = lanes_widen(banks);
	half_lanes both[] = { low.first | high.first << 8, low.second | high.second << 8 };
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

static void stack_plain(const struct gba_compositor *c, const struct span *span, int x,
                        const uint32_t *palette, uint32_t *to)
{
	lanes stacked = stack_sheets(span->sheets, span->count, x), marks = marks_at(c, span, x);
	if (!lanes_any(marks)) {
		look_up(to, stacked, palette);
		return;
	}
	lanes shown = where_sprites_show(span, marks, x);
	lanes colours = lanes_load(c->sprite_lines[span->y].colours + x);
	look_up_banked(to, lanes_pick(shown, colours, stacked), shown & SPRITE_BANK, palette);
	if (lanes_any(shown & marks & TRANSLUCENT))
		mix_sprites(c, to, shown & marks & TRANSLUCENT, x, span->y);
}

/* Sixteen pixels, each of whichever layer. */
struct level {
	lanes index, bit, rank;
};

static inline struct level level_pick(lanes mask, struct level where_set, struct level elsewhere)
{
	return (struct level){ lanes_pick(mask, where_set.index, elsewhere.index),
		               lanes_pick(mask, where_set.bit, elsewhere.bit),
		               lanes_pick(mask, where_set.rank, elsewhere.rank) };
}

static inline lanes bank_of(struct level level)
{
	return ~lanes_without(level.bit, GBA_LAYER_SPRITES) & SPRITE_BANK;
}

/* Four pixels at a time: red and blue in one vector, green and opacity in another. */
static inline half_lanes mix_channels(half_lanes upper, half_lanes lower, const struct gba_effects *e)
{
	half_lanes sum = (upper * e->upper_weight + lower * e->lower_weight) >> 4;
	return (sum | -(sum >> 8)) & UINT8_MAX;
}

static void mix_lanes(uint32_t *pixels, const uint32_t *behind, lanes mixes, const struct gba_effects *e)
{
	struct widened wide = lanes_widen(mixes);
	struct widened first = lanes_widen((lanes)(wide.first * 0x101)),
		       second = lanes_widen((lanes)(wide.second * 0x101));
	const half_lanes masks[] = { first.first, first.second, second.first, second.second };
	const half_lanes opaque = { 0, 0xFF00, 0, 0xFF00, 0, 0xFF00, 0, 0xFF00 };
	for (ptrdiff_t i = 0; i < 4; i++) {
		half_lanes upper = (half_lanes)lanes_load((const uint8_t *)(pixels + 4 * i));
		half_lanes lower = (half_lanes)lanes_load((const uint8_t *)(behind + 4 * i));
		half_lanes mixed = mix_channels(upper & UINT8_MAX, lower & UINT8_MAX, e) |
		                   mix_channels(upper >> 8, lower >> 8, e) << 8 | opaque;
		lanes_store((uint8_t *)(pixels + 4 * i),
		            lanes_pick((lanes)(masks[i] * 0x101), (lanes)mixed, (lanes)upper));
	}
}

/* Whether the effect's upper target may be among sixteen pixels. */
static bool may_be_affected(const struct gba_compositor *c, const struct span *span, int x)
{
	if (c->effects.upper & (GBA_LAYER_SPRITES | GBA_LAYER_BACKDROP))
		return true;
	for (const struct sheet *s = span->sheets; s < span->sheets + span->count; s++)
		if (c->effects.upper & s->bit && lanes_any(lanes_load(s->line + x) & s->pens))
			return true;
	return false;
}

/* For an effect that applies to some layers only, or mixes two. */
static void stack_with_effect(const struct gba_compositor *c, const struct span *span, int x, uint32_t *to)
{
	const struct gba_effects *e = &c->effects;
	struct level top = { .bit = lanes_all(GBA_LAYER_BACKDROP), .rank = lanes_all(1) }, second = { 0 };
	for (int i = span->count - 1; i >= 0; i--) {
		const struct sheet *s = &span->sheets[i];
		struct level sheet = { lanes_load(s->line + x), lanes_all(s->bit), lanes_all(s->rank) };
		lanes clear = lanes_without(sheet.index, s->pens);
		second = level_pick(clear, second, top);
		top = level_pick(clear, top, sheet);
	}
	lanes marks = marks_at(c, span, x), in_front = { 0 };
	if (lanes_any(marks)) {
		struct level sprites = { lanes_load(c->sprite_lines[span->y].colours + x),
			                 lanes_all(GBA_LAYER_SPRITES), marks & MARK_RANK };
		in_front = (lanes)(sprites.rank >= top.rank);
		second = level_pick(in_front, top,
		                    level_pick((lanes)(sprites.rank >= second.rank), sprites, second));
		top = level_pick(in_front, sprites, top);
	}
	lanes affected = ~lanes_without(top.bit, e->upper);
	look_up_banked(to, top.index, c->fades ? bank_of(top) | (affected & FADED_BANK) : bank_of(top),
	               c->colours);
	lanes mixes =
		affected & ~lanes_without(second.bit, e->lower) & lanes_without(top.bit, GBA_LAYER_BACKDROP);
	if (!c->fades && lanes_any(mixes)) {
		uint32_t behind[LANES];
		look_up_banked(behind, second.index, bank_of(second), c->colours);
		mix_lanes(to, behind, mixes, e);
	}
	if (lanes_any(in_front & marks & TRANSLUCENT))
		mix_sprites(c, to, in_front & marks & TRANSLUCENT, x, span->y);
}

/* The commonest case: sixteen pixels after sixteen, as long as they have one palette and no sprite. It is
 * compiled for each number of sheets. Returns where it has stopped. */
static inline __attribute__((always_inline)) int stack_bare(const struct span *span, int count,
                                                            const uint8_t *marks, int x, int end,
                                                            const uint32_t *palette,
                                                            uint32_t *restrict pixels)
{
	for (; x + LANES <= end && !lanes_any(lanes_load(marks + x)); x += LANES)
		look_up(pixels + x, stack_sheets(span->sheets, count, x), palette);
	return x;
}

static int skip_bare(const struct gba_compositor *c, const struct span *span, int x, const uint32_t *palette,
                     uint32_t *pixels)
{
	const uint8_t *marks = c->sprite_lines[span->y].marks;
	switch (span->count) {
	case 1: return stack_bare(span, 1, marks, x, span->to, palette, pixels);
	case 2: return stack_bare(span, 2, marks, x, span->to, palette, pixels);
	case 3: return stack_bare(span, 3, marks, x, span->to, palette, pixels);
	default: return x;
	}
}

/* It may write past the span's end, where the next span follows, but not past the line's. */
static void stack_span(const struct gba_compositor *c, const struct span *span, uint32_t *pixels)
{
	const uint32_t *palette = span_palette(c, span);
	uint32_t tail[LANES];
	for (int x = span->from; x < span->to; x += LANES) {
		if (palette && (x = skip_bare(c, span, x, palette, pixels)) == span->to)
			break;
		uint32_t *to = x + LANES <= c->width ? pixels + x : tail;
		if (palette || !may_be_affected(c, span, x))
			stack_plain(c, span, x, palette ? palette : c->normal, to);
		else
			stack_with_effect(c, span, x, to);
		if (to == tail)
			memcpy(pixels + x, tail, (size_t)(c->width - x) * sizeof *tail);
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
	if (scene->pixel_by_pixel || needs_rule(c, y)) {
		for (int x = 0; x < c->width; x++)
			pixels[x] = pixel_at(c, x, y);
		return;
	}
	for (int x = 0; x < c->width;) {
		const struct span span = span_at(c, x, y);
		stack_span(c, &span, pixels);
		x = span.to;
	}
}

void gba_compose(struct gba_compositor *compositor, const struct gba_scene *scene, uint32_t *pixels)
{
	const struct gba_split *split = &scene->split;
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
