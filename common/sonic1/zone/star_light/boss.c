/* Eggman drops bombs on three seesaws: the original's BossStarLight and BossSpikeball. */
#include "sonic1/boss/ship.h"
#include "sonic1/zone/star_light/seesaw.h"
#include "sonic1/zone/star_light/zone.h"

enum { ENTERS, PATROLS, DROPS_BOMB };
enum {
	LEFT_X = ARENA_X + 8,
	RIGHT_X = ARENA_X + 312,
	OPEN_RIGHT = ARENA_X + 352,
	DROP_FRAMES = 40,
	TUBE_FRAME = 3
};

/* His are those with no ball of their own. */
static void find_seesaws(struct game_state *g, struct s1_object *o)
{
	unsigned count = 0;
	for (const struct s1_object *seesaw = s1_find(g, 1, S1_SEESAW);
	     seesaw && count < COUNT_OF(o->boss.targets);
	     seesaw = s1_find(g, s1_slot(g, seesaw) + 1U, S1_SEESAW))
		if (seesaw->subtype)
			o->boss.targets[count++] = s1_slot(g, seesaw);
}

/* He stops over the far end of one that Sonic is not on. */
static void patrol(struct game_state *g, struct s1_object *o)
{
	int way = s1_facing(o);
	o->vx = (int16_t)(way * 0x200);
	if (way < 0 ? o->home_x <= LEFT_X : o->home_x >= RIGHT_X)
		o->status ^= BODY_FLIP_X;
	for (unsigned i = 0; i < COUNT_OF(o->boss.targets) && o->action == PATROLS; i++) {
		const struct s1_object *seesaw = &g->objects[o->boss.targets[i] % SLOT_COUNT];
		if (o->boss.targets[i] && !(seesaw->status & BODY_RIDING) && seesaw->x + way * 40 == o->x) {
			o->boss.step = o->boss.targets[i];
			o->action = DROPS_BOMB;
			o->timer = DROP_FRAMES;
		}
	}
}

/* False if that seesaw has one already. */
static bool drop_bomb(struct game_state *g, const struct s1_object *o)
{
	const struct s1_object *seesaw = &g->objects[o->boss.step % SLOT_COUNT];
	for (unsigned slot = 1; slot < S1_SEARCHED_SLOTS; slot++)
		if (g->objects[slot].parent == o->boss.step)
			return false;
	struct s1_object *bomb = s1_spawn_child(g, seesaw, S1_BOSS_BOMB, o->x, o->y + 32);
	if (bomb)
		bomb->status = seesaw->status;
	return bomb;
}

static void be_ship(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->action) {
	case ENTERS:
		o->vx = -0x100;
		o->action += o->home_x < ARENA_X + 288;
		break;
	case PATROLS: patrol(g, o); break;
	case DROPS_BOMB:
		if ((o->timer != DROP_FRAMES || drop_bomb(g, o)) && --o->timer) {
			s1_ship_fight(g, o, S1_SHIP_FLASH_FRAMES, 120);
			return;
		}
		o->action = PATROLS;
		break;
	case SHIP_BURNS:
		if (s1_ship_burn(g, o, 24))
			o->vy = 0;
		return;
	case SHIP_RECOVERS:
		s1_ship_recover(g, o, 32, 42);
		s1_ship_fly(o);
		s1_ship_settle(o);
		return;
	default:
		s1_set_speed(o, 0x400, -0x40);
		if (!s1_ship_open_arena(g, o, OPEN_RIGHT))
			return;
		s1_ship_fly(o);
	}
	s1_ship_fly(o);
	s1_ship_bob(d, o);
	s1_ship_fight(g, o, S1_SHIP_FLASH_FRAMES, 120);
}

void s1_run_star_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == PART_NEW) {
		s1_ship_assemble(g, o, 4, 3);
		find_seesaws(g, o);
	}
	const struct s1_object *ship = s1_parent(g, o);
	if (o->phase == PART_SHIP) {
		be_ship(g, d, o);
	} else if (!s1_ship_follow(g, o)) {
		return;
	} else if (o->phase == PART_WEAPON) {
		s1_ship_show_weapon(g, o, TUBE_FRAME);
		return;
	} else if (o->phase == PART_FACE) {
		o->anim = s1_ship_mood(g, ship);
	} else {
		o->anim = ship->action == SHIP_ESCAPES ? FLAME_LARGE
		          : ship->action < DROPS_BOMB  ? FLAME_SMALL
		                                       : FLAME_OUT;
	}
	s1_ship_show(g, d, o);
}

