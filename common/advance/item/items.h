/* Rings in motion, and the powers that item boxes give. */
#ifndef ADVANCE_ITEM_ITEMS_H
#define ADVANCE_ITEM_ITEMS_H

#include "advance/enemy/combat.h"

/* Once an act: the task that moves the rings lost in a hit. Original: InitPlayerHitRingsScatter. */
void adv_lost_rings_start(struct game_state *g);
/* Scatters all of the leader's rings. Original: InitScatteringRings. */
void adv_lose_rings(struct game_state *g, const struct game_data *d);
/* A ring that the magnet has pulled from its place. Original: CreateMagneticRing. */
void adv_pulled_ring_add(struct game_state *g, const struct game_data *d, int x, int y);

/* Gives the leader ADV_SHIELD or ADV_MAGNET in place of the other. */
void adv_give_shield(struct game_state *g, const struct game_data *d, enum adv_power power);
void adv_give_invincibility(struct game_state *g);
void adv_give_speed_shoes(struct game_state *g);

/* A moving ring, whose place is the middle of its bottom edge, goes by the animation's body box. One that is
 * off is a point at the player's centre. */
static inline bool adv_touches_moving_ring(const struct adv_player *p, int x, int y)
{
	enum { SIZE = 16 };
	struct adv_rect ring = { x - SIZE / 2, y - SIZE, x + SIZE / 2, y };
	return adv_rects_touch(adv_hit_box(p, ADV_BOX_BODY), ring);
}

#endif
