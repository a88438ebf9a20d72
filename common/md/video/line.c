#include "md/video/line.h"

#include <string.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "md/console.h"

enum { TILE = 8, LANES = 16 };

typedef int8_t lanes __attribute__((vector_size(LANES)));

static const uint64_t each_byte = 0x0101010101010101U;

/* A byte for each pixel, the leftmost lowest. */
static inline uint64_t cell_row(const struct md_tiles *tiles, unsigned cell, unsigned row)
{
	const uint8_t *tile = tiles->bank[tiles->slots[cell & MD_CELL_TILE]];
	uint64_t pixels = be32(tile + (cell & MD_CELL_FLIP_Y ? TILE - 1 - row : row) * 4);
	pixels = (pixels | pixels << 16) & 0x0000FFFF0000FFFFU;
	pixels = (pixels | pixels << 8) & 0x00FF00FF00FF00FFU;
	pixels = (pixels | pixels << 4) & each_byte * 0xF;
	if (!(cell & MD_CELL_FLIP_X))
		pixels = __builtin_bswap64(pixels);
	uint64_t opaque = (pixels + each_byte * 0xF) >> 4 & each_byte;
	return pixels | opaque * (cell >> MD_CELL_LINE_SHIFT << 4 & 0x70);
}

static inline uint64_t in_memory_order(uint64_t pixels)
{
	return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(pixels) : pixels;
}

void md_draw_cell_row(uint8_t *to, const struct md_tiles *tiles, unsigned cell, unsigned row)
{
	uint64_t pixels = in_memory_order(cell_row(tiles, cell, row));
	memcpy(to, &pixels, sizeof pixels);
}

static inline void draw_behind(uint8_t *to, uint64_t pixels)
{
	uint64_t there;
	memcpy(&there, to, sizeof there);
	uint64_t taken = (there + each_byte * 0x7F) >> 7 & each_byte;
	there |= in_memory_order(pixels) & ~(taken * 0xFF);
	memcpy(to, &there, sizeof there);
}

static void draw_sprite_row(uint8_t *line, int width, const struct md_tiles *tiles, const struct md_sprite *s,
                            unsigned row, int columns)
{
	unsigned tile_row = s->cell & MD_CELL_FLIP_Y ? s->rows - 1 - row / TILE : row / TILE;
	for (int column = 0; column < columns; column++) {
		int x = s->x + column * TILE;
		if (x <= -TILE || x >= width)
			continue;
		unsigned tile =
			(unsigned)(s->cell & MD_CELL_FLIP_X ? s->columns - 1 - column : column) * s->rows +
			tile_row;
		uint64_t pixels = cell_row(
			tiles, (s->cell & ~MD_CELL_TILE) | ((s->cell + tile) & MD_CELL_TILE), row % TILE);
		draw_behind(line + x, pixels);
	}
}

void md_draw_sprites(struct md_layer *layer, int width, int y, const struct md_tiles *tiles,
                     const struct md_sprite *sprites, size_t count, bool limited)
{
	memset(layer->pixels, 0, (size_t)width + 2 * (size_t)MD_LINE_MARGIN);
	int sprites_left = limited ? MD_LINE_SPRITES : (int)count,
	    columns_left = limited ? MD_WIDTH / TILE : INT16_MAX;
	for (const struct md_sprite *s = sprites; s < sprites + count && sprites_left && columns_left > 0;
	     s++) {
		unsigned row = (unsigned)(y - s->y);
		if (row >= s->rows * (unsigned)TILE)
			continue;
		draw_sprite_row(layer->pixels + MD_LINE_MARGIN, width, tiles, s, row,
		                s->columns < columns_left ? s->columns : columns_left);
		sprites_left--;
		columns_left -= s->columns;
	}
}

static inline lanes load(const struct md_layer *layer, int x)
{
	lanes pixels;
	memcpy(&pixels, layer->pixels + MD_LINE_MARGIN + x, sizeof pixels);
	return pixels;
}

/* An upper pixel shows unless it is clear, or only the lower has priority. */
static inline lanes over(lanes upper, lanes lower)
{
	lanes hidden = (upper == 0) | ((lower & MD_PIXEL_PRIORITY) > upper);
	return (lower & hidden) | (upper & ~hidden);
}

#ifdef __x86_64__
/* Looks up sixteen pixels among 32 colours. */
static inline __attribute__((always_inline, target("avx512f"))) __m512i look_up_32(const uint32_t *colours,
                                                                                   __m512i index)
{
	return _mm512_permutex2var_epi32(_mm512_loadu_si512(colours), index,
	                                 _mm512_loadu_si512(colours + LANES));
}

/* Sixteen pixels at a time, from a palette that stays in vector registers. Returns how many it has done. */
__attribute__((target("avx512f"))) static int look_up_widely(uint32_t *restrict to, int width,
                                                             const uint8_t *indices,
                                                             const uint32_t colours[restrict 2 * MD_COLOURS])
{
	enum { HALF = MD_COLOURS / 2 };
	const uint32_t *others = colours + MD_COLOURS;
	int x = 0;
	for (; x + LANES <= width; x += LANES) {
		__m512i index = _mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)(indices + x)));
		__mmask16 odd = _mm512_test_epi32_mask(index, _mm512_set1_epi32(HALF));
		__mmask16 upper = _mm512_test_epi32_mask(index, _mm512_set1_epi32(MD_COLOURS));
		__m512i found = _mm512_mask_blend_epi32(odd, look_up_32(colours, index),
		                                        look_up_32(colours + HALF, index));
		if (upper)
			found = _mm512_mask_blend_epi32(
				upper, found,
				_mm512_mask_blend_epi32(odd, look_up_32(others, index),
			                                look_up_32(others + HALF, index)));
		_mm512_storeu_si512(to + x, found);
	}
	return x;
}
#endif

void md_merge_layers(uint32_t *to, int width, const struct md_layer *back, const struct md_layer *front,
                     const struct md_layer *sprites, const uint32_t colours[2 * MD_COLOURS])
{
	uint8_t merged[MD_MAX_LINE];
	for (int x = 0; x < width; x += LANES) {
		lanes pixels = over(load(sprites, x), over(load(front, x), load(back, x)));
		memcpy(merged + x, &pixels, sizeof pixels);
	}
	int done = 0;
#ifdef __x86_64__
	if (__builtin_cpu_supports("avx512f"))
		done = look_up_widely(to, width, merged, colours);
#endif
#pragma GCC unroll 8
	for (int x = done; x < width; x++)
		to[x] = colours[merged[x]];
}
