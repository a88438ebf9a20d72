/* Enemies and their shots against the players. */
#ifndef ADVANCE_ENEMY_COMBAT_H
#define ADVANCE_ENEMY_COMBAT_H

#include "advance/player/hurt.h"
#include "advance/stage/hitbox.h"

/* Sets an enemy at (x, y) against each player. True if it was beaten, with all that follows but its own
 * removal. Original: Coll_Player_Enemy_Attack. */
bool adv_enemy_meets_players(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                             int x, int y);
/* Hits each player that a shot at (x, y) touches; true if there was one. Original: Coll_Player_Projectile. */
bool adv_shot_meets_players(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                            int x, int y);
/* Hits the leader if one hitbox of an enemy's part touches their body box, whether or not that is on and they
 * are alive. */
void adv_part_meets_leader(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                           int which, int x, int y);

#endif
