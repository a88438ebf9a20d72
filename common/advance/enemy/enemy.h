/* What every enemy and every shot does alike. */
#ifndef ADVANCE_ENEMY_ENEMY_H
#define ADVANCE_ENEMY_ENEMY_H

#include "advance/enemy/combat.h"
#include "advance/stage/terrain.h"

enum { ADV_ENEMY_ORDER = 18, ADV_ENEMY_GRAVITY = 40 };

/* The enemy's task, with a sprite whose script has not yet run. */
static inline struct adv_task *adv_enemy_place(struct game_state *g, const struct adv_kind *kind,
                                               const struct adv_place *place, unsigned anim, unsigned tiles)
{
	struct adv_task *t = adv_task_place(g, kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &t->sprite, tiles, anim, 0, ADV_ENEMY_ORDER);
	return t;
}

/* Sets an enemy that has walked to (x, y) against the players. False if it was beaten, or went because
 * both it and its place are out of range. */
static inline bool adv_enemy_survives(struct game_state *g, const struct game_data *d, struct adv_task *t,
                                      int x, int y)
{
	if (adv_out_of_range(g, x, y) && adv_task_retire_if_far(g, t))
		return false;
	if (adv_enemy_meets_players(g, d, &t->sprite, x, y)) {
		adv_task_remove(g, t);
		return false;
	}
	adv_sprite_place(g, &t->sprite, x, y);
	return true;
}

/* The ends of the stretch that an enemy keeps to, in pixels from its place. */
static inline int adv_beat_left(const struct adv_task *t)
{
	return adv_place_offset(&t->place, 0);
}

static inline int adv_beat_right(const struct adv_task *t)
{
	return adv_beat_left(t) + adv_place_length(&t->place, 2);
}

/* Enemies are drawn facing left. */
static inline bool adv_faces_right(const struct adv_task *t)
{
	return t->sprite.look.flags & ADV_FLIP_X;
}

static inline void adv_face_right(struct adv_task *t, bool right)
{
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, right);
}

static inline int adv_ahead(const struct adv_task *t, int amount)
{
	return adv_faces_right(t) ? amount : -amount;
}

/* The free pixels under a point, as far as its own tile tells. */
static inline int adv_room_below(const struct game_state *g, const struct game_data *d, int x, int y,
                                 unsigned layer)
{
	return adv_terrain_sense_near(adv_level_of(g, d), x, y, layer, ADV_DOWN, NULL);
}

/* What is left of a speed after a bounce: three quarters, the other way. */
static inline int16_t adv_bounced(int speed)
{
	return (int16_t)((speed >> 2) - speed);
}

/* Whether a sprite's anchor lies within these margins of the screen. */
static inline bool adv_near_screen(const struct adv_sprite *s, int left, int top, int right, int bottom)
{
	return s->look.x >= -left && s->look.x <= GBA_WIDTH + right && s->look.y >= -top &&
	       s->look.y <= GBA_HEIGHT + bottom;
}

/* A direction of length 16,384. */
struct adv_aim {
	int x, y;
};
/* From (x, y) toward the leader. */
struct adv_aim adv_aim_at_leader(const struct game_state *g, const struct game_data *d, int x, int y);

#endif
