/* Solid blocks that sway or go round a square, and doors that a switch opens: the original's FloatingBlock.
 */
#include "sonic1/player/solid.h"

/* The subtype's low half. The high half has the shape, and its top bit makes a door of any. */
enum motion {
	STILL,
	SWAYS,
	SWAYS_FAR,
	BOBS,
	BOBS_FAR,
	DOOR_SHUT,
	DOOR_OPEN,
	BRIDGE,
	SQUARE, /* four sizes */
	HATCH_SHUT = SQUARE + 4,
	HATCH_OPEN
};
enum { IS_DOOR = 0x80, HATCH_FRAME = 7, HATCH_TRAVEL = 128, DOOR_SPEED = 2 };
enum { BRIDGE_SUBTYPE = 0x30 | BRIDGE, BRIDGE_X = 0x1BB8, BRIDGE_TRAVEL = 896, BRIDGE_SWITCH = 15 };

static const struct s1_oscillator *square_swing(const struct game_state *g, unsigned size)
{
	return &g->stage.swings[SWING_SQUARES + size];
}

/* REV01 places Spring Yard's bridge at both ends of its way, and keeps the one at which it is. */
static bool keeps_bridge(struct game_state *g, struct s1_object *o)
{
	bool at_start = o->x == BRIDGE_X;
	if (!at_start)
		o->subtype = STILL;
	return at_start != g->stage.bridge_moved;
}

static void hang_door(struct game_state *g, struct s1_object *o)
{
	o->lever = o->subtype % S1_SWITCHES;
	o->subtype = o->frame == HATCH_FRAME ? HATCH_SHUT : DOOR_SHUT;
	if (o->frame == HATCH_FRAME)
		o->travel = HATCH_TRAVEL;
	s1_release(g, o);
	if (s1_is_marked(g, o)) {
		o->subtype++;
		o->travel = 0;
	}
}

static bool set_up(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const uint8_t sizes[8][2] = { { 16, 16 }, { 32, 32 }, { 16, 32 }, { 32, 26 },
		                             { 16, 39 }, { 16, 16 }, { 8, 32 },  { 64, 16 } };
	bool in_labyrinth = g->zone == S1_ZONE_LABYRINTH;
	o->phase++;
	o->frame = o->subtype / 16 % 8;
	s1_set_level_look(o,
	                  &(struct s1_look){ SPRITES_FLOATING_BLOCK, (in_labyrinth ? 0x3C4 : 0) | PALETTE_2,
	                                     sizes[o->frame][0], 3 });
	o->y_radius = sizes[o->frame][1];
	o->travel = (int16_t)(2 * o->y_radius);
	s1_set_home(o);
	if (d->revised && o->subtype == BRIDGE_SUBTYPE && !keeps_bridge(g, o))
		return false;
	unsigned size = o->subtype % 16U - SQUARE;
	if (!in_labyrinth && size < 4 && square_swing(g, size)->speed < 0)
		o->status ^= BODY_FLIP_X;
	if (o->subtype & IS_DOOR)
		hang_door(g, o);
	return true;
}

/* In Labyrinth's first act, the current waits for the door of this switch. */
static void hold_back_current(struct game_state *g, const struct s1_object *o, bool opens)
{
	enum { CURRENT_SWITCH = 3 };
	if (s1_in_act(g, S1_ZONE_LABYRINTH, 0) && o->lever == CURRENT_SWITCH)
		g->stage.current_blocked = !opens && s1_to_sonic_x(g, o) < 0;
}

/* A switch's low bit opens it, and its high bit shuts it. */
static void slide(struct game_state *g, struct s1_object *o, bool is_shut, int shut_travel)
{
	if (!o->active) {
		o->active = g->stage.switches[o->lever % S1_SWITCHES] & (is_shut ? 1 : 0x80);
		if (o->subtype % 16 == DOOR_SHUT)
			hold_back_current(g, o, o->active);
	}
	if (!o->active)
		return;
	if (o->travel != (is_shut ? 0 : shut_travel)) {
		o->travel += is_shut ? -DOOR_SPEED : DOOR_SPEED;
		return;
	}
	o->subtype += is_shut ? 1 : -1;
	o->active = false;
	s1_mark(g, o, is_shut);
}

static void cross(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->active) {
		if (!g->stage.switches[BRIDGE_SWITCH])
			return;
		o->active = true;
		o->travel = 0;
	}
	o->home_x = ++o->x;
	if (++o->travel == BRIDGE_TRAVEL) {
		g->stage.bridge_moved = d->revised;
		o->subtype = STILL;
	}
}

/* Its flips count the sides. */
static void go_round(struct game_state *g, struct s1_object *o, unsigned size)
{
	int radius = 16 + 32 * (int)size, along = (square_swing(g, size)->value >> (size ? 8 : 9)) - radius;
	if (!square_swing(g, size)->speed)
		o->status = (o->status + 1) % 4;
	const int x[] = { along, radius, -1 - along, -radius }, y[] = { -radius, -1 - along, radius, along };
	o->x = (int16_t)(o->home_x + x[o->status % 4]);
	o->y = (int16_t)(o->home_y + y[o->status % 4]);
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	unsigned motion = o->subtype % 16U;
	switch (motion) {
	case SWAYS: o->x = (int16_t)(o->home_x - s1_swing_as_placed(g, o, SWING_64, 64)); break;
	case SWAYS_FAR: o->x = (int16_t)(o->home_x - s1_swing_as_placed(g, o, SWING_128_SLOW, 128)); break;
	case BOBS: o->y = (int16_t)(o->home_y - s1_swing_as_placed(g, o, SWING_64, 64)); break;
	case BOBS_FAR: o->y = (int16_t)(o->home_y - s1_swing_as_placed(g, o, SWING_128_SLOW, 128)); break;
	case DOOR_SHUT:
	case DOOR_OPEN:
		slide(g, o, motion == DOOR_SHUT, 2 * o->y_radius);
		o->y = (int16_t)(o->home_y + s1_unflipped(o) * o->travel);
		break;
	case HATCH_SHUT:
	case HATCH_OPEN:
		slide(g, o, motion == HATCH_SHUT, HATCH_TRAVEL);
		o->x = (int16_t)(o->home_x + s1_travel_as_placed(o, HATCH_TRAVEL));
		break;
	case BRIDGE: cross(g, d, o); break;
	default:
		if (motion - SQUARE < 4)
			go_round(g, o, motion - SQUARE);
	}
}

void s1_run_floating_block(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase && !set_up(g, d, o)) {
		s1_delete(o);
		return;
	}
	int from_x = o->x;
	move(g, d, o);
	if (s1_seen(o))
		s1_solid_block(g, d, o, from_x);
	if (d->revised && o->subtype == BRIDGE_SUBTYPE && o->active)
		s1_show(g, o);
	else
		s1_show_while_near(g, o, o->home_x);
}
