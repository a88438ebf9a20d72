#include "shapes.h"

#include <ctype.h>
#include <math.h>

#include "base/bytes.h"
#include "base/fixed.h"
#include "io/paint.h"

enum { LETTERS = 128, DIGIT_WIDTH = 5, SPACE_WIDTH = 2, BASE_ROW = 6 };

struct stroke {
	float x0, y0, x1, y1, radius;
};

/* Moved to the left edge, with a clear border to look at for neighbours. */
struct dots {
	bool at[PAINT_CELL_HEIGHT + 1][PAINT_CELL_WIDTH + 2];
	int width;
};

static const struct dots *dots_of(int letter)
{
	static struct dots known[LETTERS];
	struct dots *dots = &known[letter];
	if (dots->width)
		return dots;
	uint32_t cell[PAINT_CELL_HEIGHT * PAINT_CELL_WIDTH] = { 0 };
	struct paint_surface s = paint_surface_of(cell, PAINT_CELL_WIDTH, PAINT_CELL_HEIGHT);
	int left = isdigit(letter) ? 0 : PAINT_CELL_WIDTH;
	paint_text(&s, 0, 0, PAINT_WHITE, (char[]){ (char)letter, 0 });
	for (int i = 0; i < (int)COUNT_OF(cell); i++)
		if (cell[i])
			left = min32(left, i % PAINT_CELL_WIDTH);
	dots->width = letter == ' ' ? SPACE_WIDTH : isdigit(letter) ? DIGIT_WIDTH : 1;
	for (int i = 0; i < (int)COUNT_OF(cell); i++) {
		if (!cell[i])
			continue;
		int column = i % PAINT_CELL_WIDTH - left + 1;
		dots->at[i / PAINT_CELL_WIDTH][column] = true;
		dots->width = max32(dots->width, column);
	}
	if (letter == '0') /* its middle dot would blot it */
		dots->at[BASE_ROW / 2][DIGIT_WIDTH / 2 + 1] = false;
	return dots;
}

int shape_letter_width(int letter)
{
	return dots_of(letter)->width;
}

static uint32_t *pixel_at(SDL_Surface *s, int x, int y)
{
	return (uint32_t *)s->pixels + (ptrdiff_t)y * s->w + x;
}

static uint32_t opacity(float inside)
{
	return (uint32_t)lroundf(UINT8_MAX * fminf(1, fmaxf(0, inside + 0.5F)));
}

/* How far inside the stroke the middle of a pixel is. */
static float depth_in(struct stroke k, int x, int y)
{
	float dx = k.x1 - k.x0, dy = k.y1 - k.y0, px = (float)x + 0.5F - k.x0, py = (float)y + 0.5F - k.y0;
	float along = fminf(1, fmaxf(0, (px * dx + py * dy) / fmaxf(dx * dx + dy * dy, 1e-6F)));
	return k.radius - hypotf(px - along * dx, py - along * dy);
}

static void mask_stroke(SDL_Surface *s, struct stroke k)
{
	int left = max32(0, (int)(fminf(k.x0, k.x1) - k.radius - 1));
	int top = max32(0, (int)(fminf(k.y0, k.y1) - k.radius - 1));
	int right = min32(s->w, (int)(fmaxf(k.x0, k.x1) + k.radius + 2));
	int bottom = min32(s->h, (int)(fmaxf(k.y0, k.y1) + k.radius + 2));
	for (int y = top; y < bottom; y++) {
		for (int x = left; x < right; x++) {
			uint32_t *pixel = pixel_at(s, x, y),
				 white = opacity(depth_in(k, x, y)) << 24 | 0xFFFFFF;
			*pixel = white > *pixel ? white : *pixel;
		}
	}
}

/* A descender has one row of dots, and reaches further than that. */
static float row_middle(int y)
{
	return (float)y + (y > BASE_ROW ? 2.2F : 1.5F);
}

static void join_dots(SDL_Surface *s, const struct shape *g, int x, int y, int dx, int dy)
{
	float across = (float)g->width / GLYPH_DOTS, down = (float)g->height / GLYPH_DOTS;
	float lean = (float)g->slant / 100;
	mask_stroke(s, (struct stroke){ ((float)x + 0.5F + lean * (float)(BASE_ROW - y)) * across,
	                                row_middle(y) * down,
	                                ((float)(x + dx) + 0.5F + lean * (float)(BASE_ROW - y - dy)) * across,
	                                row_middle(y + dy) * down, (float)g->weight / 200 * across });
}

