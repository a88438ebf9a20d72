/* Eggman swings a wrecking ball from side to side: the original's BossGreenHill. */
#include "sonic1/zone/green_hill/zone.h"

enum { MIDDLE_X = ARENA_X + 160, CRUISE_Y = ARENA_Y + 56, OPEN_RIGHT = ARENA_X + 352, CROSS_FRAMES = 63 };

static void fly(struct s1_object *o, int vx, int vy)
{
	s1_set_speed(o, vx, vy);
	s1_ship_fly(o);
}

static void enter(struct game_state *g, struct s1_object *o)
{
	fly(o, -0x100, -0x40);
	if (o->home_x != MIDDLE_X)
		return;
	o->vx = o->vy = 0;
	o->action = SHIP_WAITS;
	o->timer = 119;
	s1_spawn_child(g, o, S1_WRECKING_BALL, o->home_x, o->home_y);
}

static void patrol(struct s1_object *o)
{
	if (--o->timer >= 0) {
		if (o->action == SHIP_CROSSES)
			s1_ship_fly(o);
	} else if (o->action == SHIP_CROSSES) {
		o->status ^= BODY_FLIP_X;
		o->action = SHIP_WAITS;
		o->timer = CROSS_FRAMES;
		o->vx = 0;
	} else {
		bool from_middle = o->home_x == MIDDLE_X;
		o->action = SHIP_CROSSES;
		o->timer = from_middle ? 2 * CROSS_FRAMES + 1 : CROSS_FRAMES;
		o->vx = (int16_t)(s1_facing(o) * (from_middle ? 0x40 : 0x100));
	}
}

static void be_ship(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->action) {
	case SHIP_DESCENDS:
		fly(o, o->vx, 0x100);
		if (o->home_y == CRUISE_Y) {
			o->vy = 0;
			o->action = SHIP_ENTERS;
		}
		break;
	case SHIP_ENTERS: enter(g, o); break;
	case SHIP_BURNS: s1_ship_burn(g, o, 38); return;
	case SHIP_RECOVERS:
		s1_ship_recover(g, o, 48, 56);
		s1_ship_fly(o);
		break;
	case SHIP_ESCAPES:
		if (!s1_ship_open_arena(g, o, OPEN_RIGHT))
			return;
		fly(o, 0x400, -0x40);
		break;
	default: patrol(o);
	}
	s1_ship_bob(d, o);
	if (o->action < SHIP_BURNS && s1_ship_take_hits(g, o, S1_SHIP_FLASH_FRAMES)) {
		o->action = SHIP_BURNS;
		o->timer = 179;
	}
}

static enum s1_ship_anim expression(struct game_state *g, const struct s1_object *ship)
{
	if (ship->action == SHIP_BURNS)
		return FACE_WINCE;
	bool lowering_ball = ship->action == SHIP_WAITS && ship->home_x == MIDDLE_X;
	return lowering_ball && ship->hitbox ? FACE_LAUGH : s1_ship_mood(g, ship);
}

void s1_run_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == PART_NEW)
		s1_ship_assemble(g, o, 3, 0);
	const struct s1_object *ship = s1_parent(g, o);
	if (o->phase == PART_SHIP)
		be_ship(g, d, o);
	else if (s1_ship_follow(g, o))
		o->anim = o->phase == PART_FACE ? expression(g, ship) : s1_ship_flame(ship);
	else
		return;
	s1_ship_show(g, d, o);
}
