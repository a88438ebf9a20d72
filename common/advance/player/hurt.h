/* What a hit does to a player. */
#ifndef ADVANCE_PLAYER_HURT_H
#define ADVANCE_PLAYER_HURT_H

#include "advance/state.h"

/* Throws the player into the air in the pose of a hit, blinking, and takes nothing. */
void adv_knock_back(struct adv_player *p, int vx, int vy);
/* Knocks the player back and takes the shield, the rings or the life. False if they are invincible,
 * boosting or still blinking. Original: Coll_DamagePlayer. */
bool adv_hurt_player(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* Every hit by an enemy, a shot or a boss goes through this one. */
void adv_enemy_hits(struct game_state *g, const struct game_data *d, struct adv_player *p);

#endif
