/* Eggman flees up a flooding shaft. He is `active` once he is beaten, which only speeds him up: the
 * original's BossLabyrinth. */
#include "sonic1/boss/ship.h"
#include "sonic1/effect/explosion.h"
#include "sonic1/zone/labyrinth/zone.h"

enum { WAITS, SETS_OUT, FINDS_SHAFT, CLIMBS, LEAVES_SHAFT, WATCHES, TURNS };
enum { SHAFT_TOP = ARENA_Y + 64, OPEN_RIGHT = ARENA_X + 592, CLIMB_SPEED = -0x180 };

/* He goes right and up, and stops on each side as he arrives. */
static bool reach(struct s1_object *o, int x, int y)
{
	if (o->home_x >= x) {
		o->home_x = (int16_t)x;
		o->vx = 0;
	}
	if (o->home_y <= y) {
		o->home_y = (int16_t)y;
		o->vy = 0;
	}
	return o->home_x == x && o->home_y == y;
}

static void go_on(struct s1_object *o, int vx, int vy)
{
	s1_set_speed(o, vx, vy);
	o->action++;
}

/* He weaves, and slows down the further Sonic is behind. */
static void climb(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int lead = s1_to_sonic_y(g, o), speed = lead < 72    ? o->vy
	                                        : lead < 112 ? o->vy / 2
	                                        : lead < 152 ? o->vy / 4
	                                                     : 0;
	o->boss.hover += 2;
	s1_set_status(o, BODY_FLIP_X, classic_cos(&d->trig, o->boss.hover) >= 0);
	classic_advance(&o->home_y, &o->boss.y_fraction, o->active ? 2 * speed : speed);
	s1_ship_settle(o);
	o->x += classic_sin(&d->trig, o->boss.hover) >> 4;
}

static void watch(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	const struct s1_object *s = s1_sonic(g);
	if (!o->active && (s->x < ARENA_X + 232 || s->y > ARENA_Y + 48))
		return;
	s1_play_song(g, SONG_LABYRINTH);
	if (d->revised)
		g->stage.arena_locked = false;
	o->status |= BODY_FLIP_X;
	o->timer = 50;
	o->action = TURNS;
}

static void steer(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->action) {
	case WAITS:
		if ((uint16_t)s1_sonic(g)->x >= ARENA_X - 64)
			go_on(o, 0x60, CLIMB_SPEED);
		break;
	case SETS_OUT:
		if (reach(o, ARENA_X + 104, ARENA_Y + 0x440))
			go_on(o, 0x140, -0x200);
		break;
	case FINDS_SHAFT:
		if (reach(o, ARENA_X + 144, ARENA_Y + 0x400))
			go_on(o, 0, CLIMB_SPEED);
		break;
	case CLIMBS:
		o->home_y = SHAFT_TOP;
		go_on(o, o->active ? 0x280 : 0x140, o->active ? -0x100 : -0x80);
		break;
	case LEAVES_SHAFT:
		if (reach(o, ARENA_X + 364, ARENA_Y)) {
			o->action = WATCHES;
			o->status &= ~BODY_FLIP_X;
		}
		break;
	case WATCHES: watch(g, d, o); break;
	default:
		if (o->active || !--o->timer) {
			/* QUIRK(second-bounty): he forgets that he is beaten, and so pays his points again.
			 */
			o->active = false;
			o->action = SHIP_ESCAPES;
			s1_set_speed(o, 0x400, -0x40);
		}
	}
}

static void be_ship(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->action == CLIMBS && o->home_y > SHAFT_TOP) {
		climb(g, d, o);
	} else {
		if (o->action != SHIP_ESCAPES)
			steer(g, d, o);
		else if (!s1_ship_open_arena(g, o, OPEN_RIGHT))
			return;
		s1_ship_fly(o);
		s1_ship_settle(o);
	}
	if (o->active)
		s1_scatter_blasts(g, o);
	else
		o->active = s1_ship_take_hits(g, o, S1_SHIP_FLASH_FRAMES);
}

void s1_run_labyrinth_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == PART_NEW)
		s1_ship_assemble(g, o, 4, 0);
	const struct s1_object *ship = s1_parent(g, o);
	if (o->phase == PART_SHIP)
		be_ship(g, d, o);
	else if (!s1_ship_follow_while_there(g, o) || !s1_ship_follow(g, o))
		return;
	else if (o->phase == PART_FACE)
		o->anim = s1_ship_mood(g, ship);
	else
		o->anim = ship->action == SHIP_ESCAPES ? FLAME_LARGE : FLAME_OUT;
	s1_ship_show(g, d, o);
}
