/* What bumpers do to a player. */
#ifndef ADVANCE_OBJECT_BUMPER_H
#define ADVANCE_OBJECT_BUMPER_H

#include "advance/object/object.h"
#include "advance/player/player.h"

/* Tails in flight and Knuckles in a glide or a climb take the pose of a ball; true if the player was one. */
static inline bool adv_bump_out_of_flight(struct game_state *g, const struct game_data *d,
                                          struct adv_player *p)
{
	if ((p->character != CHARACTER_TAILS && p->character != CHARACTER_KNUCKLES) || !p->air_move)
		return false;
	adv_player_cancel_moves(g, d, p);
	p->pose = ADV_POSE_BALL;
	return true;
}

/* The player is in the air, can steer, and can't cut the flight short. */
static inline void adv_bump_into_air(struct adv_player *p)
{
	p->flags = (p->flags & ~(ADV_JUMPED | ADV_ROLL_JUMP)) | ADV_IN_AIR;
}

#endif
