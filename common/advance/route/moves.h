/* The inputs that the search tries from a state. */
#ifndef ADVANCE_ROUTE_MOVES_H
#define ADVANCE_ROUTE_MOVES_H

#include "advance/route/judge.h"
#include "base/random.h"

enum {
	ROUTE_STRIDE = 4,        /* frames between two choices of the search, and a hand's shortest press */
	ROUTE_MOVES = 8,         /* tried from each state */
	ROUTE_LONGEST_DASH = 40, /* strides */
};

struct route_stride {
	uint16_t buttons[ROUTE_STRIDE];
};

/* Move `number` from a state: the first few are the obvious ones, the rest are drawn. `onward` is
 * route_onward's. */
struct route_stride route_move(const struct game_state *g, int onward, unsigned number, bool by_hand,
                               struct random *random);

/* A spin dash is worse than running for as long as it is charged, so no choice among strides would keep it.
 * It is tried whole: stop, turn, crouch, rev, let go. Steps `g`, and returns the number of strides, or 0 if
 * it came to nothing. `steps` counts the frames played either way. */
bool route_can_dash(const struct game_state *g);
size_t route_dash(struct game_state *g, const struct game_data *d, int way, bool by_hand,
                  struct random *random, struct route_stride strides[ROUTE_LONGEST_DASH], uint64_t *steps);

#endif
