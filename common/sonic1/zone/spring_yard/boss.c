/* Eggman spears the blocks of the floor one by one: the original's BossSpringYard and BossBlock. */
#include "sonic1/boss/ship.h"
#include "sonic1/effect/debris.h"
#include "sonic1/player/solid.h"
#include "sonic1/zone/spring_yard/zone.h"

enum { ENTERS, PATROLS, ATTACKS };
enum { DIVES, GRIPS, LIFTS, SHAKES }; /* the steps of an attack */
enum { BLOCKS = 10, BLOCK_SIDE = 32, FLOOR_Y = 0x582, CRUISE_Y = ARENA_Y + 14, LOWEST_Y = ARENA_Y + 138 };
enum { LEFT_X = ARENA_X + 8, RIGHT_X = ARENA_X + 312, OPEN_RIGHT = ARENA_X + MD_WIDTH, SPIKE_FRAME = 5 };

/* A block's subtype is its column. It is `active` while it is lifted, and its timer says that it breaks. */
enum { BLOCK_NEW, BLOCK_WHOLE, BLOCK_PIECE };

static struct s1_object *held_block(struct game_state *g, const struct s1_object *ship)
{
	return ship->boss.targets[0] ? &g->objects[ship->boss.targets[0] % SLOT_COUNT] : NULL;
}

static void begin_attack(struct game_state *g, struct s1_object *o, int column)
{
	const struct s1_object *block = s1_find(g, 1, S1_BOSS_BLOCK);
	while (block && block->subtype != column)
		block = s1_find(g, s1_slot(g, block) + 1U, S1_BOSS_BLOCK);
	o->boss.targets[0] = block ? s1_slot(g, block) : 0;
	o->home_x = (int16_t)(ARENA_X + column * BLOCK_SIDE + BLOCK_SIDE / 2);
	o->action = ATTACKS;
	o->boss.step = DIVES;
	o->boss.lifting = false;
	o->vx = 0;
}

/* He strikes once in each crossing, when he is over the middle of Sonic's block. */
static void patrol(struct game_state *g, struct s1_object *o)
{
	o->vx = (int16_t)(s1_facing(o) * 0x140);
	if (o->vx < 0 ? o->home_x <= LEFT_X : o->home_x >= RIGHT_X) {
		o->status ^= BODY_FLIP_X;
		o->boss.has_struck = false;
	}
	int column = (uint8_t)((o->x - ARENA_X) >> 5), in_block = o->home_x % BLOCK_SIDE;
	if ((in_block == 14 || in_block == 15) && !o->boss.has_struck &&
	    (uint8_t)((s1_sonic(g)->x - ARENA_X) >> 5) == column)
		begin_attack(g, o, column);
}

static void dive(struct game_state *g, struct s1_object *o)
{
	struct s1_object *block = held_block(g, o);
	o->vy = 0x180;
	if (o->home_y < LOWEST_Y)
		return;
	o->home_y = LOWEST_Y;
	o->vy = 0;
	o->timer = block ? 50 : 0;
	o->boss.step = GRIPS;
	if (block) {
		block->active = o->boss.lifting = true;
		block->parent = s1_slot(g, o);
	}
}

/* This and shake() give how far he trembles. */
static int grip(struct game_state *g, struct s1_object *o)
{
	if (--o->timer >= 0)
		return o->timer > 30 ? 0 : o->timer & 2 ? -2 : 2;
	o->boss.step = LIFTS;
	o->vy = held_block(g, o) ? -0x800 : -0x400;
	return 0;
}

static void lift(struct game_state *g, struct s1_object *o)
{
	bool laden = held_block(g, o);
	if (o->home_y <= CRUISE_Y - (laden ? 24 : 0)) {
		o->timer = laden ? 45 : 8;
		o->boss.step = SHAKES;
		o->vy = 0;
	} else if (o->vy < -0x40) {
		o->vy += 12;
	}
}

static int shake(struct game_state *g, struct s1_object *o)
{
	if (--o->timer == -30) {
		o->action = PATROLS;
		o->boss.lifting = false;
		o->boss.has_struck = true;
		return o->y - o->home_y;
	}
	if (!o->timer && held_block(g, o)) {
		held_block(g, o)->timer = 1;
		o->boss.targets[0] = 0;
	}
	int speed = held_block(g, o) ? 2 : 1;
	if (o->home_y != CRUISE_Y)
		o->home_y += o->home_y < CRUISE_Y ? speed : -speed;
	return !held_block(g, o) ? 0 : o->timer & 1 ? -2 : 2;
}

