/* A block that Sonic pushes off ledges, and rides across lava: the original's PushBlock. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, PRESENT, WAITING_AT_HOME };
enum { FREE, RIDDEN, FALLING, TIPPING }; /* its action; it is `active` while it floats */
enum { ON_CRUSHER = 0x80, TIP_SPEED = 0x400, PUSH_SPEED = 0x40, SINK_SPEED = 0x20, SINK_FRAMES = 160 };

static bool land(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->vy += S1_LIGHT_GRAVITY;
	bool on_lava = s1_floor_block(g, d, o) >= S1_FIRST_LAVA_BLOCK;
	if (!s1_land(g, d, o))
		return false;
	o->vy = 0;
	if (on_lava) {
		o->vx = (int16_t)(o->push_block.slide_speed >> 3);
		o->active = true;
		o->y_fraction = 0;
		o->timer = 0;
	}
	return true;
}

static bool is_walled(struct game_state *g, const struct game_data *d, const struct s1_object *o, int way)
{
	return s1_wall_distance(g, d, o, way < 0 ? -o->half_width - 1 : o->half_width) < 0;
}

static void be_pushed(struct game_state *g, const struct game_data *d, struct s1_object *o, int way)
{
	enum { MOST_STEP = 4 };
	struct s1_object *s = s1_sonic(g);
	if (s1_unflipped(s) != way || is_walled(g, d, o, way))
		return;
	o->x += way;
	s->x += way;
	s->ground_speed = (int16_t)(way * PUSH_SPEED);
	s->vx = 0;
	s1_play_effect(g, SOUND_PUSH);
	if (o->subtype & ON_CRUSHER)
		return;
	int floor = s1_floor_distance(g, d, o, o->x);
	if (floor <= MOST_STEP) {
		o->y += floor;
	} else {
		o->vx = (int16_t)(way * TIP_SPEED);
		o->action = TIPPING;
	}
}

static void meet_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o, int from_x)
{
	int reach = o->half_width + S1_SOLID_MARGIN;
	struct s1_overlap overlap;
	switch (o->action) {
	case FREE:
		if (!s1_seen(o) || !s1_overlaps(g, o, reach, 16, S1_FOOT_DROP, &overlap))
			s1_meet(g, d, o, NULL);
		else if (s1_meet(g, d, o, &overlap) == CONTACT_SIDE && !o->active && overlap.x)
			be_pushed(g, d, o, overlap.x < 0 ? -1 : 1);
		break;
	case RIDDEN:
		s1_keep_rider(g, o, reach, 2 * reach);
		if (s1_sonic(g)->status & BODY_RIDING)
			s1_carry(g, o->y - 17, o->x - from_x);
		else
			o->action = FREE;
		break;
	case FALLING:
		classic_move(&o->body);
		if (land(g, d, o))
			o->action = FREE;
		break;
	default:
		classic_move(&o->body);
		if (o->x % 16 >= 4)
			break;
		o->x &= -16;
		o->push_block.slide_speed = o->vx;
		o->vx = 0;
		o->action = FALLING;
	}
}

static void wake_geysers(struct game_state *g, const struct s1_object *o)
{
	static const struct {
		uint8_t act;
		int16_t x, ahead;
	} places[] = {
		{ 1, 0xDD0, -32 }, { 1, 0xCC0, -32 }, { 1, 0xBA0, -32 }, { 2, 0x560, 32 }, { 2, 0x5C0, 32 }
	};
	for (size_t i = 0; i < COUNT_OF(places); i++) {
		if (!s1_in_act(g, S1_ZONE_MARBLE, places[i].act) || o->x != places[i].x)
			continue;
		struct s1_object *vent = s1_spawn(g, S1_LAVA_VENT, o->x + places[i].ahead, o->y + 16);
		if (vent)
			vent->parent = s1_slot(g, o);
	}
}

/* False once it has sunk. A geyser throws it into the air. */
static bool drift(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int from_x = o->x;
	if (o->action < FALLING)
		classic_move(&o->body);
	if (o->status & BODY_IN_AIR) {
		s1_set_status(o, BODY_IN_AIR, !land(g, d, o));
	} else if (!o->vx) {
		classic_advance(&o->y, &o->y_fraction, SINK_SPEED);
		if (++o->timer >= SINK_FRAMES) {
			s1_sonic(g)->status &= ~BODY_RIDING;
			o->status &= ~BODY_RIDING;
			return false;
		}
	} else if (is_walled(g, d, o, o->vx)) {
		o->vx = 0;
	}
	meet_sonic(g, d, o, from_x);
	wake_geysers(g, o);
	return true;
}

/* In Marble's first act, it lies on a crusher for a stretch. */
static void ride_crusher(struct game_state *g, struct s1_object *o)
{
	o->subtype &= ~ON_CRUSHER;
	if (o->x < 0xA20 || o->x > 0xAA0)
		return;
	o->y = (int16_t)(g->stage.crusher_y - 28);
	g->stage.crusher_y = (int16_t)(g->stage.crusher_y | INT16_MIN);
	o->subtype |= ON_CRUSHER;
}

static void wait_until_unseen(struct game_state *g, struct s1_object *o)
{
	if (s1_on_screen(g, o, o->half_width))
		return;
	o->phase = PRESENT;
	o->active = false;
	o->vx = o->vy = 0;
}

static void go_home(struct game_state *g, struct s1_object *o)
{
	if (s1_out_of_range(g, o->home_x)) {
		s1_mark(g, o, false);
		s1_delete(o);
		return;
	}
	o->x = o->home_x;
	o->y = o->home_y;
	o->phase = WAITING_AT_HOME;
	wait_until_unseen(g, o);
}

/* Its mark says that it exists, wherever it has been pushed. */
static bool set_up(struct game_state *g, struct s1_object *o)
{
	uint16_t tile = o->subtype                     ? TILES_MARBLE_BLOCK | IN_FRONT
	                : g->zone == S1_ZONE_LABYRINTH ? 0x3DE
	                                               : TILES_MARBLE_BLOCK;
	o->phase = PRESENT;
	o->frame = o->subtype % 2;
	o->y_radius = 15;
	s1_set_level_look(o,
	                  &(struct s1_look){ SPRITES_PUSH_BLOCK, tile | PALETTE_2, o->frame ? 64 : 16, 3 });
	s1_set_home(o);
	s1_release(g, o);
	bool exists = s1_is_marked(g, o);
	s1_mark(g, o, true);
	return !exists;
}

void s1_run_push_block(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == WAITING_AT_HOME) {
		wait_until_unseen(g, o);
		return;
	}
	if (o->phase == NEW && !set_up(g, o)) {
		s1_delete(o);
		return;
	}
	bool sunk = false;
	if (o->active) {
		sunk = !drift(g, d, o);
	} else {
		meet_sonic(g, d, o, o->x);
		if (s1_in_act(g, S1_ZONE_MARBLE, 0))
			ride_crusher(g, o);
	}
	if (sunk || s1_out_of_range(g, o->x))
		go_home(g, o);
	else
		s1_show(g, o);
}
