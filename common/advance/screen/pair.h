/* A sign of two sprites in the middle of the screen: the task's own, and one that is its state. */
#ifndef ADVANCE_SCREEN_PAIR_H
#define ADVANCE_SCREEN_PAIR_H

#include "advance/engine/task.h"

/* The animation of GAME OVER and its kin has a variant for each half. */
enum { ADV_OVER_ANIM = 715, ADV_OVER_TILES = 64 };
enum adv_over_word { ADV_WORD_GAME, ADV_WORD_OVER, ADV_WORD_CONTI, ADV_WORD_NUE, ADV_WORD_TIME };

static inline struct adv_sprite *adv_pair_second(struct adv_task *t)
{
	return ADV_STATE(struct adv_sprite, t);
}

void adv_pair_init(struct game_state *g, struct adv_sprite *half, unsigned tiles, unsigned anim,
                   unsigned variant, unsigned order);
void adv_pair_place(struct adv_task *t, int x, int y, unsigned flags);
/* Steps and shows both. */
void adv_pair_play(struct game_state *g, const struct game_data *d, struct adv_task *t);
void adv_pair_drop(struct game_state *g, struct adv_task *t);

#endif
