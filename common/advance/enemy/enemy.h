/* What every enemy and every shot does alike. */
#ifndef ADVANCE_ENEMY_ENEMY_H
#define ADVANCE_ENEMY_ENEMY_H

#include "advance/enemy/combat.h"
#include "advance/stage/spawn.h"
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
	if (adv_out_of_range(g, x, y) && adv_task_despawn_if_far(g, t))
		return false;
	if (adv_enemy_meets_players(g, d, &t->sprite, x, y)) {
		adv_task_remove(g, t);
		return false;
	}
	adv_sprite_place(g, &t->sprite, x, y);
	return true;
}

/* The ends of an enemy's patrol range, in pixels from its place. */
static inline int adv_patrol_left(const struct adv_task *t)
{
	return adv_place_offset(&t->place, 0);
}

static inline int adv_patrol_right(const struct adv_task *t)
{
	return adv_patrol_left(t) + adv_place_length(&t->place, 2);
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

/* On easy difficulty, one kind of enemy in most zones stays out of that zone. Zones count from 1. */
static inline bool adv_easy_spares(const struct game_state *g, int zone)
{
	return g->setup.easy && g->stage.level / 2 + 1 == zone;
}

#endif
