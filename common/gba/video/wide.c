/* Stacks 64 pixels at a time with AVX-512, whose byte shuffles can look up a palette. */
#include "gba/video/stack.h"

#ifdef __x86_64__
#include <immintrin.h>

#define WITH_AVX512 __attribute__((target("avx512bw,avx512vbmi")))
#define PART static inline __attribute__((always_inline)) WITH_AVX512

enum { WIDE = 64, WORDS = WIDE / 4, CHANNELS = 3 };

struct rgb {
	__m512i channel[CHANNELS];
};

/* For each pixel, the layer that has it. */
struct depth {
	__m512i index, bit, rank;
};

PART __m512i all(unsigned value)
{
	return _mm512_set1_epi8((char)value);
}

PART uint64_t having(__m512i v, unsigned bits)
{
	return _mm512_test_epi8_mask(v, all(bits));
}

PART void update_planes(struct gba_planes *planes, const uint32_t *colours)
{
	if (planes->current)
		return;
	for (int i = 0; i < ALL_COLOURS; i += WORDS) {
		__m512i words = _mm512_loadu_si512(colours + i);
		for (int k = 0; k < CHANNELS; k++, words = _mm512_srli_epi32(words, 8))
			_mm_storeu_si128((void *)(planes->channels[k] + i), _mm512_cvtepi32_epi8(words));
	}
	planes->current = true;
}

/* Changes the pixels of `mask` to colours of one bank. */
PART void look_up_bank(struct rgb *to, const struct gba_planes *planes, int first, __m512i index,
                       uint64_t mask)
{
	uint64_t high = _mm512_movepi8_mask(index);
#pragma GCC unroll 3
	for (int k = 0; k < CHANNELS; k++) {
		const __m512i_u *table = (const void *)(planes->channels[k] + first);
		__m512i found =
			_mm512_mask_blend_epi8(high, _mm512_permutex2var_epi8(table[0], index, table[1]),
		                               _mm512_permutex2var_epi8(table[2], index, table[3]));
		to->channel[k] = _mm512_mask_blend_epi8(mask, to->channel[k], found);
	}
}

PART void look_up(struct rgb *to, const struct gba_planes *planes, struct depth from, uint64_t mask)
{
	uint64_t sprites = having(from.bit, GBA_LAYER_SPRITES) & mask;
	look_up_bank(to, planes, 0, from.index, mask);
	if (sprites)
		look_up_bank(to, planes, SPRITE_COLOURS, from.index, sprites);
}

PART void mix(struct rgb *upper, const struct rgb *lower, const struct gba_effects *e, uint64_t mask)
{
	__m512i weights = _mm512_set1_epi16((short)(e->upper_weight | e->lower_weight << 8));
#pragma GCC unroll 3
	for (int k = 0; k < CHANNELS; k++) {
		__m512i a = upper->channel[k], b = lower->channel[k];
		__m512i first = _mm512_maddubs_epi16(_mm512_unpacklo_epi8(a, b), weights);
		__m512i second = _mm512_maddubs_epi16(_mm512_unpackhi_epi8(a, b), weights);
		upper->channel[k] = _mm512_mask_packus_epi16(a, mask, _mm512_srli_epi16(first, 4),
		                                             _mm512_srli_epi16(second, 4));
	}
}

/* Unpacking works within each quarter of a vector, so the pixels are dealt out to the quarters first. */
PART void store(uint32_t *pixels, const struct rgb *from, uint64_t mask)
{
	const __m512i deal = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
	__m512i red = _mm512_permutexvar_epi32(deal, from->channel[0]);
	__m512i green = _mm512_permutexvar_epi32(deal, from->channel[1]);
	__m512i blue = _mm512_permutexvar_epi32(deal, from->channel[2]), opaque = all(UINT8_MAX);
	const __m512i low[] = { _mm512_unpacklo_epi8(red, green), _mm512_unpackhi_epi8(red, green) };
	const __m512i high[] = { _mm512_unpacklo_epi8(blue, opaque), _mm512_unpackhi_epi8(blue, opaque) };
#pragma GCC unroll 4
	for (ptrdiff_t i = 0; i < 4; i++, mask >>= WORDS) {
		if (mask)
			_mm512_mask_storeu_epi32(pixels + i * WORDS, (uint16_t)mask,
			                         i % 2 ? _mm512_unpackhi_epi16(low[i / 2], high[i / 2])
			                               : _mm512_unpacklo_epi16(low[i / 2], high[i / 2]));
	}
}

