#include "canvas.h"

#include <math.h>
#include <string.h>

#include "base/fixed.h"

enum { LEAST_WIDTH = 400, LEAST_HEIGHT = 270, STAND_IN = 127, GRADIENT_BANDS = 48 };
#define LEAN 0.3F

static const struct {
	float across, down, gap; /* a dot's size in units, and the dots between letters */
	int weight, slant;
} styles[] = {
	[TEXT_SMALL] = { 0.74F, 0.86F, 1.1F, 95, 0 },
	[TEXT_BODY] = { 0.84F, 1, 1.1F, 100, 0 },
	[TEXT_BOLD] = { 0.98F, 1.1F, 1.25F, 130, 14 },
	[TEXT_TITLE] = { 1.9F, 2, 1.4F, 155, 24 },
};

void canvas_begin(struct canvas *c, SDL_Renderer *renderer)
{
	int width = 1, height = 1;
	SDL_GetRendererOutputSize(renderer, &width, &height);
	c->renderer = renderer;
	c->unit = fmaxf(1, fminf((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT));
	c->width = (float)width / c->unit;
	c->height = (float)height / c->unit;
	c->spot_count = 0;
	SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
}

void canvas_forget(struct canvas *c)
{
	for (struct mask *m = c->mask; m < c->mask + CANVAS_MASKS; m++)
		if (m->texture)
			SDL_DestroyTexture(m->texture);
	memset(c->mask, 0, sizeof c->mask);
	c->mask_count = 0;
}

static SDL_Texture *mask_of(struct canvas *c, struct shape shape)
{
	if (c->mask_count > CANVAS_MASKS * 3 / 4)
		canvas_forget(c);
	unsigned place = (unsigned)(shape.letter * 7 + shape.width * 131 + shape.height * 17) % CANVAS_MASKS;
	for (; c->mask[place].shape.kind != SHAPE_NONE; place = (place + 1) % CANVAS_MASKS)
		if (memcmp(&c->mask[place].shape, &shape, sizeof shape) == 0)
			return c->mask[place].texture;
	SDL_Surface *surface = shape_draw(&shape);
	c->mask[place] =
		(struct mask){ shape, surface ? SDL_CreateTextureFromSurface(c->renderer, surface) : NULL };
	c->mask_count++;
	SDL_FreeSurface(surface);
	return c->mask[place].texture;
}

/* `part` is of the mask, and NULL is all of it. */
static void stamp(struct canvas *c, struct shape shape, const SDL_Rect *part, SDL_Point at,
                  SDL_RendererFlip flip, uint32_t colour)
{
	SDL_Texture *mask = shape.width > 0 && shape.height > 0 ? mask_of(c, shape) : NULL;
	SDL_Rect to = { at.x, at.y, part ? part->w : 0, part ? part->h : 0 };
	if (!mask)
		return;
	if (!part)
		SDL_QueryTexture(mask, NULL, NULL, &to.w, &to.h);
	SDL_SetTextureColorMod(mask, (Uint8)colour, (Uint8)(colour >> 8), (Uint8)(colour >> 16));
	SDL_SetTextureAlphaMod(mask, (Uint8)(colour >> 24));
	SDL_RenderCopyEx(c->renderer, mask, part, &to, 0, NULL, flip);
}

static int pixels(const struct canvas *c, float units)
{
	return (int)lroundf(units * c->unit);
}

static SDL_Rect rect_of(const struct canvas *c, struct box b)
{
	int x = pixels(c, b.x), y = pixels(c, b.y);
	return (SDL_Rect){ x, y, pixels(c, b.x + b.w) - x, pixels(c, b.y + b.h) - y };
}

static void fill_rect(struct canvas *c, SDL_Rect r, uint32_t colour)
{
	SDL_SetRenderDrawColor(c->renderer, (Uint8)colour, (Uint8)(colour >> 8), (Uint8)(colour >> 16),
	                       (Uint8)(colour >> 24));
	if (r.w > 0 && r.h > 0)
		SDL_RenderFillRect(c->renderer, &r);
}

void canvas_fill(struct canvas *c, struct box box, uint32_t colour)
{
	fill_rect(c, rect_of(c, box), colour);
}

void canvas_round(struct canvas *c, struct box box, float radius, uint32_t colour)
{
	SDL_Rect r = rect_of(c, box);
	int n = min32(pixels(c, radius), min32(r.w, r.h) / 2);
	for (int corner = 0; corner < 4; corner++) {
		int right = corner % 2, low = corner / 2;
		stamp(c, (struct shape){ .kind = SHAPE_DISC, .width = 2 * n, .height = 2 * n },
		      &(SDL_Rect){ right * n, low * n, n, n },
		      (SDL_Point){ r.x + right * (r.w - n), r.y + low * (r.h - n) }, SDL_FLIP_NONE, colour);
	}
	fill_rect(c, (SDL_Rect){ r.x + n, r.y, r.w - 2 * n, n }, colour);
	fill_rect(c, (SDL_Rect){ r.x, r.y + n, r.w, r.h - 2 * n }, colour);
	fill_rect(c, (SDL_Rect){ r.x + n, r.y + r.h - n, r.w - 2 * n, n }, colour);
}

void canvas_slant(struct canvas *c, struct box box, uint32_t colour)
{
	SDL_Rect r = rect_of(c, box);
	struct shape wedge = { .kind = SHAPE_WEDGE, .width = pixels(c, box.h * LEAN), .height = r.h };
	stamp(c, wedge, NULL, (SDL_Point){ r.x, r.y }, SDL_FLIP_NONE, colour);
	fill_rect(c, (SDL_Rect){ r.x + wedge.width, r.y, r.w - 2 * wedge.width, r.h }, colour);
	stamp(c, wedge, NULL, (SDL_Point){ r.x + max32(wedge.width, r.w - wedge.width), r.y },
	      SDL_FLIP_HORIZONTAL | SDL_FLIP_VERTICAL, colour);
}

void canvas_arrow(struct canvas *c, struct box box, bool points_right, uint32_t colour)
{
	SDL_Rect r = rect_of(c, box);
	struct shape half = { .kind = SHAPE_WEDGE, .width = r.w, .height = (r.h + 1) / 2 };
	SDL_RendererFlip flip = points_right ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
	stamp(c, half, NULL, (SDL_Point){ r.x, r.y }, flip, colour);
	stamp(c, half, NULL, (SDL_Point){ r.x, r.y + half.height }, flip | SDL_FLIP_VERTICAL, colour);
}

void canvas_gradient(struct canvas *c, struct box box, uint32_t from, uint32_t to)
{
	SDL_Rect r = rect_of(c, box);
	for (int band = 0; band < GRADIENT_BANDS; band++) {
		uint32_t colour = 0, part = (uint32_t)band;
		int top = r.h * band / GRADIENT_BANDS, bottom = r.h * (band + 1) / GRADIENT_BANDS;
		for (int shift = 0; shift < 32; shift += 8)
			colour |= ((from >> shift & UINT8_MAX) * (GRADIENT_BANDS - part) +
			           (to >> shift & UINT8_MAX) * part) /
			                  GRADIENT_BANDS
			          << shift;
		fill_rect(c, (SDL_Rect){ r.x, r.y + top, r.w, bottom - top }, colour);
	}
}

void canvas_picture(struct canvas *c, struct box box, const uint32_t *pixels, int width, int height)
{
	SDL_Rect to = rect_of(c, box);
	SDL_Texture *texture = SDL_CreateTexture(c->renderer, SDL_PIXELFORMAT_RGBA32,
	                                         SDL_TEXTUREACCESS_STATIC, width, height);
	if (!texture)
		return;
	SDL_Rect from = { .w = min32(width, height * to.w / max32(1, to.h)),
		          .h = min32(height, width * to.h / max32(1, to.w)) };
	from.y = (height - from.h) / 2;
	SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
	SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
	SDL_RenderCopy(c->renderer, texture, &from, &to);
	SDL_DestroyTexture(texture);
}

/* A dot is never smaller than a pixel, so that a small window can still be read. */
static struct shape glyph_of(const struct canvas *c, enum text_style style, int letter)
{
	return (struct shape){ SHAPE_GLYPH,
		               max32(GLYPH_DOTS, pixels(c, styles[style].across * GLYPH_DOTS)),
		               max32(GLYPH_DOTS, pixels(c, styles[style].down * GLYPH_DOTS)),
		               letter,
		               styles[style].weight,
		               styles[style].slant };
}

/* Any character of UTF-8 that is not printable ASCII is one stand-in. */
static int next_letter(const char **text)
{
	int byte = (unsigned char)*(*text)++;
	while (byte >= 0xC0 && ((unsigned char)**text & 0xC0) == 0x80)
		++*text;
	return byte >= ' ' && byte < STAND_IN ? byte : STAND_IN;
}

/* In pixels. */
static int advance(const struct canvas *c, enum text_style style, int letter)
{
	float dot = (float)glyph_of(c, style, letter).width / GLYPH_DOTS;
	return (int)lroundf(((float)shape_letter_width(letter) + styles[style].gap) * dot);
}

/* The end of as much of the first line as fits in `room` pixels, and at least one letter of it. */
static const char *fitting(const struct canvas *c, enum text_style style, const char *text, int room)
{
	const char *end = text;
	for (const char *next = text; *next && *next != '\n'; end = next)
		if ((room -= advance(c, style, next_letter(&next))) < 0 && end > text)
			break;
	return end;
}

static int span_width(const struct canvas *c, enum text_style style, const char *text, const char *end)
{
	int width = 0;
	while (text < end)
		width += advance(c, style, next_letter(&text));
	return width;
}

float canvas_text_width(const struct canvas *c, enum text_style style, const char *text)
{
	return (float)(span_width(c, style, text, text + strlen(text)) + 1) / c->unit;
}

/* `at` is the left end, halfway up a capital. */
static int put_span(struct canvas *c, SDL_Point at, enum text_style style, uint32_t colour, const char *text,
                    const char *end)
{
	while (text < end) {
		struct shape glyph = glyph_of(c, style, next_letter(&text));
		if (glyph.letter != ' ')
			stamp(c, glyph, NULL,
			      (SDL_Point){ at.x - glyph.width / GLYPH_DOTS, at.y - glyph.height * 9 / 16 },
			      SDL_FLIP_NONE, colour);
		at.x += advance(c, style, glyph.letter);
	}
	return at.x;
}

void canvas_text(struct canvas *c, struct box box, enum text_style style, enum text_side side,
                 uint32_t colour, const char *text)
{
	static const char dots[] = "...";
	SDL_Rect r = rect_of(c, box);
	const char *end = fitting(c, style, text, r.w);
	bool is_cut = *end;
	int dots_width = is_cut ? span_width(c, style, dots, dots + strlen(dots)) : 0;
	if (is_cut)
		end = fitting(c, style, text, r.w - dots_width);
	int spare = r.w - span_width(c, style, text, end) - dots_width;
	SDL_Point at = { r.x + spare * (int)side / 2, r.y + r.h / 2 };
	at.x = put_span(c, at, style, colour, text, end);
	if (is_cut)
		put_span(c, at, style, colour, dots, dots + strlen(dots));
}

float canvas_paragraph(struct canvas *c, struct box box, enum text_style style, uint32_t colour,
                       const char *text)
{
	SDL_Rect r = rect_of(c, box);
	int line = glyph_of(c, style, ' ').height * 11 / GLYPH_DOTS, height = 0;
	for (; *text; height += line) {
		const char *end = fitting(c, style, text, r.w), *blank = end;
		while (*end && *end != '\n' && blank > text && *blank != ' ')
			blank--;
		end = blank > text ? blank : end;
		if (colour)
			put_span(c, (SDL_Point){ r.x, r.y + height + line / 2 }, style, colour, text, end);
		text = end + (*end == ' ' || *end == '\n');
	}
	return (float)height / c->unit;
}

float canvas_key(struct canvas *c, float x, float middle, const char *name)
{
	struct box cap = { x, middle - 6, fmaxf(12, canvas_text_width(c, TEXT_SMALL, name) + 7), 12 };
	canvas_round(c, cap, 3, COLOUR_QUIET);
	cap.h -= 1.5F;
	canvas_round(c, cap, 3, PAINT_WHITE);
	canvas_text(c, cap, TEXT_SMALL, TEXT_MIDDLE, COLOUR_NIGHT, name);
	return x + cap.w;
}

void canvas_spot(struct canvas *c, struct box box, int what, int index)
{
	if (c->spot_count < CANVAS_SPOTS)
		c->spot[c->spot_count++] = (struct spot){ box, what, index };
}

struct spot canvas_spot_at(const struct canvas *c, SDL_FPoint place)
{
	for (int i = c->spot_count; i-- > 0;) {
		struct box b = c->spot[i].box;
		if (place.x >= b.x && place.x < b.x + b.w && place.y >= b.y && place.y < b.y + b.h)
			return c->spot[i];
	}
	return (struct spot){ 0 };
}