enum { BOMB_NEW, BOMB_FALLING, BOMB_RESTING, BOMB_FLYING, BOMB_BURSTING, BOMB_PIECE };
enum { TILES_BOMB = 0x518, FUSE_FRAMES = 240 }; /* one that bursts while it is `active` leaves pieces */

static void blink(struct s1_object *o)
{
	if (o->timer == FUSE_FRAMES / 2)
		o->seesaw.blink = 5;
	if (o->timer == FUSE_FRAMES / 4)
		o->seesaw.blink = 2;
	if (--o->anim_timer <= 0) {
		o->frame ^= 1;
		o->anim_timer = (int8_t)o->seesaw.blink;
	}
}

static void land(struct game_state *g, struct s1_object *o, enum s1_tilt tilt)
{
	struct s1_object *s = s1_sonic(g);
	if (s1_ball_land(g, o, tilt)) {
		if (s1_parent(g, o)->frame == TILT_LEVEL)
			s->vy >>= 1;
		s1_sonic_roll(g);
		s1_play_effect(g, SOUND_SPRING);
	}
	o->phase++;
}

static void strike_ship(struct game_state *g, struct s1_object *o)
{
	struct s1_object *ship = s1_find(g, 1, S1_STAR_BOSS);
	if (!ship || abs(ship->x - o->x) > 32 || abs(ship->y - o->y) > 32)
		return;
	o->phase++;
	o->active = false;
	ship->hitbox = 0;
	if (!--ship->hits_left) {
		ship->status |= BODY_DEFEATED;
		o->vx = o->vy = 0;
	}
}

static void fly(struct game_state *g, struct s1_object *o)
{
	strike_ship(g, o);
	if (s1_ball_fly(g, o)) {
		o->active = false;
		land(g, o, o->vx < 0 ? TILT_LEFT : TILT_RIGHT);
	}
	blink(o);
}

static void rest(struct game_state *g, struct s1_object *o)
{
	static const struct s1_flings flings = { { { 0x114, 0x818 }, { 0xF4, 0x960 }, { 0x80, 0xA20 } },
		                                 0x9C0 };
	if (s1_ball_is_flung(g, o, &flings)) {
		o->phase = BOMB_FLYING;
		o->frame = 1;
		o->timer = 0;
		fly(g, o);
	} else if (--o->timer) {
		blink(o);
	} else {
		o->phase = BOMB_BURSTING;
		o->active = true;
	}
}

static void burst(struct game_state *g, struct s1_object *o)
{
	static const int16_t speeds[4][2] = {
		{ -0x100, -0x340 }, { -0xA0, -0x240 }, { 0x100, -0x340 }, { 0xA0, -0x240 }
	};
	o->kind = S1_BLAST;
	o->phase = 0;
	if (!o->active)
		return;
	o->y = o->home_y;
	for (int i = 0; i < 4; i++) {
		struct s1_object *piece = s1_spawn(g, S1_BOSS_BOMB, o->x, o->y);
		if (!piece)
			break;
		s1_set_look(piece, &(struct s1_look){ SPRITES_BOMB_PIECE, TILES_BOMB, 12, 3 },
		            RENDER_IN_LEVEL | RENDER_SEEN);
		piece->phase = BOMB_PIECE;
		piece->hitbox = HITBOX_HARMFUL | 0x18;
		s1_set_speed(piece, speeds[i][0], speeds[i][1]);
	}
}

static void drop(struct game_state *g, struct s1_object *o)
{
	const struct s1_object *seesaw = s1_parent(g, o);
	if (o->phase == BOMB_NEW) {
		o->phase = BOMB_FALLING;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SEESAW_BALL, TILES_BOMB, 12, 4 });
		o->frame = 1;
		o->hitbox = HITBOX_HARMFUL | 0xB;
		o->home_x = seesaw->x;
		o->home_y = seesaw->y;
	}
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (!s1_ball_is_down(g, o))
		return;
	o->timer = FUSE_FRAMES;
	o->seesaw.blink = 10;
	o->anim_timer = 10;
	land(g, o, o->x > o->home_x ? TILT_RIGHT : TILT_LEFT);
	blink(o);
}

void s1_run_boss_bomb(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	switch (o->phase) {
	case BOMB_NEW:
	case BOMB_FALLING: drop(g, o); break;
	case BOMB_RESTING: rest(g, o); break;
	case BOMB_FLYING: fly(g, o); break;
	case BOMB_BURSTING: burst(g, o); break;
	default:
		classic_fall(&o->body, S1_LIGHT_GRAVITY);
		s1_set_home(o);
		o->frame = g->vblanks / 4 % 2;
		if (!s1_seen(o))
			s1_delete(o);
	}
	s1_show_while_near(g, o, o->home_x);
}
