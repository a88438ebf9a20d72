/* Scrap Brain's sliding floors and stompers, and the great gate of its third act: the original's ScrapStomp.
 */
#include "sonic1/player/solid.h"

enum motion { STILL, SLIDES_OUT, SLIDES_BACK, STOMPS, POUNDS, SINKS };
enum { IS_SWITCHED = 0x80, SLIDE_SPAN = 128, STOMP_SPAN = 56, STOMP_SPEED = 8, REST_FRAMES = 60 };
enum { GATE_START_X = 0xA80, GATE_END_X = 0x980 };

static const struct design {
	uint8_t half_width, half_height, reach, motion;
} designs[] = {
	{ 64, 12, 128, SLIDES_OUT }, { 28, 32, 56, STOMPS }, { 28, 32, 64, POUNDS },
	{ 28, 32, 96, POUNDS },      { 128, 64, 0, SINKS },
};

static const struct design *design_of(const struct s1_object *o)
{
	return &designs[o->frame % COUNT_OF(designs)];
}

/* The gate is placed at both ends of its way. Only one exists at a time, and the first not after it has
 * moved. */
static bool may_be_gate(struct game_state *g, const struct s1_object *o)
{
	if (g->stage.floodgate_placed)
		return false;
	return g->stage.floodgate_placed = o->x != GATE_START_X || !s1_is_marked(g, o);
}

static bool set_up(struct game_state *g, struct s1_object *o)
{
	bool is_gate = g->zone == S1_ZONE_LABYRINTH;
	if (is_gate && !may_be_gate(g, o))
		return false;
	o->phase++;
	o->frame = o->subtype / 16 % 8;
	s1_set_placed_look(o, &(struct s1_look){ SPRITES_STOMPER,
	                                         is_gate ? 0x1F0 | PALETTE_2 : 0x2C0 | PALETTE_1,
	                                         design_of(o)->half_width, 4 });
	o->y_radius = design_of(o)->half_height;
	s1_set_home(o);
	if (o->subtype & IS_SWITCHED) {
		o->lever = o->subtype % S1_SWITCHES;
		o->subtype = design_of(o)->motion;
		o->render |= o->subtype == SINKS ? RENDER_TALL : 0;
		s1_release(g, o);
	}
	return true;
}

static bool is_switched_on(const struct game_state *g, const struct s1_object *o)
{
	return g->stage.switches[o->lever % S1_SWITCHES] & 1;
}

static void slide(struct game_state *g, struct s1_object *o, bool out)
{
	enum { SPEED = 2, OUT_FRAMES = 180 };
	if (!o->active)
		o->active = out ? is_switched_on(g, o) : !--o->timer;
	if (o->active && o->travel != (out ? design_of(o)->reach : 0)) {
		o->travel += out ? SPEED : -SPEED;
	} else if (o->active) {
		o->subtype += out ? 1 : -1;
		o->active = false;
		o->timer = OUT_FRAMES;
		s1_mark(g, o, out);
	}
	o->x = (int16_t)(o->home_x - s1_travel_as_placed(o, SLIDE_SPAN));
}

/* One that stomps goes back slowly at once. One that pounds rests at both ends. */
static void stomp(struct s1_object *o, bool pounds)
{
	o->period = REST_FRAMES;
	if (!o->active && o->travel)
		o->travel -= pounds ? STOMP_SPEED : 1;
	else if (!o->active)
		o->active = s1_period_over(o);
	if (o->active && pounds && o->travel == design_of(o)->reach) {
		o->active = !s1_period_over(o);
	} else if (o->active) {
		o->travel += STOMP_SPEED;
		o->active = pounds || o->travel != design_of(o)->reach;
	}
	o->y = (int16_t)(o->home_y + s1_travel_as_placed(o, STOMP_SPAN));
}

static void sink(struct game_state *g, struct s1_object *o)
{
	if (!o->active && !is_switched_on(g, o))
		return;
	o->active = true;
	s1_mark(g, o, true);
	o->home_x = --o->x;
	classic_advance(&o->y, &o->y_fraction, 0x80);
	if (o->x == GATE_END_X)
		o->subtype = STILL;
}

void s1_run_stomper(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase && !set_up(g, o)) {
		s1_release(g, o);
		s1_delete(o);
		return;
	}
	int from_x = o->x, motion = o->subtype % 16;
	if (motion == SLIDES_OUT || motion == SLIDES_BACK)
		slide(g, o, motion == SLIDES_OUT);
	else if (motion == STOMPS || motion == POUNDS)
		stomp(o, motion == POUNDS);
	else if (motion == SINKS)
		sink(g, o);
	if (s1_seen(o))
		s1_solid_block(g, d, o, from_x);
	if (g->zone == S1_ZONE_LABYRINTH && s1_out_of_range(g, o->home_x)) {
		g->stage.floodgate_placed = false;
		s1_release(g, o);
	}
	s1_show_while_near(g, o, o->home_x);
}