PART struct depth pick(uint64_t mask, struct depth where_set, struct depth elsewhere)
{
	return (struct depth){ _mm512_mask_blend_epi8(mask, elsewhere.index, where_set.index),
		               _mm512_mask_blend_epi8(mask, elsewhere.bit, where_set.bit),
		               _mm512_mask_blend_epi8(mask, elsewhere.rank, where_set.rank) };
}

/* Without `planes` it applies the effect layer by layer. It is compiled once for each case. */
PART void stack_run(const struct gba_compositor *c, const struct span *span, const struct gba_planes *planes,
                    int x, uint32_t *pixels)
{
	const struct gba_effects *e = &c->effects;
	const struct gba_sprite_line *line = &c->sprite_lines[span->y];
	uint64_t inside = UINT64_MAX >> max32(x + WIDE - span->to, 0);
	struct depth top = { all(0), all(GBA_LAYER_BACKDROP), all(1) }, second = { all(0), all(0), all(0) };
	for (int i = span->count - 1; i >= 0; i--) {
		const struct sheet *s = &span->sheets[i];
		struct depth sheet = { _mm512_maskz_loadu_epi8(inside, s->line + x), all(s->bit),
			               all(s->rank) };
		uint64_t solid = having(sheet.index, s->pens);
		second = pick(solid, top, second);
		top = pick(solid, sheet, top);
	}
	__m512i marks =
		_mm512_maskz_loadu_epi8(span->shows & GBA_LAYER_SPRITES ? inside : 0, line->marks + x);
	struct depth sprites = { _mm512_maskz_loadu_epi8(inside, line->colours + x), all(GBA_LAYER_SPRITES),
		                 marks & all(MARK_RANK) };
	uint64_t in_front = _mm512_cmpge_epu8_mask(sprites.rank, top.rank);
	second =
		pick(in_front, top, pick(_mm512_cmpge_epu8_mask(sprites.rank, second.rank), sprites, second));
	top = pick(in_front, sprites, top);

	struct rgb colours = { { all(0), all(0), all(0) } }, behind = colours;
	look_up(&colours, planes ? planes : &c->normal_planes, top, UINT64_MAX);
	uint64_t affected = planes ? 0 : having(top.bit, e->upper);
	if (affected && c->fades) {
		look_up(&colours, &c->faded_planes, top, affected);
	} else if (affected) {
		look_up(&behind, &c->normal_planes, second, UINT64_MAX);
		mix(&colours, &behind, e,
		    affected & having(second.bit, e->lower) & ~having(top.bit, GBA_LAYER_BACKDROP));
	}
	uint64_t translucent = in_front & having(marks, TRANSLUCENT);
	if (translucent && spares_translucent(e)) {
		uint64_t spared = translucent & having(marks, MARK_TRANSLUCENT) &
		                  having(marks, MARK_TRANSLUCENT_COLOUR);
		look_up_bank(&colours, &c->normal_planes, SPRITE_COLOURS, sprites.index, spared);
		translucent &= ~spared;
	}
	store(pixels + x, &colours, inside);
	for (; translucent; translucent &= translucent - 1) {
		int at = x + __builtin_ctzll(translucent);
		pixels[at] = gba_pixel_at(c, at, span->y);
	}
}

WITH_AVX512 static void stack_runs(struct gba_compositor *c, const struct span *span, const uint32_t *palette,
                                   uint32_t *pixels)
{
	update_planes(&c->normal_planes, c->normal);
	if (c->fades)
		update_planes(&c->faded_planes, c->faded);
	for (int x = span->from; x < span->to; x += WIDE) {
		if (palette)
			stack_run(c, span, palette == c->normal ? &c->normal_planes : &c->faded_planes, x,
			          pixels);
		else
			stack_run(c, span, NULL, x, pixels);
	}
}

bool gba_stack_wide(struct gba_compositor *c, const struct span *span, const uint32_t *palette,
                    uint32_t *pixels)
{
	if (!__builtin_cpu_supports("avx512vbmi") || !__builtin_cpu_supports("avx512bw"))
		return false;
	stack_runs(c, span, palette, pixels);
	return true;
}
#else
bool gba_stack_wide(struct gba_compositor *c, const struct span *span, const uint32_t *palette,
                    uint32_t *pixels)
{
	(void)c, (void)span, (void)palette, (void)pixels;
	return false;
}
#endif
