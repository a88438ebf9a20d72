/* Eggman's ship, his face and its flame: the original's BossGreenHill. */
#include "sonic1/effect/explosion.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/zone/green_hill/zone.h"

enum { NEW, SHIP, FACE, FLAME };
enum {
	ANIM_CALM = 1,
	ANIM_LAUGH = 4,
	ANIM_WINCE,
	ANIM_PANIC,
	ANIM_NO_FLAME,
	ANIM_FLAME,
	ANIM_BEATEN = 10,
	ANIM_BIG_FLAME
};
enum { HITBOX = HITBOX_BADNIK | 0xF, HITS = 8, FLASH_FRAMES = 32, FLASH_COLOUR = 17, WHITE = 0xEEE };
enum { MIDDLE_X = ARENA_X + 160, CRUISE_Y = ARENA_Y + 56, OPEN_RIGHT = ARENA_X + 352, CROSS_FRAMES = 63 };

static const struct s1_look look = { SPRITES_BOSS, TILES_BOSS, 32, 3 };

static void assemble(struct game_state *g, struct s1_object *o)
{
	static const uint8_t anims[] = { [FACE] = ANIM_CALM, [FLAME] = ANIM_NO_FLAME };
	for (unsigned phase = SHIP; phase <= FLAME; phase++) {
		struct s1_object *part =
			phase == SHIP ? o : s1_spawn_from(g, s1_slot(g, o), S1_BOSS, o->x, o->y);
		if (!part)
			break;
		part->phase = (uint8_t)phase;
		part->anim = anims[phase];
		part->parent = s1_slot(g, o);
		s1_dress(part, &look);
	}
	o->home_x = o->x;
	o->home_y = o->y;
	o->hitbox = HITBOX;
	o->hits_left = HITS;
}

static void fly(struct s1_object *o, int vx, int vy)
{
	o->vx = (int16_t)vx;
	o->vy = (int16_t)vy;
	classic_advance(&o->home_x, &o->boss.x_fraction, vx);
	classic_advance(&o->home_y, &o->boss.y_fraction, vy);
}

static void take_hits(struct game_state *g, struct s1_object *o)
{
	if (o->status & BODY_DEFEATED) {
		s1_add_score(g, 100);
		o->action = SHIP_BURNS;
		o->timer = 179;
	} else if (!o->hitbox) {
		if (!o->boss.flashing) {
			o->boss.flashing = FLASH_FRAMES;
			s1_play_effect(g, SOUND_BOSS_HIT);
		}
		g->video.colours[FLASH_COLOUR] = g->video.colours[FLASH_COLOUR] ? 0 : WHITE;
		if (!--o->boss.flashing)
			o->hitbox = HITBOX;
	}
}

static void enter(struct game_state *g, struct s1_object *o)
{
	fly(o, -0x100, -0x40);
	if (o->home_x != MIDDLE_X)
		return;
	o->vx = o->vy = 0;
	o->action = SHIP_WAITS;
	o->timer = 119;
	struct s1_object *ball = s1_spawn_from(g, s1_slot(g, o), S1_WRECKING_BALL, o->home_x, o->home_y);
	if (ball)
		ball->parent = s1_slot(g, o);
}

static void patrol(struct s1_object *o)
{
	if (--o->timer >= 0) {
		if (o->action == SHIP_CROSSES)
			fly(o, o->vx, o->vy);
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

static void burn(struct game_state *g, struct s1_object *o)
{
	if (--o->timer >= 0) {
		s1_scatter_blasts(g, o);
		return;
	}
	o->status = (uint8_t)((o->status | BODY_FLIP_X) & ~BODY_DEFEATED);
	o->vx = 0;
	o->action = SHIP_RECOVERS;
	o->timer = -38;
	if (!g->stage.boss)
		g->stage.boss = BOSS_BEATEN;
}

/* It sinks while the timer is below zero, and then climbs. */
static void recover(struct game_state *g, struct s1_object *o)
{
	enum { CLIMB_END = 48, PAUSE_END = 56 };
	int time = ++o->timer;
	if (time == 0 || time == CLIMB_END)
		o->vy = 0;
	else if (time < CLIMB_END)
		o->vy += time < 0 ? S1_LIGHT_GRAVITY : -8;
	if (time == CLIMB_END)
		s1_play_song(g, SONG_GREEN_HILL);
	if (time >= PAUSE_END)
		o->action = SHIP_ESCAPES;
	fly(o, o->vx, o->vy);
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
	case SHIP_BURNS: burn(g, o); return;
	case SHIP_RECOVERS: recover(g, o); break;
	case SHIP_ESCAPES:
		if (g->stage.camera.bounds.right != OPEN_RIGHT) {
			g->stage.camera.bounds.right += 2;
		} else if (!s1_seen(o)) {
			s1_delete(o);
			return;
		}
		fly(o, 0x400, -0x40);
		break;
	default: patrol(o);
	}
	o->x = o->home_x;
	o->y = (int16_t)(o->home_y + (classic_sin(&d->trig, o->boss.hover) >> 6));
	o->boss.hover += 2;
	if (o->action < SHIP_BURNS)
		take_hits(g, o);
}

static uint8_t expression(struct game_state *g, const struct s1_object *ship)
{
	if (ship->action >= SHIP_RECOVERS)
		return ship->action == SHIP_ESCAPES ? ANIM_PANIC : ANIM_BEATEN;
	if (!ship->hitbox)
		return ANIM_WINCE;
	bool lowering_ball = ship->action == SHIP_WAITS && ship->home_x == MIDDLE_X;
	return lowering_ball || s1_sonic(g)->phase >= SONIC_HURT ? ANIM_LAUGH : ANIM_CALM;
}

static uint8_t flame(const struct s1_object *ship)
{
	if (ship->action == SHIP_ESCAPES)
		return ANIM_BIG_FLAME;
	return ship->vx ? ANIM_FLAME : ANIM_NO_FLAME;
}

void s1_run_boss(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		assemble(g, o);
	const struct s1_object *ship = &g->objects[o->parent];
	if (o->phase == SHIP) {
		be_ship(g, d, o);
	} else if (ship->action == SHIP_ESCAPES && !s1_seen(o)) {
		s1_delete(o);
		return;
	} else {
		o->anim = o->phase == FACE ? expression(g, ship) : flame(ship);
		o->x = ship->x;
		o->y = ship->y;
		o->status = ship->status;
	}
	s1_animate(d, o, SCRIPTS_BOSS);
	s1_set_flips(o, o->status);
	s1_show(g, o);
}