/* Two dots that touch at a corner are joined unless a third already joins them. */
static void mask_glyph(SDL_Surface *s, const struct shape *g)
{
	const struct dots *d = dots_of(g->letter);
	for (int y = 0; y < PAINT_CELL_HEIGHT; y++) {
		for (int x = 1; x <= d->width; x++) {
			if (!d->at[y][x])
				continue;
			join_dots(s, g, x, y, d->at[y][x + 1], 0);
			join_dots(s, g, x, y, 0, d->at[y + 1][x]);
			for (int side = -1; side <= 1; side += 2)
				if (d->at[y + 1][x + side] && !d->at[y][x + side] && !d->at[y + 1][x])
					join_dots(s, g, x, y, side, 1);
		}
	}
}

static void mask_wedge(SDL_Surface *s)
{
	float width = (float)s->w, height = (float)s->h, slope = hypotf(width, height);
	for (int y = 0; y < s->h; y++)
		for (int x = 0; x < s->w; x++)
			*pixel_at(s, x, y) |=
				opacity((((float)x + 0.5F) * height + ((float)y + 0.5F - height) * width) /
			                slope)
				<< 24;
}

static SDL_Surface *clear_surface(int width, int height, uint32_t colour)
{
	SDL_Surface *s = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
	if (s)
		SDL_FillRect(s, NULL, colour);
	return s;
}

SDL_Surface *shape_draw(const struct shape *shape)
{
	bool is_glyph = shape->kind == SHAPE_GLYPH;
	float radius = (float)shape->width / 2;
	SDL_Surface *s = clear_surface(shape->width + (is_glyph ? shape->width / 8 + 1 : 0),
	                               shape->height + (is_glyph ? shape->height / 4 + 1 : 0), 0xFFFFFF);
	if (s && is_glyph)
		mask_glyph(s, shape);
	else if (s && shape->kind == SHAPE_WEDGE)
		mask_wedge(s);
	else if (s)
		mask_stroke(s, (struct stroke){ radius, radius, radius, radius, radius });
	return s;
}

SDL_Surface *shape_icon(int side)
{
	enum { GRID = 64, CORNER = 14, FLAT = 16, NAVY = 0x16305E };
	static const struct {
		struct stroke stroke;
		uint32_t colour;
	} lines[] = {
		{ { 50, 32, 22, 13, 2.5F }, 0xFFFFFF }, { { 50, 32, 22, 51, 2.5F }, 0xFFFFFF },
		{ { 35, 32, 19, 21, 2 }, 0xFFB833 },    { { 35, 32, 19, 43, 2 }, 0xFFB833 },
		{ { 10, 32, 21, 32, 2 }, 0x5FD3F3 },
	};
	SDL_Surface *s = clear_surface(side, side, NAVY);
	float scale = (float)side / GRID, middle = (float)side / 2;
	for (int i = 0; s && i < side * side; i++) {
		int x = i % side, y = i / side;
		uint32_t colour = NAVY;
		for (size_t line = 0; line < COUNT_OF(lines); line++) {
			struct stroke k = lines[line].stroke;
			k = (struct stroke){ k.x0 * scale, k.y0 * scale, k.x1 * scale, k.y1 * scale,
				             k.radius * scale };
			uint32_t cover = opacity(depth_in(k, x, y)), mixed = 0;
			for (int shift = 0; shift < 24; shift += 8)
				mixed |= ((lines[line].colour >> shift & UINT8_MAX) * cover +
				          (colour >> shift & UINT8_MAX) * (UINT8_MAX - cover)) /
				                 UINT8_MAX
				         << shift;
			colour = mixed;
		}
		float beyond = hypotf(fmaxf(0, fabsf((float)x + 0.5F - middle) - FLAT * scale),
		                      fmaxf(0, fabsf((float)y + 0.5F - middle) - FLAT * scale));
		*pixel_at(s, x, y) = opacity(CORNER * scale - beyond) << 24 | colour;
	}
	return s;
}
