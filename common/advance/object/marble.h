/* A marble run hands a player on from leg to leg. The legs are numbered upward, and the player's `leg` is
 * the one that has them. Leg 0 takes anyone who comes by. */
#ifndef ADVANCE_OBJECT_MARBLE_H
#define ADVANCE_OBJECT_MARBLE_H

#include "advance/object/object.h"
#include "advance/player/rules.h"

static inline bool adv_marble_is_due(const struct adv_player *p, uint8_t leg)
{
	return leg == 0 || (p->flags & ADV_HELD && p->leg < leg);
}

/* Holds the player at full height, with no speed but up or down. */
static inline void adv_marble_hold(struct adv_player *p)
{
	p->flags |= ADV_HELD;
	p->speed = p->vx = 0;
	adv_player_resize(p, ADV_STANDING);
}

/* The same in a pose, with no move under way. */
static inline void adv_marble_hold_posed(struct game_state *g, const struct game_data *d,
                                         struct adv_player *p, enum adv_pose pose)
{
	adv_player_cancel_moves(g, d, p);
	adv_marble_hold(p);
	p->pose = (int8_t)pose;
}

/* Stops the player and holds them as a ball. */
static inline void adv_marble_catch(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_marble_hold(p);
	p->flags |= ADV_CURLED;
	p->vy = 0;
	adv_sound(g, d, ADV_SONG_SPRING);
}

static inline void adv_marble_release(struct adv_player *p)
{
	p->flags &= ~ADV_HELD;
	p->powers &= ~ADV_ON_RAIL;
}

#endif
