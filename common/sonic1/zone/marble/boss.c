/* Eggman swoops across a pool of lava, and drops fire on each side: the original's BossMarble. */
#include "sonic1/boss/ship.h"
#include "sonic1/zone/marble/zone.h"

enum { ENTERS, SWOOPS, DROPS_FIRE };
enum { LEFT_X = ARENA_X + 48, RIGHT_X = ARENA_X + 272, CRUISE_Y = ARENA_Y + 28, OPEN_RIGHT = ARENA_X + 352 };
enum { FLASH_FRAMES = 40, STUNNED_ABOVE = 24, TUBE_FRAME = 4 };

/* `period` counts down to the next ball from the pool. */
static void stir_pool(struct game_state *g, struct s1_object *o)
{
	if (--o->period >= 0)
		return;
	struct s1_object *ball = s1_spawn(g, S1_FIREBALL, ARENA_X + 120, LAVA_Y);
	if (ball) {
		ball->x += s1_random(g) % 80;
		ball->active = true;
	}
	o->period = (int16_t)(64 + s1_random(g) % 32);
}

static void swoop(struct game_state *g, struct s1_object *o)
{
	int way = s1_facing(o), end = way < 0 ? LEFT_X : RIGHT_X;
	if (!o->vx && o->home_y != CRUISE_Y) {
		o->vy = o->home_y < CRUISE_Y ? 0x40 : -0x40;
		s1_ship_fly(o);
		return;
	}
	if (!o->vx)
		s1_set_speed(o, way * 0x200, 0x100);
	if (o->boss.flashing < STUNNED_ABOVE) {
		s1_ship_fly(o);
		o->vy -= 4;
	}
	stir_pool(g, o);
	if ((o->home_x - end) * way < 0)
		return;
	o->home_x = (int16_t)end;
	s1_set_speed(o, 0, o->home_y < CRUISE_Y ? 0x180 : -0x180);
	o->action = DROPS_FIRE;
}

static void drop_fire(struct game_state *g, struct s1_object *o)
{
	s1_ship_fly(o);
	if (o->home_y > CRUISE_Y)
		return;
	if (o->vy) {
		o->vy = 0;
		o->timer = 80;
		o->status ^= BODY_FLIP_X;
		struct s1_object *fire = s1_spawn(g, S1_BOSS_FIRE, o->home_x, o->home_y + 24);
		if (fire)
			fire->subtype = 1;
	}
	if (!--o->timer)
		o->action = SWOOPS;
}

static void be_ship(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->action) {
	case ENTERS:
		s1_ship_set_swell(d, o);
		o->vx = -0x100;
		s1_ship_fly(o);
		if (o->home_x == RIGHT_X) {
			o->action = SWOOPS;
			o->vx = o->vy = 0;
		}
		o->period = s1_random(g) % 256;
		break;
	case SWOOPS: swoop(g, o); break;
	case DROPS_FIRE: drop_fire(g, o); break;
	case SHIP_BURNS:
		if (s1_ship_burn(g, o, 38))
			o->vy = 0;
		return;
	case SHIP_RECOVERS:
		if (o->timer < 0 && o->home_y >= ARENA_Y + 96)
			o->timer = -1;
		s1_ship_recover(g, o, 48, 56);
		s1_ship_fly(o);
		break;
	default:
		s1_set_speed(o, 0x500, -0x40);
		if (!s1_ship_open_arena(g, o, OPEN_RIGHT))
			return;
		s1_ship_fly(o);
	}
	s1_ship_settle(o);
	s1_ship_fight(g, o, FLASH_FRAMES, 180);
}

void s1_run_marble_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == PART_NEW)
		s1_ship_assemble(g, o, 4, 3);
	if (o->phase == PART_SHIP) {
		be_ship(g, d, o);
		s1_ship_show(g, d, o);
		return;
	}
	const struct s1_object *ship = s1_parent(g, o);
	if (!s1_ship_follow(g, o))
		return;
	if (o->phase == PART_WEAPON) {
		s1_ship_show_weapon(g, o, TUBE_FRAME);
		return;
	}
	if (o->phase == PART_FLAME)
		o->anim = s1_ship_flame(ship);
	else
		o->anim = ship->action == DROPS_FIRE && !ship->vy ? FACE_LAUGH : s1_ship_mood(g, ship);
	s1_ship_show(g, d, o);
}
