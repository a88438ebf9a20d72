#include "sonic1/boss/ship.h"

#include "sonic1/effect/explosion.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/engine/palette.h"
#include "sonic1/engine/zone.h"

void s1_ship_assemble(struct game_state *g, struct s1_object *o, uint8_t depth, uint8_t weapon_depth)
{
	static const uint8_t anims[PART_WEAPON + 1] = { [PART_FACE] = FACE_CALM, [PART_FLAME] = FLAME_OUT };
	o->parent = s1_slot(g, o);
	for (unsigned phase = PART_SHIP; phase <= (weapon_depth ? PART_WEAPON : PART_FLAME); phase++) {
		struct s1_object *part = phase == PART_SHIP ? o : s1_spawn_child(g, o, o->kind, o->x, o->y);
		if (!part)
			break;
		part->phase = (uint8_t)phase;
		part->anim = anims[phase];
		s1_set_level_look(part, &(struct s1_look){ SPRITES_BOSS, TILES_BOSS, 32,
		                                           phase == PART_WEAPON ? weapon_depth : depth });
	}
	s1_set_home(o);
	o->hitbox = S1_SHIP_HITBOX;
	o->hits_left = S1_BOSS_HITS;
}

void s1_ship_fly(struct s1_object *o)
{
	classic_advance(&o->home_x, &o->boss.x_fraction, o->vx);
	classic_advance(&o->home_y, &o->boss.y_fraction, o->vy);
}

void s1_ship_settle(struct s1_object *o)
{
	o->x = o->home_x;
	o->y = o->home_y;
}

static int next_bob(const struct game_data *d, struct s1_object *o)
{
	int sine = classic_sin(&d->trig, o->boss.hover);
	o->boss.hover += 2;
	return sine;
}

void s1_ship_bob(const struct game_data *d, struct s1_object *o)
{
	s1_ship_settle(o);
	o->y += next_bob(d, o) >> 6;
}

void s1_ship_set_swell(const struct game_data *d, struct s1_object *o)
{
	o->vy = (int16_t)(next_bob(d, o) >> 2);
}

bool s1_ship_take_hits(struct game_state *g, struct s1_object *o, uint8_t flash_frames)
{
	enum { FLASH_COLOUR = 17 };
	if (o->status & BODY_DEFEATED) {
		s1_add_score(g, 100);
		return true;
	}
	if (o->hitbox)
		return false;
	if (!o->boss.flashing) {
		o->boss.flashing = flash_frames;
		s1_play_effect(g, SOUND_BOSS_HIT);
	}
	g->video.colours[FLASH_COLOUR] = g->video.colours[FLASH_COLOUR] ? 0 : S1_WHITE;
	if (!--o->boss.flashing)
		o->hitbox = S1_SHIP_HITBOX;
	return false;
}

void s1_ship_fight(struct game_state *g, struct s1_object *o, uint8_t flash_frames, int burn_frames)
{
	if (o->action >= SHIP_BURNS || !s1_ship_take_hits(g, o, flash_frames))
		return;
	o->action = SHIP_BURNS;
	o->timer = (int16_t)burn_frames;
	o->vx = 0;
}

bool s1_ship_burn(struct game_state *g, struct s1_object *o, int sink_frames)
{
	if (--o->timer >= 0) {
		s1_scatter_blasts(g, o);
		return false;
	}
	o->status = (uint8_t)((o->status | BODY_FLIP_X) & ~BODY_DEFEATED);
	o->vx = 0;
	o->action = SHIP_RECOVERS;
	o->timer = (int16_t)-sink_frames;
	if (!g->stage.boss)
		g->stage.boss = BOSS_BEATEN;
	return true;
}

/* It sinks while the timer is below zero. */
void s1_ship_recover(struct game_state *g, struct s1_object *o, int climb_end, int pause_end)
{
	int time = ++o->timer;
	if (time == 0 || time == climb_end)
		o->vy = 0;
	else if (time < climb_end)
		o->vy += time < 0 ? S1_LIGHT_GRAVITY : -8;
	if (time == climb_end)
		s1_play_song(g, s1_zone_song(g));
	if (time >= pause_end)
		o->action = SHIP_ESCAPES;
}

bool s1_ship_open_arena(struct game_state *g, struct s1_object *o, int right)
{
	if (g->stage.camera.bounds.right < right)
		g->stage.camera.bounds.right += 2;
	else if (!s1_seen(o))
		s1_delete(o);
	return o->kind;
}

enum s1_ship_anim s1_ship_mood(struct game_state *g, const struct s1_object *ship)
{
	if (ship->action >= SHIP_BURNS)
		return ship->action == SHIP_ESCAPES ? FACE_PANIC : FACE_BEATEN;
	if (!ship->hitbox)
		return FACE_WINCE;
	return s1_sonic(g)->phase >= SONIC_HURT ? FACE_LAUGH : FACE_CALM;
}

enum s1_ship_anim s1_ship_flame(const struct s1_object *ship)
{
	if (ship->action == SHIP_ESCAPES)
		return FLAME_LARGE;
	return ship->vx ? FLAME_SMALL : FLAME_OUT;
}

static bool follow_unless(struct game_state *g, struct s1_object *o, bool gone)
{
	const struct s1_object *ship = s1_parent(g, o);
	o->x = ship->x;
	o->y = ship->y;
	o->status = ship->status;
	if (gone)
		s1_delete(o);
	return !gone;
}

bool s1_ship_follow(struct game_state *g, struct s1_object *o)
{
	return follow_unless(g, o, s1_parent(g, o)->action == SHIP_ESCAPES && !s1_seen(o));
}

bool s1_ship_follow_while_there(struct game_state *g, struct s1_object *o)
{
	return follow_unless(g, o, s1_parent(g, o)->kind != o->kind);
}

void s1_ship_show(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	s1_animate(d, o, SCRIPTS_BOSS);
	s1_set_flips(o, o->status);
	s1_show(g, o);
}

void s1_ship_show_weapon(struct game_state *g, struct s1_object *o, uint8_t frame)
{
	o->mapping = SPRITES_BOSS_WEAPONS;
	o->tile = TILES_BOSS_WEAPONS | PALETTE_1;
	o->frame = frame;
	s1_set_flips(o, o->status);
	s1_show(g, o);
}
