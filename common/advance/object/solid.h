/* Players against solid objects. The solid is the body box of a task's own sprite, anchored at (x, y). */
#ifndef ADVANCE_OBJECT_SOLID_H
#define ADVANCE_OBJECT_SOLID_H

#include "advance/engine/task.h"
#include "advance/stage/hitbox.h"

/* What a player met. */
enum adv_met {
	ADV_MET_TOP = 1 << 0,
	ADV_MET_BOTTOM = 1 << 1,
	ADV_MET_LEFT = 1 << 2, /* the solid's left side */
	ADV_MET_RIGHT = 1 << 3,
	ADV_MET_PUSHING = 1 << 4,
	ADV_MET_STRUCK = 1 << 5, /* by an attack */
};

/* A solid's sides hold a player this much further off than the player's half width. */
enum { ADV_SIDE_GAP = 5 };

static inline bool adv_stands_on(const struct adv_task *t, const struct adv_player *p)
{
	return p->flags & ADV_ON_OBJECT && p->floor == adv_floor_of(t);
}

static inline bool adv_stands_on_second(const struct adv_task *t, const struct adv_player *p)
{
	return p->flags & ADV_ON_OBJECT && p->floor == adv_second_floor_of(t);
}

/* Each of these returns enum adv_met bits. */

/* Solid on all four sides. Original: sub_80096B0. */
unsigned adv_solid_block(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                         int y, struct adv_player *p);
/* The same for the task's second solid. */
unsigned adv_solid_second_block(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                                int x, int y, struct adv_player *p);
/* Solid from above only. Original: Coll_Player_PlatformCrumbling. */
unsigned adv_solid_ledge(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                         int y, struct adv_player *p);
unsigned adv_solid_second_ledge(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                                int x, int y, struct adv_player *p);
/* A block whose sides leave the speed and the pose to the caller. Original: Coll_Player_Spring_Sideways. */
unsigned adv_solid_bumper(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                          int y, struct adv_player *p);
/* Solid from above and below only. Original: Coll_Player_SkatingStone. */
unsigned adv_solid_slab(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                        int y, struct adv_player *p);
/* Solid at its sides only. Original: Coll_Player_Gate. */
unsigned adv_solid_wall(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                        int y, struct adv_player *p);
/* Solid only to a player in the air, who bounces off its top. Original: Coll_Player_Itembox. */
unsigned adv_solid_item_box(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                            int y, struct adv_player *p);

/* Whether a ball has come down on it at its place, or an attack on foot has hit it. Original: sub_800C394. */
bool adv_solid_smashed(const struct adv_task *t, struct adv_player *p);
/* Whether Amy's hammer is on it. Original: Coll_AmyHammer_Spring. */
bool adv_solid_hammered(const struct adv_task *t, int x, int y, const struct adv_player *p);
/* A moving solid shoves a player who is just inside either side out by that side, and out of any ground
 * there. At its right side it leaves `right_gap` more pixels. */
void adv_solid_shove(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x, int y,
                     struct adv_player *p, int right_gap);
/* Lets whoever stands on it fall. */
void adv_solid_give_way(struct game_state *g, const struct adv_task *t);

#endif
