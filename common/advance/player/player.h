/* What the rest of the game may do to a player. */
#ifndef ADVANCE_PLAYER_PLAYER_H
#define ADVANCE_PLAYER_PLAYER_H

#include "advance/state.h"

/* Makes the player's task, at the last checkpoint. */
void adv_player_start(struct game_state *g, struct adv_player *p);

/* Changes the height and keeps the feet where they are. Original: PLAYERFN_CHANGE_SHIFT_OFFSETS. */
void adv_player_resize(struct adv_player *p, int half_height);
/* Changes the height about the centre. Original: PLAYERFN_SET_SHIFT_OFFSETS. */
static inline void adv_player_set_size(struct adv_player *p, int half_height)
{
	p->half_width = ADV_HALF_WIDTH;
	p->half_height = (int8_t)half_height;
}

/* Ends any jump move, attack or spin dash. Original: Player_TransitionCancelFlyingAndBoost. */
void adv_player_cancel_moves(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* Puts the player on their feet, as on reaching the ground. */
void adv_player_land(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* The plainer landing that ends a glide or a slide. */
void adv_player_get_up(struct adv_player *p);
/* Gives a full 30 seconds of air. Original: Player_InitializeDrowning. */
void adv_player_breathe_in(struct game_state *g, const struct game_data *d, struct adv_player *p);

#endif
