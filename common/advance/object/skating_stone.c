/* A stone that starts to slide once it is stood on, carries its riders over slopes and gaps, and breaks at
 * a wall or on its last landing. The first data byte counts the landings that it survives, and a second one
 * other than 0 sends it left. Original: skating_stone.c. */
#include <stdlib.h>

#include "advance/object/object.h"
#include "advance/object/rubble.h"
#include "advance/player/player.h"
#include "advance/player/sensors.h"
#include "advance/stage/act.h"

enum { WAITING, SLIDING, FLYING };
enum { ANIM = 547, ICE_ANIM = 529, TILES = 24 };
enum { GRAVITY = 32, STEEPEST = 5, SINK = 3, PULL = 1440, RIDER_DRAG = 6070, THROW = Q8(-3) };
/* Pixels from its anchor, which is at its foot. */
enum { MOUNT_HEIGHT = 44, STANDING_HEIGHT = 46, CURLED_HEIGHT = 42, CLIMBER_STOP = 6 };
enum { NOSE_X = 18, NOSE_HEIGHT = 30, GRIP = 12, MIDDLE = 20 };

struct stone {
	q8 x, y; /* from its place */
	q8 half_vx, vy;
	uint8_t landings;
	bool carries[2];
};

static const struct adv_rubble_style stone_rubble = { .chip = { 549, 1 },
	                                              .chunk = { 548, 16 },
	                                              .scale = Q8(0.75) };
static const struct adv_rubble_style ice_rubble = { .chip = { 554, 1 },
	                                            .chunk = { 553, 64 },
	                                            .scale = Q8(0.75) };

extern const struct adv_kind adv_skating_stone_kind;

static bool is_ice(const struct game_state *g)
{
	return adv_zone_of(g) == ADV_ZONE_ICE_MOUNTAIN;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t =
		adv_object_add(g, &adv_skating_stone_kind, place, TILES, is_ice(g) ? ICE_ANIM : ANIM, 0);
	adv_sprite_step(g, d, &t->sprite);
}

static int x_of(struct adv_task *t)
{
	return t->place.x + q8_to_px(ADV_STATE(struct stone, t)->x);
}

static int y_of(struct adv_task *t)
{
	return t->place.y + q8_to_px(ADV_STATE(struct stone, t)->y);
}

/* Any stone that goes silences the one that slides. */
static void leave(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sound_stop(g, d, ADV_SONG_SKATING);
	adv_task_despawn(g, t);
}

static void unseat(struct adv_player *p)
{
	p->flags = (p->flags & ~ADV_ON_OBJECT) | ADV_IN_AIR;
}

static void stop_climber(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         struct adv_player *p)
{
	bool below = p->y > q8_from_px(t->place.y);
	if (p->pose == (below ? ADV_POSE_CLIMB_DOWN : ADV_POSE_CLIMB_UP))
		return;
	if (adv_solid_slab(g, d, t, t->place.x, t->place.y, p) & ADV_MET_BOTTOM && below)
		p->y = q8_from_px(t->place.y + CLIMBER_STOP);
}

static void await_rider(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_leader_climbs(g)) {
			stop_climber(g, d, t, p);
		} else if (adv_solid_slab(g, d, t, t->place.x, t->place.y, p) & ADV_MET_TOP) {
			unseat(p);
			p->flags &= ~(ADV_JUMPED | ADV_CURLED | ADV_ROLL_JUMP);
			adv_player_set_size(p, ADV_STANDING);
			p->y = q8_from_px(t->place.y - MOUNT_HEIGHT);
			ADV_STATE(struct stone, t)->carries[p->index] = true;
			t->phase = SLIDING;
		}
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (adv_out_of_range(g, t->place.x, t->place.y))
		leave(g, d, t);
	else
		adv_show(g, &t->sprite);
}

static bool rides(const struct stone *stone, const struct adv_player *p)
{
	return stone->carries[p->index] && !(p->flags & ADV_DEAD);
}

static int riding_height(const struct adv_player *p)
{
	return p->flags & (ADV_REVVING | ADV_CURLED) ? CURLED_HEIGHT : STANDING_HEIGHT;
}

static void throw_off(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	unseat(p);
	p->floor = ADV_NO_FLOOR;
	p->pose = adv_jump_pose(p);
}

static void shatter(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct stone *stone = ADV_STATE(struct stone, t);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!rides(stone, p))
			continue;
		throw_off(g, d, p);
		p->speed = p->vx = (int16_t)stone->half_vx;
		p->vy = THROW;
	}
	adv_rubble_add(g, d, is_ice(g) ? &ice_rubble : &stone_rubble, x_of(t), y_of(t) - MIDDLE,
	               t->sprite.look.x, t->sprite.look.y);
	adv_sound(g, d, ADV_SONG_BOSS_HIT);
	leave(g, d, t);
}

/* False if it has landed once too often. */
static bool fly(struct game_state *g, const struct game_data *d, struct adv_task *t, unsigned layer)
{
	struct stone *stone = ADV_STATE(struct stone, t);
	if (adv_room_below(g, d, x_of(t), y_of(t), layer) >= 0) {
		stone->vy += GRAVITY;
		return true;
	}
	if (stone->landings++ == t->place.data[0])
		return false;
	stone->vy = 0;
	t->phase = SLIDING;
	adv_sound(g, d, ADV_SONG_SKATING);
	return true;
}