static void attack(struct game_state *g, struct s1_object *o)
{
	int tremble = 0;
	if (o->boss.step == GRIPS) {
		tremble = grip(g, o);
	} else if (o->boss.step == SHAKES) {
		tremble = shake(g, o);
	} else {
		if (o->boss.step == DIVES)
			dive(g, o);
		else
			lift(g, o);
		s1_ship_fly(o);
	}
	s1_ship_settle(o);
	o->y += tremble;
}

static void be_ship(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	unsigned action = o->action;
	switch (action) {
	case ENTERS:
		o->vx = -0x100;
		o->action += o->home_x < RIGHT_X;
		break;
	case PATROLS: patrol(g, o); break;
	case ATTACKS: attack(g, o); break;
	case SHIP_BURNS:
		if (s1_ship_burn(g, o, 1))
			o->vy = 0;
		return;
	case SHIP_RECOVERS: s1_ship_recover(g, o, 32, 42); break;
	default:
		s1_set_speed(o, 0x400, -0x40);
		if (!s1_ship_open_arena(g, o, OPEN_RIGHT))
			return;
		s1_ship_fly(o);
	}
	if (action != ATTACKS) {
		if (action != SHIP_RECOVERS)
			s1_ship_set_swell(d, o);
		s1_ship_fly(o);
		s1_ship_settle(o);
	}
	s1_ship_fight(g, o, S1_SHIP_FLASH_FRAMES, 180);
}

/* `travel` is in quarters of a pixel. */
static void be_spike(struct game_state *g, struct s1_object *o, const struct s1_object *ship)
{
	bool attacking = ship->action == ATTACKS;
	if (attacking && ship->boss.step == DIVES)
		o->travel += o->travel < 148 ? 7 : 0;
	else if (o->travel > 0 && (!attacking || (ship->boss.step == SHAKES && ship->timer < 0)))
		o->travel -= 5;
	o->y += o->travel >> 2;
	o->half_width = 8;
	o->hitbox = ship->hitbox && !ship->boss.lifting ? HITBOX_HARMFUL | 4 : 0;
	s1_ship_show_weapon(g, o, SPIKE_FRAME);
}

static enum s1_ship_anim expression(struct game_state *g, const struct s1_object *ship)
{
	enum s1_ship_anim mood = s1_ship_mood(g, ship);
	return mood == FACE_CALM && ship->action == ATTACKS && ship->boss.step == GRIPS ? FACE_PANIC : mood;
}

void s1_run_yard_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == PART_NEW)
		s1_ship_assemble(g, o, 5, 5);
	const struct s1_object *ship = s1_parent(g, o);
	if (o->phase == PART_SHIP) {
		be_ship(g, d, o);
	} else if (o->phase == PART_FACE) {
		if (!s1_ship_follow_while_there(g, o))
			return;
		o->anim = expression(g, ship);
	} else if (!s1_ship_follow(g, o)) {
		return;
	} else if (o->phase == PART_FLAME) {
		o->anim = s1_ship_flame(ship);
	} else {
		be_spike(g, o, ship);
		return;
	}
	s1_ship_show(g, d, o);
}

static void lay_floor(struct game_state *g, struct s1_object *o)
{
	for (int column = 0; column < BLOCKS; column++) {
		struct s1_object *block = column ? s1_spawn(g, o->kind, 0, 0) : o;
		if (!block)
			break;
		s1_set_level_look(block,
		                  &(struct s1_look){ SPRITES_BOSS_BLOCK, PALETTE_2, BLOCK_SIDE / 2, 3 });
		block->phase = BLOCK_WHOLE;
		block->subtype = (uint8_t)column;
		block->y_radius = BLOCK_SIDE / 2;
		block->x = (int16_t)(ARENA_X + column * BLOCK_SIDE + BLOCK_SIDE / 2);
		block->y = FLOOR_Y;
	}
}

void s1_run_boss_block(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const int16_t speeds[4][2] = {
		{ -0x180, -0x200 }, { 0x180, -0x200 }, { -0x100, -0x100 }, { 0x100, -0x100 }
	};
	const struct s1_object *ship = s1_parent(g, o);
	if (o->phase == BLOCK_NEW) {
		lay_floor(g, o);
		return;
	}
	if (o->phase == BLOCK_PIECE) {
		s1_fall_as_quarter(g, o);
		return;
	}
	if (!o->active) {
		s1_solid_block(g, d, o, o->x);
	} else if (o->timer || !ship->hits_left) {
		s1_quarter(g, o, speeds);
	} else {
		o->x = ship->x;
		o->y = (int16_t)(ship->y + 44 + (ship < o ? 0 : ship->vy >> 8));
	}
	s1_show(g, o);
}
