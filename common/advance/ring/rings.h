/* Rings: standing, scattered by a hit, and pulled by the magnet. */
#ifndef ADVANCE_RING_RINGS_H
#define ADVANCE_RING_RINGS_H

#include "advance/engine/task.h"
#include "advance/stage/hitbox.h"

enum { ADV_ANIM_RING = 707, ADV_RING_TILE = 232, ADV_RING_ORDER = 20 };

extern const struct adv_kind adv_lost_rings_kind;

/* Once an act: the one task that serves all the rings that stand in it. */
void adv_rings_start(struct game_state *g);
/* Once an act: the task that moves the rings lost in a hit. Original: InitPlayerHitRingsScatter. */
void adv_lost_rings_start(struct game_state *g);
/* Scatters so many of the leader's rings. Original: InitScatteringRings. */
void adv_scatter_rings(struct game_state *g, const struct game_data *d, int count);
static inline void adv_lose_rings(struct game_state *g, const struct game_data *d)
{
	adv_scatter_rings(g, d, g->stage.rings);
}
/* Throws new rings from (x, y), at random. Original: InitScatteringRings_ExtraBossCapsule. */
void adv_spill_rings(struct game_state *g, const struct game_data *d, int x, int y, int count);
/* A ring that the magnet has pulled from its place. Original: CreateMagneticRing. */
void adv_pulled_ring_add(struct game_state *g, const struct game_data *d, int x, int y);

/* A moving ring, whose place is the middle of its bottom edge, goes by the animation's body box. One that is
 * off is a point at the player's centre. */
static inline bool adv_touches_moving_ring(const struct adv_player *p, int x, int y)
{
	enum { SIZE = 16 };
	struct adv_rect ring = { x - SIZE / 2, y - SIZE, x + SIZE / 2, y };
	return adv_rects_touch(adv_player_hitbox(p, ADV_HITBOX_BODY), ring);
}

#endif
