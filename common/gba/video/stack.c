/* Short cuts that stack sixteen pixels at a time. Each gives what gba_pixel_at() does. */
#include "gba/video/stack.h"

static void find_span(struct span *span, const struct gba_compositor *c, int x, int y)
{
	const struct gba_effects *e = &c->effects;
	const struct gba_window *window = window_at(e, x, y);
	unsigned shows = window ? window->shows : e->outside_shows;
	unsigned mixed = e->effect == GBA_EFFECT_MIX ? e->upper : 0;
	bool hides = false;
	int count = 0;
	for (const struct layer *layer = c->layers; layer < c->layers + c->layer_count && !hides; layer++) {
		if (!layer->line || !(shows & layer->bit) || !(layer->cover & COVER_SOME))
			continue;
		span->sheets[count++] = (struct sheet){ layer->line, layer->bit, layer->pens,
			                                mark_of_priority(layer->priority) };
		hides = !(layer->cover & COVER_NOT_ALL) && !(mixed & layer->bit);
	}
	span->y = y;
	span->from = x;
	span->to = next_edge(c, x, y);
	span->shows = shows;
	span->count = count;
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
	bool unchanged = spares_translucent(&c->effects);
	for (int i = 0; i < LANES && x + i < c->width; i++) {
		if (unchanged && translucent[i] == TRANSLUCENT)
			pixels[i] = c->normal[SPRITE_COLOURS + sprites->colours[x + i]];
		else if (translucent[i])
			pixels[i] = gba_pixel_at(c, x + i, y);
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
static void stack_span(const struct gba_compositor *c, const struct span *span, const uint32_t *palette,
                       uint32_t *pixels)
{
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

void gba_stack_line(struct gba_compositor *c, int y, uint32_t *pixels)
{
	for (int x = 0; x < c->width;) {
		struct span span;
		find_span(&span, c, x, y);
		const uint32_t *palette = span_palette(c, &span);
		if (!c->wide || !gba_stack_wide(c, &span, palette, pixels))
			stack_span(c, &span, palette, pixels);
		x = span.to;
	}
}