/* Where the ground ends, a stone leaps and a block of ice dives. */
static void slide(struct game_state *g, const struct game_data *d, struct adv_task *t, unsigned layer)
{
	struct stone *stone = ADV_STATE(struct stone, t);
	uint8_t angle = 0;
	int drop = adv_terrain_sense(adv_level_of(g, d), x_of(t), y_of(t), layer, ADV_DOWN, &angle);
	if (drop > STEEPEST) {
		adv_sound_stop(g, d, ADV_SONG_SKATING);
		stone->vy += abs(stone->half_vx) * (is_ice(g) ? 2 : -3) / 5;
		t->phase = FLYING;
		return;
	}
	int pull = adv_fine_cos(d, angle * 4) * (t->place.data[1] ? -1 : 1);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		if (rides(stone, p))
			p->x -= pull / RIDER_DRAG;
	stone->half_vx += pull / PULL;
	stone->y += q8_from_px(drop + SINK);
}

/* True if the rider was inside a wall, and is now out of it and in the air. */
static bool scraped_off(const struct adv_level *level, struct adv_player *p, enum adv_way way)
{
	int room = adv_terrain_sense_near(level, adv_player_px(p), adv_player_py(p), p->layer, way, NULL);
	if (room >= 0)
		return false;
	adv_nudge(p, way, room);
	unseat(p);
	return true;
}

/* The same for a wall that the rider would reach in the next frame. */
static bool stopped_short(struct game_state *g, const struct game_data *d, struct adv_player *p, q8 vx,
                          enum adv_way way)
{
	int room = adv_terrain_sense(adv_level_of(g, d), q8_to_px(p->x + vx), adv_player_py(p), p->layer, way,
	                             NULL);
	if (room >= 0)
		return false;
	throw_off(g, d, p);
	adv_nudge(p, way, room);
	p->vx = 0;
	return true;
}

/* False once the rider is off. The stone is drawn under the last rider's feet. */
static bool carry(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	if (p->flags & ADV_IN_AIR)
		return false;
	p->flags &= ~(ADV_JUMPED | ADV_ROLL_JUMP);
	bool off = scraped_off(adv_level_of(g, d), p, ADV_RIGHT);
	off |= scraped_off(adv_level_of(g, d), p, ADV_LEFT);
	if (!adv_sprite_touches(&t->sprite, x_of(t), y_of(t) - GRIP, p)) {
		adv_player_cancel_moves(g, d, p);
		unseat(p);
		return false;
	}
	q8 vx = 2 * ADV_STATE(struct stone, t)->half_vx;
	p->x += vx;
	off |= stopped_short(g, d, p, vx, ADV_RIGHT) || stopped_short(g, d, p, vx, ADV_LEFT);
	t->sprite.look.y = (int16_t)(adv_player_py(p) + riding_height(p) - g->camera.y);
	return !off;
}

static bool catches(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	if (!adv_solid_ledge(g, d, t, x_of(t), y_of(t), p))
		return false;
	adv_player_cancel_moves(g, d, p);
	p->y += Q8(1);
	p->flags = (p->flags & ~(ADV_IN_AIR | ADV_ROLL_JUMP | ADV_CURLED)) | ADV_ON_OBJECT;
	p->pose = ADV_POSE_WALK;
	adv_player_resize(p, ADV_STANDING);
	return true;
}

/* False if it breaks. It feels for a wall on its right whichever way it goes. */
static bool travel(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	unsigned layer = g->player[0].flags & ADV_DEAD ? ADV_LAYER_FRONT : g->player[0].layer;
	if (t->phase == SLIDING)
		slide(g, d, t, layer);
	else if (!fly(g, d, t, layer))
		return false;
	return adv_terrain_sense_near(adv_level_of(g, d), x_of(t) + NOSE_X, y_of(t) - NOSE_HEIGHT, layer,
	                              ADV_RIGHT, NULL) >= 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == WAITING) {
		await_rider(g, d, t);
		return;
	}
	struct stone *stone = ADV_STATE(struct stone, t);
	struct adv_look *look = &t->sprite.look;
	stone->y += stone->vy;
	look->y = (int16_t)(y_of(t) - g->camera.y);
	if (adv_out_of_range(g, t->place.x, t->place.y) &&
	    adv_out_of_range(g, g->camera.x + look->x, y_of(t))) {
		leave(g, d, t);
		return;
	}
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		if (rides(stone, p))
			p->y = q8_from_px(t->place.y - riding_height(p)) + stone->y;
	if (!travel(g, d, t)) {
		shatter(g, d, t);
		return;
	}
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		if (!(p->flags & ADV_DEAD))
			stone->carries[p->index] = rides(stone, p) ? carry(g, d, t, p) : catches(g, d, t, p);
	stone->x += 2 * stone->half_vx;
	look->x = (int16_t)(x_of(t) - g->camera.x);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_skating_stone_kind = {
	.name = "skating-stone", .spawn = spawn, .step = step, .heap_size = 180
};
