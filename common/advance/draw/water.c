/* What lies under water is tinted, its sky ripples, and no snow falls there. */
#include "advance/draw/view.h"

enum { TINT = 0x7F20, TINTED_BG_COLOURS = 232, STALL_LINE = 16 };
enum { RIPPLE_X = 2, RIPPLE_Y = 10 }; /* pixels */

/* Three quarters of the colour and a quarter of the water's, without their lowest bits. */
uint16_t adv_under_water(uint16_t colour)
{
	enum { HALVES = 0x7BDE, QUARTERS = 0x739C };
	return (uint16_t)(((colour & HALVES) + (((colour & QUARTERS) + (TINT & QUARTERS)) >> 1)) >> 1);
}

/* A pause stops the original from swapping its lists of scrolls by line, so under a surface that is on the
 * screen it shows the list of the frame before. */
static void ripple(struct gba_scroll *scroll, const struct game_data *d, const struct game_state *g)
{
	const struct adv_ripple *now = &g->water.ripple;
	bool stale = g->video.scenery.paused && now->line > 0 && now->line < GBA_HEIGHT;
	const struct adv_ripple *shown = stale ? &g->water.last_ripple : now;
	int time = (int)((stale ? shown->ticks : g->stage.ticks) % ADV_TURN);
	int x = scroll->x + shown->sky_x - now->sky_x, y = scroll->y + shown->sky_y - now->sky_y;
	int row = y + shown->line - now->line;
	scroll->x = (int16_t)(x + (adv_fine_sin(d, 4 * time + 64 * row) * RIPPLE_X >> 14));
	scroll->y = (int16_t)(y + (adv_fine_cos(d, 2 * time + 32 * row) * RIPPLE_Y >> 14));
}

void adv_draw_water(struct game_view *view, const struct game_state *g, struct gba_scene *scene)
{
	const struct adv_water *water = &g->water;
	int line = water->level - g->camera.y + g->video.scenery.y - view->picture.top;
	if (!water->present || line >= view->picture.height)
		return;
	for (int i = 0; i < GBA_COLOURS; i++) {
		uint16_t wet = water->has_colours ? adv_under_water(g->pools.water.bg[i]) : 0;
		view->wet_bg_colours[i] = i < TINTED_BG_COLOURS ? wet : g->video.bg_colours[i];
		view->wet_sprite_colours[i] =
			water->has_colours ? adv_under_water(g->pools.water.sprite[i]) : 0;
	}
	/* The original switches during the line above the surface, nearly always in time for that line. */
	if (water->filled_screen || water->level > g->camera.y) /* not so in the first frame */
		scene->split = (struct gba_split){ line - 1, view->wet_bg_colours, view->wet_sprite_colours };
	struct gba_scroll *sky = view->sky.lines;
	for (int y = max32(line - 1, 0); y < view->picture.height; y++) {
		view->veil.lines[y].hidden = true;
		if (g->video.scenery.stalls && y > max32(line, STALL_LINE))
			sky[y] = (struct gba_scroll){ .x = sky[y - 1].x, .y = (int16_t)(sky[y - 1].y + 1) };
		else if (y >= line)
			ripple(&sky[y], view->data, g);
	}
}
