/* Stacking a line's layers: the rule for one pixel, and the short cuts that give the same line faster. */
#ifndef GBA_VIDEO_STACK_H
#define GBA_VIDEO_STACK_H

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
	} faded_by; /* no effect if `faded` is out of date */
	struct gba_planes {
		bool current;
		uint8_t channels[3][ALL_COLOURS];
	} normal_planes, faded_planes; /* the same colours, for gba_stack_wide() */
	bool wide;
	bool fades, has_lower; /* the effect is a fade; some layer is its lower target */
	int layer_count;
	struct layer {
		uint8_t number, bit, priority, cover;
		uint8_t pens;        /* a pixel with none of these bits is clear */
		const uint8_t *line; /* NULL if it is hidden */
	} layers[GBA_BACKGROUNDS];   /* the backgrounds that are on, front to back */

	struct gba_canvas canvases[GBA_BACKGROUNDS];
};

static inline uint32_t fade(const struct gba_effects *e, uint32_t colour)
{
	return e->effect == GBA_EFFECT_BRIGHTEN ? colour_brighten(colour, e->fade)
	                                        : colour_darken(colour, e->fade);
}

static inline bool holds(const struct gba_window *w, int x, int y)
{
	if (!w->on || y < w->top || y >= w->bottom)
		return false;
	return w->left <= w->right ? x >= w->left && x < w->right : x >= w->left || x < w->right;
}

static inline int next_edge(const struct gba_compositor *c, int x, int y)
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

/* The window that decides what a pixel shows, or NULL outside both. */
static inline const struct gba_window *window_at(const struct gba_effects *e, int x, int y)
{
	for (int i = 0; i < 2; i++)
		if (holds(&e->window[i], x, y))
			return &e->window[i];
	return NULL;
}

/* This is how a game keeps a sprite out of a fade: it is translucent, and all of the mix. */
static inline bool spares_translucent(const struct gba_effects *e)
{
	return e->lower == GBA_LAYER_ALL && e->upper_weight == FULL_WEIGHT && e->lower_weight == 0;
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

uint32_t gba_pixel_at(const struct gba_compositor *c, int x, int y);

/* Not for a line that a sprite window affects. */
void gba_stack_line(struct gba_compositor *c, int y, uint32_t *pixels);

/* 64 pixels at a time. `palette` is that of all the span's solid layers, or NULL if the effect tells them
 * apart. Returns false, having done nothing, on a processor without AVX-512 VBMI. */
bool gba_stack_wide(struct gba_compositor *c, const struct span *span, const uint32_t *palette,
                    uint32_t *pixels);

#endif
