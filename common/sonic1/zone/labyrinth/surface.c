/* The water's surface, Sonic's splash and the waterfalls: the original's WaterSurface, Splash and Waterfall.
 */
#include "sonic1/zone/labyrinth/zone.h"

enum { TILES_SPLASH = 0x259 | PALETTE_2 };

/* Two halves with gaps in them, which swap places in every frame. For a pause they show frames with none. */
void s1_run_water_surface(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { FRAMES = 3, GAP = 32 };
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o,
		                  &(struct s1_look){ SPRITES_SURFACE, 0x300 | PALETTE_2 | IN_FRONT, 128, 0 });
		o->home_x = s1_slot(g, o) == SLOT_SURFACE ? 96 : 288;
	}
	o->x = (int16_t)((g->stage.camera.view.x & -GAP) + o->home_x + g->act_frames % 2 * GAP);
	o->y = g->water.surface;
	if (o->frame < FRAMES && g->pad.pressed & MD_START)
		o->frame += FRAMES;
	else if (o->frame < FRAMES || !g->paused)
		o->frame = (o->frame + s1_frame_over(o, 7)) % FRAMES;
	s1_show(g, o);
}

void s1_run_splash(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { NEW, SHOWN };
	if (o->phase > SHOWN) {
		s1_delete(o);
		return;
	}
	if (o->phase == NEW) {
		o->phase = SHOWN;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPLASH, TILES_SPLASH, 16, 1 });
		o->x = s1_sonic(g)->x;
	}
	o->y = g->water.surface;
	s1_animate(d, o, SCRIPTS_SPLASH);
	s1_show(g, o);
}

/* The subtype's low half is its frame. Only the foam moves. */
void s1_run_waterfall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { FOAM = 9, BEHIND_SLIDE = 0x20, ON_WATER = 0x40, SHOWN_IN_FRONT = 0x80 };
	bool is_foam = o->subtype % 16 == FOAM;
	if (!o->phase) {
		o->phase++;
		o->frame = o->subtype % 16;
		s1_set_placed_look(
			o, &(struct s1_look){ SPRITES_WATERFALL,
		                              TILES_SPLASH | (o->subtype & SHOWN_IN_FRONT ? IN_FRONT : 0), 24,
		                              !is_foam });
	} else if (is_foam && o->subtype & BEHIND_SLIDE) {
		o->tile = TILES_SPLASH | (g->stage.layout == LAYOUT_SLIDE_OPEN ? IN_FRONT : 0);
	} else if (is_foam && o->subtype & ON_WATER) {
		o->y = (int16_t)(g->water.surface - 16);
	}
	if (is_foam)
		s1_animate(d, o, SCRIPTS_WATERFALL);
	s1_show_or_release(g, o);
}
