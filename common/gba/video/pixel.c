/* The console's rule for one pixel: which layers show there, and how they mix. */
#include "gba/video/stack.h"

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

static struct shown shown_at(const struct gba_effects *e, int x, int y, unsigned mark)
{
	const struct gba_window *window = window_at(e, x, y);
	if (window)
		return (struct shown){ window->shows, window->shows };
	bool cut = e->sprite_window_on && mark & MARK_WINDOW;
	return (struct shown){ cut ? e->sprite_window_shows : e->outside_shows, e->outside_shows };
}

uint32_t gba_pixel_at(const struct gba_compositor *c, int x, int y)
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
