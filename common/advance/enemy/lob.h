/* A shot that is tossed to one side and falls through everything. */
#ifndef ADVANCE_ENEMY_LOB_H
#define ADVANCE_ENEMY_LOB_H

#include "advance/enemy/enemy.h"

enum { ADV_LOB_ORDER = 9 };

struct adv_lob {
	q8 x;
	int16_t y, vx, vy;
};

/* `side` is 1 or -1. The caller initialises the task's sprite. */
struct adv_task *adv_lob_add(struct game_state *g, const struct adv_kind *kind, int x, int y, int side,
                             int vy);
void adv_lob_step(struct game_state *g, const struct game_data *d, struct adv_task *t);

#endif
